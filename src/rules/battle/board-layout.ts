// How a side of the battle board is laid out, so that an army fits the screen and a skirmish keeps a row for everyone.
import { clamp, sum } from "../numbers";

/** Fewer like fighters than this keep a row each. */
const FOLDS_FROM = 5;
/** The rows that one column holds. */
const ROWS = 8;
/** In a crowd, the players' characters keep their rows if there are no more of them than this. */
const MOST_KEPT = 6;
const MOST_COLUMNS = 3;
/** How many pips with a number, and how many letters of pips with a name, take the room of a row. */
const PIPS_A_ROW = 9;
const LETTERS_A_ROW = 38;
/** What a pip with a name takes besides its letters. */
const PIP_PADDING = 4;

export interface Listable {
  name: string;
  /** Those who have the same one are alike. */
  likeness: string;
  keepsRow: boolean;
}

export interface Fold<One> {
  /** The likeness of its members, or null for the rest of a crowd, who are not alike. */
  likeness: string | null;
  members: One[];
  startsFolded: boolean;
}

/** A name and the number at its end, as in "Raider 3" or Foundry's "Raider (3)". */
export function splitName(name: string): { stem: string; number: string } {
  const [, stem = name, number = ""] = /^(.*\S) \(?(\d+)\)?$/.exec(name) ?? [];
  return { stem, number };
}

/** What tells like fighters apart on their pips: the number, with an initial if their names differ. */
export function pipLabels(names: string[]): string[] {
  const split = names.map(splitName);
  const isOneName = split.every(({ stem }) => stem === split[0]!.stem);
  return split.map(({ stem, number }, index) => {
    if (isOneName) return number || String(index + 1);
    return [...stem].slice(0, number ? 1 : 3).join("") + number;
  });
}

function rowsTaken({ likeness, members, startsFolded }: Fold<Listable>): number {
  if (!startsFolded) return members.length + Number(members.length > 1) / 2;
  if (likeness !== null) return 1 + members.length / PIPS_A_ROW;
  return 1 + sum(members.map(({ name }) => name.length + PIP_PADDING)) / LETTERS_A_ROW;
}

/** A side's fighters in groups, and the columns that those need. A crowd folds its small groups together. */
export function foldSide<One extends Listable>(fighters: One[]): { folds: Fold<One>[]; columns: number } {
  const alike = [...new Set(fighters.map(({ likeness }) => likeness))].map((likeness): Fold<One> => {
    const members = fighters.filter((one) => one.likeness === likeness);
    return { likeness, members, startsFolded: members.length >= FOLDS_FROM };
  });
  const columnsFor = (folds: Fold<One>[]): number => Math.ceil(sum(folds.map(rowsTaken)) / ROWS);
  if (columnsFor(alike) <= 2) return { folds: alike, columns: Math.max(1, columnsFor(alike)) };

  const keepsRows = fighters.filter(({ keepsRow }) => keepsRow).length <= MOST_KEPT;
  const staysApart = ({ members, startsFolded }: Fold<One>): boolean =>
    startsFolded || (keepsRows && members.every(({ keepsRow }) => keepsRow));
  const rest = alike.flatMap((fold) => (staysApart(fold) ? [] : fold.members));
  const others = rest.length ? [{ likeness: null, members: rest, startsFolded: true }] : [];
  const folds = [...alike.filter(staysApart), ...others];
  return { folds, columns: clamp(columnsFor(folds), 1, MOST_COLUMNS) };
}
