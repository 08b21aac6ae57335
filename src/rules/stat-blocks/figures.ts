// Between an Item's stored fields and the figures that a block holds.
import { inOrder } from "../log";
import { keysOf, pickKeys } from "../numbers";
import { traitKey } from "../rolls/modifiers";
import { BLANK_FIGURES, BLANK_MOVE, type BlockModifier, type BlockMove, type Figures } from "./block";

type StoredMove = Partial<BlockMove> & { order: number; img?: string };

export interface StoredFigures extends Partial<Omit<Figures, "formerly" | "modifiers" | "moves">> {
  identifier?: string;
  formerKeys?: string[];
  modifiers?: Record<string, Partial<BlockModifier>>;
  moves?: Record<string, StoredMove>;
}

const BLANK_MODIFIER: BlockModifier = { target: "instinct", trait: "", value: 1, use: "always" };

const filled = <Fields extends object>(blank: Fields, given: object): Fields =>
  pickKeys({ ...blank, ...given }, keysOf(blank)) as Fields;

export function blockFigures(name: string, stored: StoredFigures): Figures {
  const { identifier = "", formerKeys = [], modifiers = {}, moves = {} } = stored;
  const isRenamed = !!identifier && (identifier !== traitKey(name) || formerKeys.length > 0);
  return {
    ...filled(BLANK_FIGURES, stored),
    formerly: isRenamed ? [identifier, ...formerKeys] : [],
    modifiers: Object.values(modifiers).map((row) => ({
      ...filled(BLANK_MODIFIER, row),
      ...(row.itemOnly && { itemOnly: true }),
    })),
    moves: inOrder(moves).map(([, row]) => filled(BLANK_MOVE, { ...row, ...(row.name === name && { name: "" }) })),
  };
}

/** The fields to store. A move that `earlier` has by the same name keeps its key and its picture. */
export function storedFigures(name: string, figures: Figures, earlier: StoredFigures): StoredFigures {
  const { formerly, modifiers, moves, ...rest } = figures;
  const rows = Object.entries(earlier.moves ?? {});
  const movesByKey = moves.map((move, index): [string, StoredMove] => {
    const [key, row] = rows.find(([, one]) => (one.name || name) === (move.name || name)) ?? [];
    const unused = [...rows, ...moves]
      .map((_row, offset) => `move${index + offset * moves.length}`)
      .find((one) => !earlier.moves?.[one])!;
    return [key ?? unused, { ...move, name: row?.name ?? move.name, img: row?.img ?? "", order: index + 1 }];
  });
  const modifierKeys = Object.keys(earlier.modifiers ?? {});
  return {
    ...rest,
    identifier: formerly[0] ?? (earlier.identifier === traitKey(name) ? earlier.identifier : ""),
    formerKeys: formerly.slice(1),
    moves: Object.fromEntries(movesByKey),
    modifiers: Object.fromEntries(
      modifiers.map((row, index) => [
        modifierKeys.length === modifiers.length ? modifierKeys[index] : `modifier${index}`,
        row,
      ]),
    ),
  };
}
