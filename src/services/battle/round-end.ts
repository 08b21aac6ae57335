// Who has left the fight once a round is over, and whose nerve fails.
import { declaredOn, declaredUpdates, isLocked, opennessOf, slotsAsJson } from "../../data/combat/declared";
import { DECLARED_PATH, fatePath, type Declared } from "../../data/combat/flags";
import type { Entrant } from "../../rules/battle/declaration";
import type { Deed } from "../../rules/battle/deeds";
import { brokenOrder, losesNerve, nerveOf, shakenAmong } from "../../rules/battle/nerve";
import { afterEffects } from "../../rules/conditions/log";
import { FATES, withLog, type Fate, type Fighter } from "../../rules/exchange/fighter";
import { effectOn, type Effect } from "../../rules/history/effects";
import { sum } from "../../rules/numbers";
import { valueAt } from "../../rules/plain-data";
import { throwUnasked } from "../rolls/dice";

/** The fighter with those of these effects that write to their log. */
export function withLogged(fighter: Fighter, effects: Effect[]): Fighter {
  const after = afterEffects(fighter, fighter.appearance.uuid, effects);
  return after === fighter ? fighter : withLog(fighter, after.log);
}

const fateAmong = (deeds: Deed[], { fighter }: Entrant): Fate | undefined =>
  FATES.find((fate) => deeds.some(({ kind, who }) => kind === fate && who.uuid === fighter.appearance.uuid));

/** Marks those who fled or yielded. After a replay, `earlier` are the deeds that it replaces. */
export const fateEffects = (battle: Combat, entrants: Entrant[], deeds: Deed[], earlier: Deed[] = []): Effect[] =>
  entrants.flatMap((entrant) => {
    const fate = fateAmong(deeds, entrant);
    return fate === fateAmong(earlier, entrant) ? [] : effectOn("field", battle.uuid, fatePath(entrant.id), fate ?? "");
  });

/** The Combatants to write for these changes. If one is secret, all the secret ones are sealed anew, so that none stands out. */
export function withCover(battle: Combat, changed: Map<string, Declared>): [Combatant, Declared][] {
  const secret = battle.combatants.filter((one) => opennessOf(one) === "nothing");
  const cover = secret.some(({ id }) => changed.has(id ?? "")) ? secret.filter((one) => !isLocked(one)) : [];
  const written = battle.combatants.filter((one) => changed.has(one.id ?? "") || cover.includes(one));
  return written.map((one) => [one, changed.get(one.id ?? "") ?? declaredOn(one)]);
}

export const declaredEffects = (battle: Combat, changed: Map<string, Declared>): Effect[] =>
  declaredUpdates(withCover(battle, changed)).map((update) =>
    effectOn("field", `${battle.uuid}.Combatant.${update._id}`, DECLARED_PATH, valueAt(update, DECLARED_PATH)),
  );

/** The ids of those whose nerve is tested, and their declarations for the next round. */
export interface NerveTests {
  tested: string[];
  declared: Map<string, Declared>;
}

/** One who holds is written too, so that the players cannot tell who failed. Those `alreadyTested` do not roll again. */
export function testNerve(
  battle: Combat,
  entrants: Entrant[],
  nextRound: number,
  alreadyTested: string[] = [],
): NerveTests {
  const shaken = shakenAmong(entrants);
  const declared = shaken.flatMap(({ id, fighter }): [string, Declared][] => {
    const combatant = battle.combatants.get(id);
    if (!combatant) return [];
    const now = declaredOn(combatant);
    const fails = alreadyTested.includes(id) ? now.isBroken : losesNerve(nerveOf(fighter) + sum(throwUnasked().faces));
    const json = slotsAsJson([brokenOrder(fighter)]);
    const broken = {
      json,
      round: nextRound,
      revision: now.revision + 1,
      isUsual: false,
      isBroken: true,
      atAlly: false,
    };
    return fails || !isLocked(combatant) ? [[id, fails ? broken : now]] : [];
  });
  return { tested: shaken.map(({ id }) => id), declared: new Map(declared) };
}
