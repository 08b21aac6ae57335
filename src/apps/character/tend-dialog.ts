// A character rolls to heal someone.
import { actorOf, ownViewOf, type Figure } from "../../data/actor/appearance";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { healingRoll } from "../../services/health/healing-roll";
import { askForTrait } from "../rolls/roll-dialogs";
import { knownFigures, targetedTokens } from "../shared/token-choices";

/** A foe is still targeted from the last attack, so only a wounded friend is taken as the one to tend. */
function isLikelyPatient(healer: Actor, figure: Figure): boolean {
  const actor = actorOf(figure);
  return !!actor?.system.health.marks.length && actor.hasPlayerOwner === healer.hasPlayerOwner;
}

export function tendDialog(healer: Actor): Promise<boolean> {
  const patients = [healer, ...knownFigures([healer])];
  const targeted: Figure[] = targetedTokens();
  const likely = patients.filter((figure) => isLikelyPatient(healer, figure));
  const first = likely.find((figure) => targeted.includes(figure)) ?? likely[0] ?? healer;
  const choices = patients.map((figure, value) => ({ value, label: ownViewOf(figure).name }));
  return askForTrait({
    title: t("Health.tend"),
    actor: healer,
    trait: t("Health.healingSkill"),
    extra: { patient: patients.indexOf(first) },
    context: ({ patient }) => ({
      patients: choices,
      problem:
        actorOf(patients[patient]!)?.system.health.tended &&
        t("Health.tendedAlready", { name: choices[patient]!.label }),
    }),
    submit: ({ patient, ...values }) =>
      healingRoll({ ...values, healer, patient: actorOf(patients[patient]!) ?? refuse("noActor") }),
  });
}
