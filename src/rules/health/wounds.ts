import { requireIntegers } from "../errors";

export const WOUNDS = ["scratch", "hurt", "veryHurt", "incapacitated", "nearDeath"] as const;
export type Wound = (typeof WOUNDS)[number];

/** Levels are indexes into WOUNDS. One past the end is death. */
export const HURT = 1;
export const VERY_HURT = 2;
export const INCAPACITATED = 3;
export const NEAR_DEATH = 4;
export const KILLED = 5;

export interface WoundTrack {
  boxes: Record<Wound, number>;
  /** How many wounds fill one box, from Hurt up. */
  woundsPerBox: number;
  minion: boolean;
}

export const DEFAULT_TRACK: WoundTrack = {
  boxes: { scratch: 3, hurt: 1, veryHurt: 1, incapacitated: 1, nearDeath: 1 },
  woundsPerBox: 1,
  minion: false,
};

/** One wound on the track: the event that dealt it, and where it sits now. */
export interface Mark {
  id: string;
  level: number;
}

export function woundFor({ finalDamage }: { finalDamage: number }): Wound | null {
  requireIntegers({ finalDamage }, 0);
  return finalDamage ? WOUNDS[Math.min(Math.ceil(finalDamage / 2) - 1, NEAR_DEATH)]! : null;
}

/** The most Final Damage that deals no worse than this wound. Near Death has no most, so it takes the same two points. */
export const mostDamageOf = (wound: Wound): number => 2 * (WOUNDS.indexOf(wound) + 1);

/** The Final Damage of a wound that is one level lighter. A Scratch softens to nothing. */
export function softenedDamage(finalDamage: number): number {
  const wound = woundFor({ finalDamage });
  return wound ? mostDamageOf(wound) - 2 : 0;
}

export const woundsToFill = (track: WoundTrack, level: number): number =>
  level >= HURT && level < KILLED ? track.woundsPerBox : 1;

export const capacity = (track: WoundTrack, level: number): number =>
  level < KILLED ? track.boxes[WOUNDS[level]!] * woundsToFill(track, level) : Infinity;

export const marksAt = (marks: Mark[], level: number): Mark[] => marks.filter((mark) => mark.level === level);

/** The worst level marked, or −1 when unwounded. */
const worstMark = (marks: Mark[]): number => marks.reduce((worst, mark) => Math.max(worst, mark.level), -1);

export const woundPenalty = (level: number): number => (level >= VERY_HURT ? -2 : level === HURT ? -1 : 0);

/** A token bar: the empty boxes from the worst wound upward, so a grave wound shortens it most. */
export function vitality(track: WoundTrack, marks: Mark[]): { value: number; max: number } {
  const worst = worstMark(marks);
  const bar = { value: 0, max: 0 };
  WOUNDS.forEach((_, level) => {
    bar.max += capacity(track, level);
    if (level >= worst) bar.value += Math.max(0, capacity(track, level) - marksAt(marks, level).length);
  });
  return bar;
}
