// Facts that belong together make one entry of the chronicle: a battle, a story, a winter, an evening's work on an artifact.
import { VERY_HURT } from "../health/wounds";
import { battleIdOf, type Annals, type Evening } from "./annals";
import { deathKey, factsFirstToldIn, ofKind, type Known, type Tale } from "./facts";

export type EntryKind = "battle" | "skirmish" | "story" | "death" | "award" | "spoils" | "downtime" | "artifact";

export interface ChronicleEntry {
  /** It stays the same as facts come and go, and can be a key of a document's flags. */
  id: string;
  kind: EntryKind;
  facts: Known[];
}

/** An evening that has something to tell. */
export interface Chapter {
  evening: Evening;
  number: number;
  entries: ChronicleEntry[];
  /** Changes whenever one of its entries' facts does. */
  revision: string;
}

/** The kind of entry that a fact belongs to, and what tells that entry from others. With no such name, it is in a run. */
function entryPlaceOf(fact: Known): [kind: EntryKind, name?: string] | null {
  const battle = battleIdOf(fact);
  if (battle) return ["battle", battle];
  switch (fact.kind) {
    case "blow":
    case "passion":
      return fact.story ? ["story", fact.story] : ["skirmish"];
    case "story":
      return ["story", fact.story];
    case "death":
      return ["death", fact.who.uuid];
    case "award":
      return ["award", fact.award];
    case "spoils":
      return ["spoils", fact.from && `${fact.tale.evening} ${fact.from.uuid}`];
    case "downtime":
    case "find":
      return ["downtime", fact.stretch];
    case "work":
    case "flaw":
    case "passing":
      return ["artifact", `${fact.tale.evening} ${fact.artifact.id}`];
    default:
      return null;
  }
}

/** The id of the tale that began the run that this one is in. */
const runOf = ({ id, joins }: Tale): string => joins ?? id;

const idOfEntry = (kind: EntryKind, name: string): string => `${kind} ${name}`.replace(/\W+/g, "_");

/**
 * Blows outside a battle, and spoils, make one entry while they follow each other on one day. Gives the entry that this
 * tale would go on with, and the tale that began it. That is stored, so that no undo can change the entry's id.
 */
export function runJoinedBy(tale: Tale, earlier: Known[]): { entry: string; tale: string } | undefined {
  const last = earlier.findLast(entryPlaceOf);
  if (!last || last.tale.evening !== tale.evening || last.tale.date !== tale.date) return undefined;
  const [kind, name] = entryPlaceOf(last)!;
  const goesOn = factsFirstToldIn(tale)
    .map(entryPlaceOf)
    .some((place) => place?.[0] === kind && !place[1]);
  return goesOn && !name ? { entry: idOfEntry(kind, runOf(last.tale)), tale: runOf(last.tale) } : undefined;
}

const knownEntries = new WeakMap<Known, Omit<ChronicleEntry, "facts"> | null>();

/** The entry that a fact belongs to. It is remembered, since every new tale has all the facts sorted again. */
function placeInChronicle(fact: Known): Omit<ChronicleEntry, "facts"> | null {
  if (!knownEntries.has(fact)) {
    const [kind, name = runOf(fact.tale)] = entryPlaceOf(fact) ?? [];
    knownEntries.set(fact, kind ? { kind, id: idOfEntry(kind, name) } : null);
  }
  return knownEntries.get(fact)!;
}

/** A blow that is worth a sentence: one that fells, or that badly hurts one of ours. It must have been seen. */
export const isTelling = ({ fells, kills, level = 0, on, by }: Known<"blow">): boolean =>
  !!(fells || kills || (on.isOurs && level >= VERY_HURT)) && !(on.mask && (!by || by.mask));

function isWorthTelling({ kind, facts }: ChronicleEntry, annals: Annals): boolean {
  const has = (other: Known["kind"]): boolean => facts.some((fact) => fact.kind === other);
  // A death has its own entry, which tells the blow.
  const isDeath = ({ kills, on }: Known<"blow">): boolean => !!(kills && on.isOurs);
  if (kind === "skirmish")
    return has("passion") || ofKind(facts, "blow").some((one) => isTelling(one) && !isDeath(one));
  const [{ from } = {}] = kind === "spoils" ? ofKind(facts, "spoils") : [];
  // There is no legacy of someone whose death has been taken back.
  if (from) return annals.stands(deathKey(from.uuid)) || !annals.knows(deathKey(from.uuid));
  return kind === "battle" || kind === "story" || kind === "downtime" ? has(kind) : true;
}

/**
 * The evenings with their entries. An entry that spans several, such as a long battle, is in the first. One with no
 * entry is left out, unless its id is among those `kept`.
 */
export function chaptersOf(annals: Annals, kept: string[] = []): Chapter[] {
  const named = new Map<string, [ChronicleEntry, Chapter]>();
  const chapters = annals.evenings.map((evening): Chapter => {
    const chapter: Chapter = { evening, number: 0, entries: [], revision: `${evening.revision}` };
    for (const fact of evening.facts) {
      const place = placeInChronicle(fact);
      if (!place) continue;
      const { id, kind } = place;
      const [entry, home] = named.get(id) ?? [];
      if (entry) entry.facts.push(fact);
      else chapter.entries.push({ id, kind, facts: [fact] });
      if (!entry) named.set(id, [chapter.entries.at(-1)!, chapter]);
      else if (home && home !== chapter) home.revision += ` ${evening.revision}`;
    }
    return chapter;
  });
  for (const chapter of chapters) chapter.entries = chapter.entries.filter((entry) => isWorthTelling(entry, annals));
  return chapters
    .filter(({ entries, evening }) => entries.length || kept.includes(evening.id))
    .map((chapter, index) => ({ ...chapter, number: index + 1 }));
}
