// Picks out what is worth telling of a fight, and folds like blows together so that it does not read as a list of rolls.
import { splitName } from "../battle/board-layout";
import type { Fate } from "../exchange/fighter";
import { isTelling } from "./entries";
import { ofKind, type Known, type Person, type Warrior } from "./facts";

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
function beatKeyOf(blow: Known<"blow">): string {
  const { by, on, cause = "", key } = blow;
  if (on.isOurs) return blow.fells || blow.kills ? key : `wounding ${on.uuid}`;
  return `felling ${by ? kinOf(by) : cause} ${kinOf(on) === on.uuid ? on.uuid : ""}`;
}

/** In the order in which each began. A wound goes untold if a worse fate followed it. */
export function beatsIn(facts: Known[]): FightBeat[] {
  const blows = ofKind(facts, "blow").filter(isTelling);
  const isOutdone = ({ on, fells, kills }: Known<"blow">): boolean =>
    !kills && blows.some((other) => other.on.uuid === on.uuid && (fells ? other.kills && !on.isOurs : other.fells));
  const beats = new Map<string, FightBeat>();
  const beatAt = <One extends FightBeat>(key: string, fresh: One): One =>
    beats.set(key, beats.get(key) ?? fresh).get(key) as One;
  for (const fact of facts) {
    if (fact.kind === "blow" && blows.includes(fact) && !isOutdone(fact)) {
      const kind = fact.fells || fact.kills ? "felling" : "wounding";
      beatAt(beatKeyOf(fact), { kind, blows: [] as Known<"blow">[] }).blows.push(fact);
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
