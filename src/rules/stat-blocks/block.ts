// An NPC as a stat block holds it, and the names that a block can use.
import type { LevelWords } from "../character/entry-text";
import { finderOf, looseKey } from "../character/names";
import type { Details } from "../errors";
import type { Modifier } from "../rolls/modifiers";

export const MOST_TEXT_BYTES = 1_000_000;
export const MOST_BLOCKS = 1000;
/** The Items and moves of one block. */
export const MOST_ENTRIES = 200;

export type BlockFault =
  | "tooLong"
  | "tooManyBlocks"
  | "tooManyEntries"
  | "noBlock"
  | "unknownLevel"
  | "givenTwice"
  | "outOfRange"
  | "countOrModifier"
  | "noHolder";

/** Text that cannot be read. Each fault is worded under `CROWE.StatBlock.Fault`. */
export class BlockError extends Error {
  constructor(
    readonly fault: BlockFault,
    readonly details: Details,
  ) {
    super(`${fault} ${JSON.stringify(details)}`);
  }
}

/** Where something was written. */
export interface Place {
  line: number;
  text: string;
}

const LONGEST_QUOTE = 60;

export function reject(fault: BlockFault, { line, text }: Place, details: Details = {}): never {
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  throw new BlockError(fault, { line, text: quote, ...details });
}

export const inRange = (value: number, min: number, max: number, place: Place): number =>
  Number.isInteger(value) && value >= min && value <= max ? value : reject("outOfRange", place, { min, max });

export interface Paragraph {
  text: string;
  isSecret?: boolean;
  /** The line on which it stood, if it is here only because it was not understood. */
  unreadAt?: number;
}

export const BLANK_MOVE = {
  name: "",
  trait: "",
  untrained: false,
  aim: "foe",
  ranged: false,
  against: "defense",
  againstTrait: "",
  difficulty: 0,
  does: "damage",
  manoeuvre: 0,
  levels: 1,
  condition: "",
  words: "",
  passion: 0,
  uses: 0,
  per: "fight",
  reach: 1,
  windUp: false,
};
export type BlockMove = typeof BLANK_MOVE;
export type BlockModifier = Omit<Modifier, "id" | "name" | "onlyWith"> & { itemOnly?: boolean };

/** The fields of every type of Item that a block can give, as a new Item has them. */
export const BLANK_FIGURES = {
  level: 0,
  modifier: 0,
  rating: 0,
  quantity: 1,
  skill: "",
  delivery: "melee",
  throwable: false,
  shield: false,
  equipped: true,
  natural: false,
  inflicts: "",
  kind: "granted",
  tie: "",
  countsAs: 1,
  /** The keys of the names that a trait has had, its identifier first. */
  formerly: [] as string[],
  modifiers: [] as BlockModifier[],
  moves: [] as BlockMove[],
};
export type Figures = typeof BLANK_FIGURES;

export interface BlockItem {
  type: string;
  name: string;
  figures: Figures;
  description: Paragraph[];
  /** The uuid of the known Item of which it is a copy. */
  source?: string;
}

/** What an NPC is besides its traits and Items, as a plain one has it. */
export const BLANK_NATURE = {
  extraScratches: 0,
  woundsPerBox: 1,
  minion: false,
  mortal: false,
  leader: false,
  unparryable: false,
  unclashable: false,
  actions: 1,
  troop: 1,
  breaks: "never",
  standingDefense: "default",
  assistantTier: "default",
  moteLimit: null as number | null,
  tokenSize: 1,
};
export type Nature = typeof BLANK_NATURE;

export interface Block {
  /** It is blank if the block gives none. */
  name: string;
  /** By key. One that is left out is Fair. */
  attributes: Record<string, number>;
  nature: Nature;
  /** The ids of conditions. */
  immunities: string[];
  items: BlockItem[];
  notes: Paragraph[];
}

export interface NamedId {
  id: string;
  name: string;
}

/** What a world has names for. Of two Items of one type and name, the later is meant. */
export interface Vocabulary {
  attributes: NamedId[];
  conditions: NamedId[];
  items: BlockItem[];
  ladder: LevelWords;
  passionRatings: LevelWords;
}

const aliases = (table: Record<string, string>): NamedId[] =>
  Object.entries(table).flatMap(([id, names]) => names.split(" ").map((name) => ({ id, name })));

/** What other Fudge games call the attributes, and their short forms. */
const OTHER_ATTRIBUTES = aliases({
  body: "bod bdy strength str",
  instinct: "ins inst reflexes",
  will: "wil willpower",
  intelligence: "int reasoning",
});

const OTHER_CONDITIONS = aliases({
  bleeding: "bleed",
  poisoned: "poison venom",
  burning: "burn fire",
  frightened: "fear fright",
  prone: "knockdown",
  bound: "binding",
});

/** A vocabulary, indexed so that a look-up takes the same time however large the world is. */
export class Lexicon {
  readonly #attributes: Map<string, string>;
  readonly #otherAttributes = new Map(OTHER_ATTRIBUTES.map(({ id, name }) => [name, id]));
  readonly #findCondition: (name: string) => NamedId | undefined;
  readonly #findNamesakes: (name: string) => { items: BlockItem[] } | undefined;
  readonly #weaponSkills: Set<string>;

  constructor(readonly vocabulary: Vocabulary) {
    const { attributes, conditions, items } = vocabulary;
    const withIds = (all: NamedId[]): NamedId[] => [...all.map(({ id }) => ({ id, name: id })), ...all];
    this.#attributes = new Map(withIds(attributes).map(({ id, name }) => [looseKey(name), id]));
    this.#findCondition = finderOf([...OTHER_CONDITIONS, ...withIds(conditions)]);
    this.#weaponSkills = new Set(items.map(({ figures }) => looseKey(figures.skill)));
    const namesakes = new Map<string, { name: string; items: BlockItem[] }>();
    for (const item of items) {
      const key = looseKey(item.name);
      namesakes.set(key, { name: item.name, items: [item, ...(namesakes.get(key)?.items ?? [])] });
    }
    this.#findNamesakes = finderOf([...namesakes.values()]);
  }

  get ladder(): LevelWords {
    return this.vocabulary.ladder;
  }

  /** The key of an attribute. With `isStrict`, another game's name for it does not count. */
  attribute(name: string, isStrict = false): string | undefined {
    const key = looseKey(name);
    return this.#attributes.get(key) ?? (isStrict ? undefined : this.#otherAttributes.get(key));
  }

  condition(name: string): string | undefined {
    return this.#findCondition(name)?.id;
  }

  /** The known Item of this name, in the first of these types that has one. */
  item(name: string, types: readonly string[]): BlockItem | undefined {
    const items = this.#findNamesakes(name)?.items;
    return items && types.map((type) => items.find((item) => item.type === type)).find(Boolean);
  }

  isWeaponSkill(name: string): boolean {
    return this.#weaponSkills.has(looseKey(name));
  }
}
