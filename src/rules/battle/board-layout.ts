// How a side of the battle board is laid out, so that an army fits the screen and a skirmish keeps a row for everyone.
import { clamp, sum } from "../numbers";

/** Fewer like fighters than this keep a row each. */
const FOLDS_FROM = 5;
/** The rows that one column holds. */
const ROWS = 8;
/** In a crowd, the players' characters keep their rows if there are no more of them than this. */
const MOST_KEPT = 6;
const MOST_COLUMNS = 3;
/** How many letters on pips take the room of a row, and how many a pip takes besides its label. */
const LETTERS_A_ROW = 38;
const PIP_PADDING = 3;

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

/** A name less its number. A remark in brackets after that stays, so "Raider 3 (unseen)" gives "Raider (unseen)". */
export function withoutNumber(name: string): string {
  const remark = / \([^(\d][^(]*\)$/.exec(name)?.[0] ?? "";
  return splitName(name.slice(0, name.length - remark.length)).stem + remark;
}

/** What tells fighters apart on their pips: the number if that is enough, or else the whole name. */
export function pipLabels(names: string[]): string[] {
  const split = names.map(splitName);
  return split.every(({ stem, number }) => number && stem === split[0]!.stem)
    ? split.map(({ number }) => number)
    : names;
}

function rowsTaken({ members, startsFolded }: Fold<Listable>): number {
  if (!startsFolded) return members.length + Number(members.length > 1) / 2;
  const labels = pipLabels(members.map(({ name }) => name));
  return 1 + sum(labels.map(({ length }) => length + PIP_PADDING)) / LETTERS_A_ROW;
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
