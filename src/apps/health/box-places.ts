// A wound has a level but no box of its own. An open sheet keeps each in the box where it was drawn, so that a click
// changes the box that was clicked and no other.

/** An empty box that has been clicked, whose wound is on its way. */
const CLAIMED = Symbol("claimed");

/** What each box of a row holds: a wound's id, a claim, or nothing. */
type Row = (string | typeof CLAIMED | undefined)[];

const drawn = new WeakMap<Actor, Record<string, Row>>();

/** Closes the gaps, for a sheet that is being opened. */
export function forgetPlaces(actor: Actor): void {
  drawn.delete(actor);
}

/** Keeps this box for the next wound of its row. */
export function claimBox(actor: Actor, wound: string, index: number): void {
  const row = drawn.get(actor)?.[wound];
  if (row && index < row.length) row[index] ??= CLAIMED;
}

/** The id of the wound in each of a row's `size` boxes. A new wound takes a claimed box, or else the first empty one. */
export function placeMarks(actor: Actor, wound: string, ids: string[], size: number): (string | undefined)[] {
  const rows = drawn.get(actor) ?? {};
  const row: Row = Array.from({ length: size }, (_, index) => {
    const held = rows[wound]?.[index];
    return typeof held === "string" && !ids.includes(held) ? undefined : held;
  });
  for (const id of ids.filter((one) => !row.includes(one))) {
    row[row.indexOf(row.includes(CLAIMED) ? CLAIMED : undefined)] = id;
  }
  drawn.set(actor, { ...rows, [wound]: row });
  return row.map((held) => (held === CLAIMED ? undefined : held));
}
