// The combats on the tracker, and which of them each actor is in.
import { cardIdFor } from "../../host/commands/request-model";
import { leadingFight } from "../../rules/battle/time";
import type { Fight } from "../../rules/battle/time";

export const fightOf = ({ id, active, _stats }: Combat): Fight => ({
  id: id ?? "",
  isActive: active,
  began: _stats.createdTime ?? 0,
});

export const fightersIn = (combat: Combat): string[] =>
  combat.combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []);

/** A battle ends once, so the id of its last card comes from its own. */
export const endingCardId = cardIdFor;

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
