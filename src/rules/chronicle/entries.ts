// Facts that belong together make one entry of the chronicle: a battle, a story, a winter, an evening's work on an artifact.
import { VERY_HURT } from "../health/wounds";
import { battleIdOf, type Annals, type Evening } from "./annals";
import { ofKind, type Known } from "./facts";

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

/**
 * The kind of entry that a fact belongs to, and what tells that entry from others. With no such name, it joins the
 * entry before it if that is of the same kind.
 */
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
      return ["spoils"];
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

/** A blow that is worth a sentence: one that fells, or that badly hurts one of ours. It must have been seen. */
export const isTelling = ({ fells, kills, level = 0, on, by }: Known<"blow">): boolean =>
  !!(fells || kills || (on.isOurs && level >= VERY_HURT)) && !(on.mask && (!by || by.mask));

function isWorthTelling({ kind, facts }: ChronicleEntry): boolean {
  const has = (other: Known["kind"]): boolean => facts.some((fact) => fact.kind === other);
  // A death has its own entry, which tells the blow.
  const isDeath = ({ kills, on }: Known<"blow">): boolean => !!(kills && on.isOurs);
  if (kind === "skirmish")
    return has("passion") || ofKind(facts, "blow").some((one) => isTelling(one) && !isDeath(one));
  return kind === "battle" || kind === "story" || kind === "downtime" ? has(kind) : true;
}

/**
 * The evenings with their entries. An entry that spans several, such as a long battle, is in the first. One with no
 * entry is left out, unless its id is among those `kept`.
 */
export function chaptersOf({ evenings }: Annals, kept: string[] = []): Chapter[] {
  const named = new Map<string, [ChronicleEntry, Chapter]>();
  const chapters = evenings.map((evening): Chapter => {
    const chapter: Chapter = { evening, number: 0, entries: [], revision: `${evening.revision}` };
    for (const fact of evening.facts) {
      const [kind, name] = entryPlaceOf(fact) ?? [];
      if (!kind) continue;
      const id = `${kind} ${name ?? fact.tale.id}`;
      const last = chapter.entries.at(-1);
      const [entry, home] = named.get(id) ?? (!name && last?.kind === kind ? [last, chapter] : []);
      if (entry) entry.facts.push(fact);
      else chapter.entries.push({ id: id.replace(/\W+/g, "_"), kind, facts: [fact] });
      if (!entry) named.set(id, [chapter.entries.at(-1)!, chapter]);
      else if (home && home !== chapter) home.revision += ` ${evening.revision}`;
    }
    return chapter;
  });
  for (const chapter of chapters) chapter.entries = chapter.entries.filter(isWorthTelling);
  return chapters
    .filter(({ entries, evening }) => entries.length || kept.includes(evening.id))
    .map((chapter, index) => ({ ...chapter, number: index + 1 }));
}
