// Picks out what is worth telling of a fight, and folds like blows together so that it does not read as a list of rolls.
import { splitName } from "../battle/board-layout";
import type { Fate } from "../exchange/fighter";
import { isTelling } from "./entries";
import { distinctPeople, ofKind, type Known, type Person, type Warrior } from "./facts";

export interface BattleSides {
  ours: Warrior[];
  theirs: Warrior[];
  /** The number of the side that is `ours`: the one with more of the players' characters. */
  side: number;
}

export function sidesIn(facts: Known[]): BattleSides {
  const listed = ofKind(facts, "battle").flatMap(({ joined }) => joined);
  // One who was hidden is listed again when they come into sight.
  const warriors = [...new Map(listed.map((one) => [one.who.uuid, one])).values()];
  const countOn = (side: number): number => warriors.filter((one) => one.side === side && one.who.isOurs).length;
  const side = Number(countOn(1) > countOn(0));
  return {
    side,
    ours: warriors.filter((one) => one.side === side),
    theirs: warriors.filter((one) => one.side !== side),
  };
}

/** How a battle ended for our side, or null if it has not. */
export function battleResultOf(facts: Known[]): "won" | "lost" | "drawn" | null {
  const ending = ofKind(facts, "battle").findLast((fact) => fact.ending)?.ending;
  if (!ending) return null;
  return ending.victor === null ? "drawn" : ending.victor === sidesIn(facts).side ? "won" : "lost";
}

/** What "Raider 3" has in common with the other raiders. Anyone with a name of their own has only their uuid. */
function kinOf({ name, uuid, isOurs, troop }: Person): string {
  const { stem, number } = splitName(name);
  return (number || troop) && !isOurs ? stem : uuid;
}

/** One sentence of a fight. */
export type FightBeat =
  | { kind: "felling" | "wounding"; blows: Known<"blow">[] }
  | { kind: "passion"; calls: Known<"passion">[] }
  | { kind: Fate; people: Person[] }
  | { kind: "story"; story: Known<"story"> };

/** Blows with the same key are told together. */
function beatKeyOf({ by, on, cause = "", artifact = "", fells, kills, story, tale }: Known<"blow">): string {
  // Foes with names of their own share a sentence if one hand felled them in one step.
  if (!on.isOurs && by && kinOf(on) === on.uuid) return `felling by ${by.uuid} ${artifact} ${tale.id}`;
  if (!on.isOurs) return `felling ${kinOf(on)} ${by ? artifact : `by ${cause}`}`;
  return fells || kills ? `falling ${by ? kinOf(by) : cause} ${!kills}` : `wounding ${(!by && story) || on.uuid}`;
}

/** Who dealt these blows, grouped by how many each dealt, the most first. */
export function tallyOf(blows: Known<"blow">[]): { people: Person[]; count: number }[] {
  const strikers = blows.flatMap(({ by }) => by ?? []);
  const countOf = ({ uuid }: Person): number => strikers.filter((one) => one.uuid === uuid).length;
  const counts = [...new Set(strikers.map(countOf))].sort((a, b) => b - a);
  return counts.map((count) => ({ count, people: distinctPeople(strikers).filter((one) => countOf(one) === count) }));
}

/** The foe by whom a battle is remembered: the first with a name of their own, if there is one. */
export const chiefFoe = (foes: Person[]): Person => foes.find((one) => kinOf(one) === one.uuid) ?? foes[0]!;

/** Those who fall are told of when the last does, so that none seems to fight on afterwards. Their deaths come after. */
function moveToEnd(beats: Map<string, FightBeat>, key: string, falls: Known<"blow">[]): void {
  const isDeathOfFallen = ({ on, kills }: Known<"blow">): boolean =>
    !!kills && falls.some((fall) => !fall.kills && fall.on.uuid === on.uuid);
  const deaths = [...beats].filter(([, beat]) => "blows" in beat && beat.blows.some(isDeathOfFallen));
  for (const [one, beat] of [[key, beats.get(key)!] as const, ...deaths]) if (beats.delete(one)) beats.set(one, beat);
}

/** Whoever wounds and is felled in one step is told to strike first. */
function moveBeforeStrikersFall(beats: Map<string, FightBeat>, key: string, { by, tale }: Known<"blow">): void {
  const fellsStriker = (one: Known<"blow">): boolean => one.tale === tale && one.on.uuid === by?.uuid;
  const fall = [...beats.values()].findIndex((beat) => beat.kind === "felling" && beat.blows.some(fellsStriker));
  if (fall < 0) return;
  for (const [one, beat] of [...beats].slice(fall)) if (one !== key && beats.delete(one)) beats.set(one, beat);
}

/** In the order in which each began. A wound goes untold if a worse fate followed it. */
export function beatsIn(facts: Known[]): FightBeat[] {
  const blows = ofKind(facts, "blow").filter(isTelling);
  const isOutdone = ({ on, fells, kills }: Known<"blow">): boolean =>
    !kills && blows.some((other) => other.on.uuid === on.uuid && (fells ? other.kills && !on.isOurs : other.fells));
  const allies = sidesIn(facts).ours.map(({ who }) => who.uuid);
  const beats = new Map<string, FightBeat>();
  const beatAt = <One extends FightBeat>(key: string, fresh: One): One =>
    beats.set(key, beats.get(key) ?? fresh).get(key) as One;
  for (const fact of facts) {
    if (fact.kind === "blow" && blows.includes(fact) && !isOutdone(fact)) {
      const kind = fact.fells || fact.kills ? "felling" : "wounding";
      const key = `${beatKeyOf(fact)} ${allies.includes(fact.on.uuid)}`;
      const beat = beatAt(key, { kind, blows: [] as Known<"blow">[] });
      beat.blows.push(fact);
      if (kind === "felling") moveToEnd(beats, key, beat.blows);
      else moveBeforeStrikersFall(beats, key, fact);
    } else if (fact.kind === "passion") {
      beatAt(`${fact.who.uuid} ${fact.passion}`, { kind: "passion", calls: [] as Known<"passion">[] }).calls.push(fact);
    } else if (fact.kind === "fate") {
      beatAt(`${fact.fate} ${!fact.who.isOurs}`, { kind: fact.fate, people: [] as Person[] }).people.push(fact.who);
    } else if (fact.kind === "story" && fact.battle) {
      beatAt(fact.story, { kind: "story", story: fact }).story = fact;
    }
  }
  return [...beats.values()];
}
