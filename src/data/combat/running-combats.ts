// The combats on the tracker, and which of them each actor is in.
import { leadingFight, type Fight } from "../../rules/battle/time";
import { markOf } from "../../rules/history/effects";
import { WORLD } from "../../rules/history/sketch";

export const fightOf = ({ id, active, _stats }: Combat): Fight => ({
  id: id ?? "",
  isActive: active,
  began: _stats.createdTime ?? 0,
});

export const fightersIn = (combat: Combat): string[] =>
  combat.combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []);

export interface Fights {
  /** The combats that have begun and list this actor. */
  listing(uuid: string): Fight[];
  /** Those, or for an onlooker, who keeps time with whatever is being played, all of them. */
  around(uuid: string): Fight[];
}

export function currentFights(): Fights {
  const started = game.combats.filter((combat) => combat.started);
  const rosters = started.map((combat) => ({ fight: fightOf(combat), fighters: new Set(fightersIn(combat)) }));
  const listing = (uuid: string): Fight[] =>
    rosters.flatMap(({ fight, fighters }) => (fighters.has(uuid) ? fight : []));
  return { listing, around: (uuid) => (listing(uuid).length ? listing(uuid) : rosters.map(({ fight }) => fight)) };
}

/** The id of the combat whose rounds count for this actor now, or "". */
export const currentFightId = ({ uuid }: Actor): string => leadingFight(currentFights().around(uuid ?? ""))?.id ?? "";

/** The hooks after which `combatsWith` may give another answer. */
export const FIGHT_HOOKS = [
  "createCombat",
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "deleteCombatant",
] as const;

/** The combats that have begun and list this actor. */
export const combatsWith = ({ uuid }: Actor): Combat[] =>
  game.combats.filter((combat) => combat.started && fightersIn(combat).includes(uuid ?? ""));

/** The mark that a step reads if someone takes it while this combat's tracker shows its present round. */
export const actedMark = ({ uuid, round }: Pick<Combat, "uuid" | "round">): string =>
  markOf(uuid ?? "", `acted in ${round}`);

/** What the end of a round writes: a new round for each who was in it. Whoever joins later does not rest on it. */
export const newRoundMarks = (combat: Combat): string[] =>
  fightersIn(combat).map((uuid) => markOf(combat.uuid ?? "", uuid));

/** What a fighter's action reads: the round that it is taken in. Undoing the round before then takes it back too. */
export function roundMarks(uuids: string[]): string[] {
  const fights = currentFights();
  const marks = uuids.flatMap((uuid) => {
    const combat = game.combats.get(leadingFight(fights.listing(uuid))?.id ?? "");
    return combat ? [markOf(combat.uuid ?? "", uuid), actedMark(combat)] : markOf(WORLD, "lastRound");
  });
  return [...new Set(marks)];
}
