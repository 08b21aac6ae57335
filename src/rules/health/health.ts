import { inOrder } from "../log";
import { requireIntegers } from "../errors";
import { GOOD, SUPERB } from "../dice/ladder";
import { clamp, tabulate } from "../numbers";
import {
  addMark,
  DEFAULT_TRACK,
  healMarks,
  isFelled,
  KILLED,
  marksAt,
  NEAR_DEATH,
  seatMarks,
  severity,
  woundFor,
  woundPenalty,
  WOUNDS,
  worstMark,
} from "./wounds";
import type { Mark, Wound, WoundTrack } from "./wounds";

export const EVENT_KINDS = [
  "wound", // amount: Final Damage
  "defeat", // a wound that also decides the fight
  "clear", // subject: the wound whose box was unmarked
  "death", // subject: the Near Death wound that the GM ruled fatal
  "heal", // amount: levels
  "care",
  "passion", // a point spent against wound penalties; amount: the limit on points at the time
  "spend", // a point spent on anything else; amount likewise
  "award", // amount: points
  "will", // amount: 1 for a success
  "round",
  "break",
] as const;

export interface HealthEvent {
  kind: (typeof EVENT_KINDS)[number];
  order: number;
  amount: number;
  subject: string;
  undone: boolean;
  /** For a healing: the track of the time, so that a later change to it cannot bring healed wounds back. */
  track?: WoundTrack | null;
}

export const DEFAULT_PASSION_POINTS = 7;
export const DEFAULT_WILL_DIFFICULTY = GOOD;
export const REST_LEVELS = 1;
const WILL_ROUNDS = 2;

interface Ledger {
  marks: Mark[];
  fatal: string[];
  defeated: boolean;
  /** The worst level held when a Passion Point was spent, while that lasts. */
  passionAt: number | null;
  /** Infinite until the first is spent, so that a character starts full under any limit. */
  pointsHeld: number;
  willRounds: number;
  willRolled: boolean;
}

export interface Health extends Ledger {
  track: WoundTrack;
  wounds: Record<Wound, number>;
  /** The wound level in effect. */
  condition: Wound | null;
  /** What wounds would cost, and what they do cost after Passion and Will. */
  rawPenalty: number;
  penalty: number;
  dead: boolean;
  /** Takes no actions, and resists no attack. */
  out: boolean;
}

const levelDealt = (finalDamage: number): number => WOUNDS.findIndex((wound) => wound === woundFor({ finalDamage }));

function apply(
  ledger: Ledger,
  { track, passionPoints }: { track: WoundTrack; passionPoints: number },
  id: string,
  { kind, amount, subject }: HealthEvent,
): void {
  switch (kind) {
    case "wound":
    case "defeat": {
      ledger.defeated ||= kind === "defeat";
      const level = levelDealt(amount);
      if (level < 0) return;
      ledger.marks = addMark(track, ledger.marks, { id, level });
      if (level !== ledger.passionAt) ledger.passionAt = null;
      return;
    }
    case "clear":
      ledger.marks = ledger.marks.filter((mark) => mark.id !== subject);
      return;
    case "death":
      if (ledger.marks.some((mark) => mark.id === subject)) ledger.fatal.push(subject);
      return;
    case "heal":
      if (!isDead(ledger)) ledger.marks = healMarks(track, ledger.marks, amount);
      if (!ledger.marks.length) ledger.passionAt = null;
      return;
    case "care":
      ledger.marks = ledger.marks.filter((mark) => mark.level > 0);
      return;
    case "passion":
    case "spend":
      // Points above a lowered limit come back when it is raised again.
      ledger.pointsHeld = Math.max(0, Math.min(ledger.pointsHeld, Math.max(amount, passionPoints)) - 1);
      if (kind === "passion") ledger.passionAt = worstMark(ledger.marks);
      return;
    case "award":
      ledger.pointsHeld += amount;
      return;
    case "will":
      ledger.willRolled = true;
      if (amount) ledger.willRounds = WILL_ROUNDS;
      return;
    case "round":
      Object.assign(ledger, { willRounds: Math.max(0, ledger.willRounds - 1), willRolled: false });
      return;
    case "break":
      Object.assign(ledger, { passionAt: null, willRounds: 0, willRolled: false, defeated: false });
  }
}

const isDead = ({ marks, fatal }: Ledger): boolean =>
  marks.some(({ id, level }) => level === KILLED || (level === NEAR_DEATH && fatal.includes(id)));

/** Replays an actor's log. Skipping an undone wound lets later ones that had overflowed drop back. */
export function foldHealth({
  events,
  track = DEFAULT_TRACK,
  passionPoints = DEFAULT_PASSION_POINTS,
}: {
  events: Record<string, HealthEvent>;
  track?: WoundTrack;
  passionPoints?: number;
}): Health {
  const ledger: Ledger = {
    marks: [],
    fatal: [],
    defeated: false,
    passionAt: null,
    pointsHeld: Infinity,
    willRounds: 0,
    willRolled: false,
  };
  const live = inOrder(events).filter(([, event]) => !event.undone);
  // Each event happens on the track of the next healing, and those since the last on today's.
  const tracks = [...live.flatMap(([, event]) => event.track ?? []), track];
  let era = 0;
  for (const [id, event] of live) {
    apply(ledger, { track: tracks[era]!, passionPoints }, id, event);
    if (event.track) ledger.marks = seatMarks(tracks[++era]!, ledger.marks);
  }

  const level = severity(track, ledger.marks);
  const rawPenalty = woundPenalty(level);
  const dead = isDead(ledger);
  return {
    ...ledger,
    track,
    wounds: tabulate(WOUNDS, (wound) => marksAt(ledger.marks, WOUNDS.indexOf(wound)).length),
    condition: WOUNDS[Math.min(level, NEAR_DEATH)] ?? null,
    rawPenalty,
    penalty: ledger.passionAt !== null || ledger.willRounds ? 0 : rawPenalty,
    dead,
    out: dead || ledger.defeated || isFelled(track, ledger.marks),
  };
}

/** Where a new wound would be marked after overflow, and whether it would end the victim's fight. */
export function foreseeWound({ health, wound }: { health: Health; wound: Wound }): { level: number; fells: boolean } {
  const marks = addMark(health.track, health.marks, { id: "", level: WOUNDS.indexOf(wound) });
  return { level: marks.at(-1)!.level, fells: isFelled(health.track, marks) };
}

/** How many levels a healing roll lowers each wound. */
export function healingLevels({ result }: { result: number }): number {
  requireIntegers({ result });
  return clamp(result, 0, SUPERB);
}
