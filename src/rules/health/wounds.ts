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

export const woundsToFill = (track: WoundTrack, level: number): number =>
  level >= HURT && level < KILLED ? track.woundsPerBox : 1;

export const capacity = (track: WoundTrack, level: number): number =>
  level < KILLED ? track.boxes[WOUNDS[level]!] * woundsToFill(track, level) : Infinity;

export const marksAt = (marks: Mark[], level: number): Mark[] => marks.filter((mark) => mark.level === level);

/** The marks with one more, at its own level or the next with room. */
export function addMark(track: WoundTrack, marks: Mark[], { id, level }: Mark): Mark[] {
  while (marksAt(marks, level).length >= capacity(track, level)) level++;
  return [...marks, { id, level }];
}

/** The worst level marked, or −1 when unwounded. */
export const worstMark = (marks: Mark[]): number => Math.max(-1, ...marks.map((mark) => mark.level));

/** The level whose effects apply: a part-filled box acts as the level below. */
export function severity(track: WoundTrack, marks: Mark[]): number {
  const worst = worstMark(marks);
  return worst >= 0 && marksAt(marks, worst).length < woundsToFill(track, worst) ? worst - 1 : worst;
}

export const isFelled = (track: WoundTrack, marks: Mark[]): boolean =>
  track.minion ? worstMark(marks) >= HURT : severity(track, marks) >= INCAPACITATED;

export const woundPenalty = (level: number): number => (level >= VERY_HURT ? -2 : level === HURT ? -1 : 0);

/** The same marks on this track, each moved up if its level has no room. */
export const seatMarks = (track: WoundTrack, marks: Mark[]): Mark[] =>
  marks.toSorted((a, b) => a.level - b.level).reduce((seated: Mark[], mark) => addMark(track, seated, mark), []);

/** Lowers every wound. What would become a Scratch is gone. */
export function healMarks(track: WoundTrack, marks: Mark[], levels: number): Mark[] {
  const lowered = marks.map(({ id, level }) => ({ id, level: level - levels }));
  return seatMarks(
    track,
    lowered.filter((mark) => mark.level >= HURT),
  );
}

/** A token bar: the empty boxes from the worst wound upward, so a grave wound shortens it most. */
export function vitality(track: WoundTrack, marks: Mark[]): { value: number; max: number } {
  const worst = worstMark(marks);
  const bar = { value: 0, max: 0 };
  WOUNDS.forEach((_, level) => {
    bar.max += capacity(track, level);
    if (level >= worst) bar.value += capacity(track, level) - marksAt(marks, level).length;
  });
  return bar;
}
