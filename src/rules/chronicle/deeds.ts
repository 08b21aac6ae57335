// What the chronicle adds up to: for one character, for one artifact, and for a band.
import { sum } from "../numbers";
import type { Annals } from "./annals";
import type { Chapter } from "./entries";
import { distinctPeople, ofKind, type Known, type Person, type Thing } from "./facts";
import { battleResultOf } from "./fight";

export interface Deeds {
  battles: number;
  /** A member of a troop counts as one. */
  felled: Person[];
  woundsTaken: number;
  /** The gravest wound that they lived through, the earliest of equals. */
  worst: Known<"blow"> | null;
  forged: Thing[];
}

const fellings = (blows: Known<"blow">[]): Known<"blow">[] => blows.filter(({ fells }) => fells);

const isMaking = ({ stage }: Known<"work">): boolean => stage === "finished" || stage === "flawed";

/** `isKnown` says whether the reader may know who someone in a fact is. */
export function deedsOf(annals: Annals, uuid: string, isKnown: (person: Person) => boolean): Deeds {
  const isThem = (person: Person | undefined): boolean => person?.uuid === uuid && isKnown(person);
  const blows = annals.all("blow");
  const taken = blows.filter(({ on }) => isThem(on));
  const fatal = taken.find(({ kills }) => kills);
  // What was dealt in the battle that killed them, or outside any on that day, was not lived through.
  const occasion = ({ battle, tale }: Known<"blow">): string => battle ?? `${tale.evening} ${tale.date}`;
  const isSurvived = (blow: Known<"blow">): boolean => !fatal || occasion(blow) !== occasion(fatal);
  const fought = annals.all("battle").filter(({ joined }) => joined.some(({ who }) => isThem(who)));
  return {
    battles: new Set(fought.map(({ battle }) => battle)).size,
    felled: fellings(blows).flatMap(({ by, on }) => (isThem(by) && !(by?.isOurs && on.isOurs) ? on : [])),
    woundsTaken: taken.length,
    worst: taken.filter(isSurvived).sort((a, b) => (b.level ?? 0) - (a.level ?? 0))[0] ?? null,
    forged: annals.all("work").flatMap((work) => (isMaking(work) && isThem(work.maker) ? work.artifact : [])),
  };
}

export interface Renown {
  makers: Person[];
  helpers: string[];
  /** In the order in which they first had it. */
  bearers: Person[];
  felled: Person[];
}

export function renownOf(annals: Annals, id: string): Renown {
  const facts = annals.evenings.flatMap((evening) => evening.facts);
  const work = ofKind(facts, "work").filter(({ artifact }) => artifact.id === id);
  const bearers = facts.flatMap((fact) => {
    if (fact.kind === "blow") return fact.artifact === id ? fact.by : [];
    return fact.kind === "passing" && fact.artifact.id === id ? [fact.from, fact.isToHoard ? undefined : fact.to] : [];
  });
  return {
    makers: distinctPeople(work.flatMap(({ maker }) => maker ?? [])),
    helpers: [...new Set(work.flatMap(({ helpers }) => helpers))],
    bearers: distinctPeople(bearers.filter((one) => !!one)),
    felled: fellings(ofKind(facts, "blow")).flatMap(({ artifact, on }) => (artifact === id ? on : [])),
  };
}

/** How a band stood as one evening ended. `felled` and `experience` are totals since the chronicle began. */
export interface Fortune {
  number: number;
  won: number;
  lost: number;
  deaths: Person[];
  forged: Thing[];
  felled: number;
  experience: number;
  /** In cattle, or null where that was not recorded. */
  hoard: number | null;
}

/** `people` are the uuids of all who are or were of the band, and `hoard` is what its hoard is worth today. */
export function fortunesOf(chapters: Chapter[], band: { uuid: string; people: string[]; hoard: number }): Fortune[] {
  const isOfBand = (person: Person | undefined): boolean => band.people.includes(person?.uuid ?? "");
  let [felled, experience] = [0, 0];
  return chapters.map(({ number, entries, evening: { facts, hoards } }) => {
    const battles = entries.filter((entry) => ofKind(entry.facts, "battle").some((one) => one.band?.id === band.uuid));
    const results = battles.map((battle) => battleResultOf(battle.facts));
    felled += fellings(ofKind(facts, "blow")).filter(({ by, on }) => isOfBand(by) && !on.isOurs).length;
    experience += sum(ofKind(facts, "award").map((award) => (isOfBand(award.who) ? award.experience : 0)));
    return {
      number,
      won: results.filter((result) => result === "won").length,
      lost: results.filter((result) => result === "lost").length,
      deaths: ofKind(facts, "death").flatMap(({ who }) => (isOfBand(who) ? who : [])),
      forged: ofKind(facts, "work").flatMap((work) => (isMaking(work) && isOfBand(work.maker) ? work.artifact : [])),
      felled,
      experience,
      hoard: number === chapters.length ? band.hoard : (hoards?.[band.uuid] ?? null),
    };
  });
}
