import { range } from "../numbers";
import { capacity, HURT, INCAPACITATED, KILLED, NEAR_DEATH, woundsToFill, type Mark, type WoundTrack } from "./wounds";

/** A wound that was dealt at a lower level than it is marked at. */
export type Overflow = Mark & { dealt: number };

/** The wound boxes of one actor, while its log is being replayed. A row may hold more wounds than it has room for. */
export class Boxes {
  #track: WoundTrack;
  /** The ids of the wounds marked at each level. */
  readonly #rows = range(0, KILLED).map(() => new Set<string>());
  /** The wounds that sit above the level at which they were dealt, oldest first. */
  readonly #overflowed = new Map<string, { dealt: number; level: number }>();
  readonly #fatal = new Set<string>();

  constructor(track: WoundTrack, marks: Mark[] = []) {
    this.#track = track;
    this.restore(marks);
  }

  /** Puts back what `marks` and `overflows` gave. */
  restore(marks: Mark[], overflows: Overflow[] = []): void {
    for (const { id, level } of marks) this.#row(level).add(id);
    for (const { id, ...wound } of overflows) this.#overflowed.set(id, wound);
  }

  get overflows(): Overflow[] {
    return [...this.#overflowed].map(([id, wound]) => ({ id, ...wound }));
  }

  #row(level: number): Set<string> {
    return this.#rows[level]!;
  }

  countAt(level: number): number {
    return this.#row(level).size;
  }

  #roomAt(level: number): number {
    return capacity(this.#track, level) - this.countAt(level);
  }

  /** Every wound, the lightest first. */
  get marks(): Mark[] {
    return this.#rows.flatMap((row, level) => [...row].map((id) => ({ id, level })));
  }

  /** The worst level marked, or −1 when unwounded. */
  get worst(): number {
    return this.#rows.findLastIndex((row) => row.size > 0);
  }

  /** The level whose effects a marked row has: until its first box is full, that is the level below. */
  effectOf(level: number): number {
    return this.countAt(level) < woundsToFill(this.#track, level) ? level - 1 : level;
  }

  /** The level whose effects apply, or −1 when unwounded. */
  get severity(): number {
    const { worst } = this;
    return worst < 0 ? worst : this.effectOf(worst);
  }

  get isFelled(): boolean {
    return this.#track.minion ? this.worst >= HURT : this.severity >= INCAPACITATED;
  }

  get isDead(): boolean {
    return this.countAt(KILLED) > 0 || [...this.#row(NEAR_DEATH)].some((id) => this.#fatal.has(id));
  }

  /** Marks a wound at its own level or the next with room, but no higher than `highest`. Gives the level. */
  mark(id: string, dealt: number, highest = KILLED): number {
    let level = dealt;
    while (level < highest && this.#roomAt(level) <= 0) level++;
    this.#row(level).add(id);
    if (level > dealt) this.#overflowed.set(id, { dealt, level });
    return level;
  }

  /** Unmarks one wound, and says whether it was marked. */
  clear(id: string): boolean {
    this.#overflowed.delete(id);
    return this.#rows.some((row) => row.delete(id));
  }

  /** Notes whether a wound kills while it is at Near Death, and says whether it is marked. */
  ruleFatal(id: string, isFatal = true): boolean {
    if (isFatal) this.#fatal.add(id);
    else this.#fatal.delete(id);
    return this.#rows.some((row) => row.has(id));
  }

  /** What is left after care stays where it is, whatever boxes the track gains later. */
  clearScratches(): void {
    this.#row(0).clear();
    this.#overflowed.clear();
  }

  /** Lowers every wound of someone who lives. What would become a Scratch is gone. */
  heal(levels: number): void {
    if (this.isDead) return;
    const { marks } = this;
    for (const row of this.#rows) row.clear();
    for (const { id, level } of marks) if (level - levels >= HURT) this.mark(id, level - levels, level);
    this.#overflowed.clear();
  }

  /**
   * Moves on to another track. Wounds that had overflowed drop into the boxes that it adds, and no wound ever moves up.
   * Says whether any moved.
   */
  changeTrack(track: WoundTrack): boolean {
    const before = this.#track;
    if (track === before) return false;
    this.#track = track;
    const freed = this.#rows.map(() => 0);
    for (const level of range(0, NEAR_DEATH)) {
      const gained = Math.max(0, capacity(track, level) - capacity(before, level));
      let room = Math.min(gained + freed[level]!, this.#roomAt(level));
      for (const [id, wound] of this.#overflowed) {
        if (room <= 0) break;
        if (wound.dealt > level || wound.level <= level) continue;
        this.#row(wound.level).delete(id);
        freed[wound.level]!++;
        wound.level = level;
        this.#row(level).add(id);
        room--;
      }
    }
    return freed.some(Boolean);
  }
}

/** The marks with one more at the end, at its own level or the next with room. */
export const addMark = (track: WoundTrack, marks: Mark[], { id, level }: Mark): Mark[] => [
  ...marks,
  { id, level: new Boxes(track, marks).mark(id, level) },
];
