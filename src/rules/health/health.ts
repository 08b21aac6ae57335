// An actor's wounds and Passion are a log of events. This replays it, in time that grows with its length.
import { requireIntegers } from "../errors";
import { inOrder } from "../log";
import { clamp, tabulate } from "../numbers";
import { GOOD, SUPERB } from "../rolls/ladder";
import { Boxes, type Overflow } from "./boxes";
import {
  DEFAULT_TRACK,
  NEAR_DEATH,
  woundFor,
  woundPenalty,
  WOUNDS,
  type Mark,
  type Wound,
  type WoundTrack,
} from "./wounds";

export const EVENT_KINDS = [
  "wound", // amount: Final Damage; subject: the event that gave the condition, if it is a condition's harm
  "defeat", // a wound that also decides the fight
  "clear", // subject: the wound whose box was unmarked
  "death", // subject: the Near Death wound that the GM ruled fatal; amount: 1 if that ruling is lifted
  "heal", // amount: levels; subject: the healer, if it was rolled for
  "tend", // a healing roll that failed; subject: the healer
  "care",
  "passion", // a point spent against wound penalties; amount: the limit on points at the time; subject: the fight
  "spend", // a point spent on anything else; amount likewise
  "award", // amount: points
  "will", // amount: 1 for a success; subject: the fight
  "round", // amount: 1 if it had been counted already, and only ends what was done since the tracker was turned back
  "break",
  "track", // the track gained boxes, and wounds that had overflowed dropped into them
  "condition", // condition: its terms; time: the time of day at which it was given
  "cure", // subject: the condition's id
  "shake", // a roll to shake one off; subject likewise; amount: 1 for a success
  "days", // subject: the event that gave a condition; amount: how many whole days it has had
  "use", // subject: a move that has a limit
  "dawn", // a new day, on which daily uses return
  "start", // state: what all the events before it came to, as JSON
] as const;

export interface HealthEvent {
  kind: (typeof EVENT_KINDS)[number];
  order: number;
  amount: number;
  subject: string;
  undone: boolean;
  /** The track at the time, so that a later change to it makes no wound graver and brings none back. */
  track?: WoundTrack | null;
  state?: string;
}

export const DEFAULT_PASSION_POINTS = 7;
export const DEFAULT_WILL_DIFFICULTY = GOOD;
export const REST_LEVELS = 1;
const WILL_ROUNDS = 2;

/** What one wound did when it fell. Levels are indexes into WOUNDS. */
export interface Landing {
  /** Where it was marked, after overflow. */
  level: number;
  /** The level whose effect it had: the one below, if it only part-filled a box. */
  actsAs: number;
  /** The level in effect afterwards, counting the wounds already held. */
  severity: number;
  fells: boolean;
  /** Its box has been unmarked by hand since. */
  cleared: boolean;
}

interface Ledger {
  /** The Near Death wounds that the GM ruled fatal. */
  fatal: string[];
  defeated: boolean;
  /** The worst level held when a Passion Point was spent, while that lasts. */
  passionAt: number | null;
  /** Infinite until the first is spent, so that a character starts full under any limit. */
  pointsHeld: number;
  willRounds: number;
  willRolled: boolean;
  /** The Combat in which Passion or Will was last called on, or "". Only that fight's rounds count against them. */
  fight: string;
  /** A healer has rolled since the last wound. */
  tended: boolean;
  /** By the id of the wound's event. */
  landings: Record<string, Landing>;
  /** How many members of a troop fell before the foremost, whose boxes these are. */
  fallen: number;
}

export interface Health extends Ledger {
  marks: Mark[];
  overflows: Overflow[];
  track: WoundTrack;
  /** How many a troop began with. It is 1 for anyone else. */
  troop: number;
  /** Wounds have dropped into boxes that today's track added, and no event records that track yet. */
  hasNewTrack: boolean;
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

/** What a "start" event keeps of the wounds and Passion that came before it. */
interface HealthAtStart {
  marks: Mark[];
  overflows: Overflow[];
  ledger: Ledger;
}

export function healthAtStart(health: Health): HealthAtStart {
  const { marks, fatal, defeated, passionAt, pointsHeld, willRounds, willRolled, fight, tended, fallen } = health;
  const landings = Object.fromEntries(marks.map(({ id }) => [id, health.landings[id]!]));
  const ledger = { fatal, defeated, passionAt, pointsHeld, willRounds, willRolled, fight, tended, landings, fallen };
  return { marks, overflows: health.overflows, ledger };
}

function markWound(ledger: Ledger, boxes: Boxes, id: string, { kind, amount }: HealthEvent): void {
  ledger.defeated ||= kind === "defeat";
  const dealt = WOUNDS.findIndex((wound) => wound === woundFor({ finalDamage: amount }));
  if (dealt < 0) return;
  const level = boxes.mark(id, dealt);
  const { severity, isFelled: fells } = boxes;
  ledger.landings[id] = { level, actsAs: boxes.effectOf(level), severity, fells, cleared: false };
  ledger.tended = false;
  if (dealt !== ledger.passionAt) ledger.passionAt = null;
}

function apply(ledger: Ledger, boxes: Boxes, id: string, event: HealthEvent, passionPoints: number): void {
  const { kind, amount, subject } = event;
  switch (kind) {
    case "wound":
    case "defeat":
      return markWound(ledger, boxes, id, event);
    case "start": {
      const { marks = [], overflows, ledger: before }: Partial<HealthAtStart> = JSON.parse(event.state ?? "{}");
      Object.assign(ledger, before, { pointsHeld: before?.pointsHeld ?? Infinity });
      boxes.restore(marks, overflows);
      for (const fatal of ledger.fatal) boxes.ruleFatal(fatal);
      return;
    }
    case "clear":
      if (boxes.clear(subject)) ledger.landings[subject]!.cleared = true;
      return;
    case "death":
      ledger.fatal = ledger.fatal.filter((other) => other !== subject);
      if (boxes.ruleFatal(subject, !amount) && !amount) ledger.fatal.push(subject);
      return;
    case "heal":
    case "tend":
      if (kind === "heal") boxes.heal(amount);
      if (subject) ledger.tended = true;
      return;
    case "care":
      return boxes.clearScratches();
    case "passion":
    case "spend":
      // Points above a lowered limit come back when it is raised again.
      ledger.pointsHeld = Math.max(0, Math.min(ledger.pointsHeld, Math.max(amount, passionPoints)) - 1);
      if (kind === "passion") Object.assign(ledger, { passionAt: boxes.worst, fight: subject });
      return;
    case "award":
      ledger.pointsHeld += amount;
      return;
    case "will":
      Object.assign(ledger, { willRolled: true, fight: subject });
      if (amount) ledger.willRounds = WILL_ROUNDS;
      return;
    case "round":
      if (amount && !ledger.willRolled) return;
      Object.assign(ledger, { willRounds: Math.max(0, ledger.willRounds - 1), willRolled: false });
      return;
    case "break":
      Object.assign(ledger, { passionAt: null, willRounds: 0, willRolled: false, defeated: false });
  }
}

/** The track that each event happened on. One that does not say takes that of the next that does, or today's. */
export function tracksOf(events: Pick<HealthEvent, "track">[], today: WoundTrack): WoundTrack[] {
  let next = today;
  return events
    .toReversed()
    .map(({ track }) => (next = track ?? next))
    .reverse();
}

/** Replays an actor's log. Skipping an undone wound lets later ones that had overflowed drop back. */
export function foldHealth({
  events,
  track = DEFAULT_TRACK,
  passionPoints = DEFAULT_PASSION_POINTS,
  troop = 1,
}: {
  events: Record<string, HealthEvent>;
  track?: WoundTrack;
  passionPoints?: number;
  troop?: number;
}): Health {
  const ledger: Ledger = {
    fatal: [],
    defeated: false,
    passionAt: null,
    pointsHeld: Infinity,
    willRounds: 0,
    willRolled: false,
    fight: "",
    tended: false,
    landings: {},
    fallen: 0,
  };
  const live = inOrder(events).filter(([, event]) => !event.undone);
  const tracks = tracksOf(
    live.map(([, event]) => event),
    track,
  );
  let boxes = new Boxes(tracks[0] ?? track);
  let hasNewTrack = false;
  for (const [index, [id, event]] of live.entries()) {
    hasNewTrack = (boxes.changeTrack(tracks[index]!) || hasNewTrack) && !event.track;
    apply(ledger, boxes, id, event, passionPoints);
    if (ledger.fallen < troop - 1 && (boxes.isFelled || ledger.defeated)) {
      Object.assign(ledger, { fallen: ledger.fallen + 1, defeated: false, fatal: [] });
      boxes = new Boxes(tracks[index]!);
    }
    // A Passion lasts only while there is a penalty for it to lift.
    if (!woundPenalty(boxes.severity)) ledger.passionAt = null;
  }
  if (boxes.changeTrack(track)) hasNewTrack = true;

  const { severity, isDead: dead } = boxes;
  const rawPenalty = woundPenalty(severity);
  return {
    ...ledger,
    marks: boxes.marks,
    overflows: boxes.overflows,
    track,
    troop,
    fallen: Math.min(ledger.fallen, troop - 1),
    hasNewTrack,
    wounds: tabulate(WOUNDS, (wound) => boxes.countAt(WOUNDS.indexOf(wound))),
    condition: WOUNDS[Math.min(severity, NEAR_DEATH)] ?? null,
    rawPenalty,
    penalty: ledger.passionAt !== null || ledger.willRounds ? 0 : rawPenalty,
    dead,
    out: dead || ledger.defeated || boxes.isFelled,
  };
}

/** Where a new wound would be marked after overflow, and whether it would end the victim's fight. */
export function foreseeWound({ health, wound }: { health: Health; wound: Wound }): { level: number; fells: boolean } {
  const boxes = new Boxes(health.track, health.marks);
  return { level: boxes.mark("", WOUNDS.indexOf(wound)), fells: boxes.isFelled };
}

/** How many levels a healing roll lowers each wound. */
export function healingLevels({ result }: { result: number }): number {
  requireIntegers({ result });
  return clamp(result, 0, SUPERB);
}
