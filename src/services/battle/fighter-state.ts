// The GM's word on who has fled or yielded, and on who may act once more.
import { publicName, type Figure } from "../../data/actor/appearance";
import { declaredOn } from "../../data/combat/declared";
import { fatePath, type Declared } from "../../data/combat/flags";
import { roundMarks } from "../../data/combat/running-combats";
import { listWords } from "../../host/i18n";
import { requireGM } from "../../host/refusal";
import { takesWholeRound } from "../../rules/battle/declaration";
import { requireOneOf } from "../../rules/errors";
import { FATES, type Fate } from "../../rules/exchange/fighter";
import { effectOn } from "../../rules/history/effects";
import { defineActorStep } from "../health/actor-step";
import { defineStep, stepWords } from "../history/steps";
import { requireFigure, requireFigures } from "../rolls/rolls";
import { battleAt, partOfRoster, enlistedAs, listedIn, requireBattle, rosterOf } from "./roster";
import { declaredEffects } from "./round-end";

/** Whether someone is still in a battle's fight. One who has fallen is "out", even if they had yielded first. */
export function fighterState(battle: Combat, figure: Figure): "fighting" | "out" | Fate {
  const actor = requireFigure(figure);
  const { fighter } = enlistedAs(
    partOfRoster(requireBattle(battle), (one) => one.actor === actor),
    figure,
  );
  const hasFallen = fighter.health.out || fighter.isMarkedDead;
  return hasFallen && fighter.fate !== "fled" ? "out" : (fighter.fate ?? "fighting");
}

const requestState = defineStep<{ battle: string; ids: string[]; state: Fate | "fighting" }>("setFighterState", {
  subject: (change) => JSON.stringify(change),
  decide({ battle: battleId, ids, state }) {
    const battle = battleAt(battleId);
    const fate = state === "fighting" ? undefined : state;
    const changed = rosterOf(battle).filter(({ id, fighter }) => ids.includes(id) && fighter.fate !== fate);
    // Whoever comes back would otherwise flee or yield again.
    const returning = changed.filter(({ declaration }) => !fate && takesWholeRound(declaration));
    const withdrawn = returning.map(({ id, combatant }): [string, Declared] => {
      const declared = declaredOn(combatant);
      return [id, { ...declared, json: "", isBroken: false, revision: declared.revision + 1 }];
    });
    const actors = changed.map(({ actor }) => actor.uuid ?? "");
    const seen = changed.map(({ fighter }) => fighter.appearance);
    return {
      summary: stepWords(fate === "fled" ? "fled" : fate ? "yielded" : "fighting", {
        names: listWords(seen.map(({ name }) => name)),
      }),
      actors,
      reads: roundMarks(actors),
      effects: [
        ...changed.map(({ id }) => effectOn("field", battle.uuid, fatePath(id), fate ?? "")),
        ...declaredEffects(battle, new Map(withdrawn)),
      ],
      isPublic: seen.some(({ hidden }) => !hidden),
    };
  },
});

/** GM only. Rules that these fighters have fled, have yielded, or are fighting after all. */
export async function setFighterState(battle: Combat, figures: Figure[], state: Fate | "fighting"): Promise<void> {
  requireGM();
  requireOneOf("state", state, ["fighting", ...FATES]);
  const listed = listedIn(requireBattle(battle));
  const ids = requireFigures(figures).map((figure) => enlistedAs(listed, figure).id);
  await requestState({ battle: battle.id ?? "", ids, state });
}

const requestAction = defineActorStep<{ struck: number }>("allowAction", {
  isGMOnly: true,
  decide(actor, { struck }) {
    const { round } = actor.system;
    if (!round.struck || round.struck !== struck) return null;
    return {
      summary: stepWords("allowAction", { name: publicName(actor) }),
      effects: [effectOn("stance", actor.uuid, "system.round", { ...round, struck: 0 })],
      reads: roundMarks([actor.uuid ?? ""]),
    };
  },
});

/** GM only. Gives back the actions that someone has used in single exchanges this round. */
export async function allowAction(figure: Figure): Promise<void> {
  requireGM();
  const actor = requireFigure(figure);
  await requestAction(actor, { struck: actor.system.round.struck });
}
