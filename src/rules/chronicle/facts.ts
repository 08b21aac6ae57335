// What the chronicle remembers. A fact holds names and numbers but no sentence, so that it can be told in any language.
import type { Route } from "../crafting/design";
import type { Fate } from "../exchange/fighter";
import { markOf } from "../history/effects";

/** Someone as the table knew them at the time. It outlives their actor. */
export interface Person {
  uuid: string;
  /** Blank for one who was hidden. */
  name: string;
  /** They are a player's character, or one of a band. */
  isOurs?: boolean;
  /** How many a troop began with. */
  troop?: number;
  /** For one who was hidden: the key of the `name` fact that unmasks them. */
  mask?: string;
}

/** An artifact or a band. An artifact's `id` is the uuid that it had before it ever changed hands. */
export interface Thing {
  id: string;
  name: string;
}

export interface Warrior {
  who: Person;
  side: number;
}

/** The id of the Combat in which something happened, and the round. */
interface InBattle {
  battle?: string;
  round?: number;
}

/** What one wound came to. `level` is an index into WOUNDS. */
export interface WoundOutcome {
  level: number;
  fells: boolean;
  kills: boolean;
}

export interface Goods {
  name: string;
  count: number;
}

export interface Wintering {
  who: Person;
  activity: string;
  /** The project, the trait that was trained, or the player's own words. */
  subject?: string;
  hasHealed?: boolean;
  hasFound?: boolean;
}

export type WorkStage = "begun" | "designed" | "finished" | "flawed" | "failed" | "restarted";

interface FactsByKind {
  /** A round, an ambush or an ending, with those fighters whom no earlier fact of the battle lists. */
  battle: InBattle & {
    joined: Warrior[];
    place?: string;
    band?: Thing;
    /** The side that sprang an ambush. */
    ambush?: number;
    /** `victor` is the side that held the field, or null if both or neither did. */
    ending?: { victor: number | null };
  };
  fate: InBattle & { who: Person; fate: Fate };
  /** A wound. `cause` is what its victim's log says of it, for one that nobody struck. */
  blow: InBattle &
    Partial<WoundOutcome> & {
      on: Person;
      by?: Person;
      weapon?: string;
      artifact?: string;
      cause?: string;
      story?: string;
    };
  /** `story` is the id of the story or the contest on whose card the point was spent. */
  passion: InBattle & { who: Person; passion: string; use: "raise" | "soften" | "endure" | "other"; story?: string };
  /** `blow` is the key of the wound's fact, and `card` the id of the card that tells of it. */
  death: { who: Person; blow: string; passions: { name: string; tie: string }[]; card: string; band?: Thing };
  story: InBattle & {
    story: string;
    isContest: boolean;
    /** It ended its battle. */
    settles?: boolean;
    title: string;
    groups: Person[][];
    winner: number | null;
    degree: number;
  };
  /** The shares of one award have the same `award`. */
  award: { award: string; who: Person; experience: number; note: string; isForAll?: boolean };
  /** Spoils, or with `from` what one of the dead has left. */
  spoils: { to: Person; isToHoard: boolean; goods: Goods[]; from?: Person };
  /** `stretch` is the id of the downtime's card. */
  downtime: { stretch: string; band: Thing; weeks: number; dates: string; lines: Wintering[] };
  find: { stretch: string; who: string; name: string };
  work: {
    artifact: Thing;
    stage: WorkStage;
    maker?: Person;
    helpers: string[];
    route: Route;
    rating: number;
    days: number;
    flaw?: string;
  };
  flaw: { artifact: Thing; flaw: string };
  /** An artifact changes hands, or with `copy` is taken apart. */
  passing: { artifact: Thing; from?: Person; to?: Person; isToHoard?: boolean; copy?: string };
  /** The name of someone who was hidden. Its key is their `mask`. */
  name: { name: string };
}

export type FactKind = keyof FactsByKind;
export type ChronicleFact<Kind extends FactKind = FactKind> = { [One in Kind]: { kind: One } & FactsByKind[One] }[Kind];

/** A new fact, or the fields of one that have changed. `isGone` takes one back. */
export type FactChange = Partial<ChronicleFact> & { isGone?: boolean };

/** What one step adds to the chronicle. It is kept for good, when the step itself has aged away. */
export interface Tale {
  /** Of its step, if it has one. */
  id: string;
  order: number;
  /** The id of the first tale of its evening. */
  evening: string;
  /** In milliseconds at the table, and in the words of the world's calendar. */
  at: number;
  date: string;
  facts: Record<string, FactChange>;
  /** The id of the tale that began the skirmish or the spoils that this one goes on with. */
  joins?: string;
  /** The names of those in it who were hidden, by their masks, sealed. */
  masked?: string;
  /** On the first tale of an evening: what each band's hoard was worth in cattle as the one before ended, by uuid. */
  hoards?: Record<string, number>;
  /** The GM has closed the evening here. */
  endsEvening?: boolean;
}

/** A fact that stands, with its key and the tale that first told it. */
export type Known<Kind extends FactKind = FactKind> = ChronicleFact<Kind> & { key: string; tale: Tale };

export const factsFirstToldIn = (tale: Tale): Known[] =>
  Object.entries(tale.facts).flatMap(([key, fact]) => (fact.kind ? ({ ...fact, key, tale } as Known) : []));

export const deathKey = (uuid: string | null): string => markOf(uuid ?? "", "death");

export const ofKind = <Kind extends FactKind>(facts: Known[], kind: Kind): Known<Kind>[] =>
  facts.filter((fact): fact is Known & Known<Kind> => fact.kind === kind);

/** Everyone whom a fact names. */
export function peopleNamedIn(fact: ChronicleFact): Person[] {
  if (fact.kind === "battle") return fact.joined.map(({ who }) => who);
  if (fact.kind === "story") return fact.groups.flat();
  if (fact.kind === "downtime") return fact.lines.map(({ who }) => who);
  const { who, on, by, to, from, maker }: Record<string, Person | string | undefined> = Object(fact);
  return [who, on, by, to, from, maker].filter((one) => typeof one === "object");
}

/** One of each person, in the order in which they first come. */
export const distinctPeople = (people: Person[]): Person[] =>
  people.filter((one, index) => people.findIndex(({ uuid }) => uuid === one.uuid) === index);
