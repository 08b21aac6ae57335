import { healingRoll } from "../../services/health/healing-roll";
import { whyCannotIgnoreWounds, spendPassion } from "../../services/health/passion";
import { requireControl } from "../../services/rolls/rolls";
import { care, heal, requireLiving, rest, wound } from "../../services/health/wounds";
import { actorOf, publicName } from "../../data/actor/appearance";
import { labelled, t } from "../../host/i18n";
import { attempt, refuse } from "../../host/refusal";
import { woundFor } from "../../rules/health/wounds";
import { knownFigures, selectedTokens, targetedTokens } from "../shared/figures";
import { ask } from "../shared/form-dialog";
import { askForTrait } from "../rolls/roll-dialogs";

const TREATMENTS = { wound, heal, rest, care };

/** Wounds an actor for a fall or a fire, or heals it. Without an actor, it is every selected token's. */
export const harmDialog = ({ actor }: { actor?: Actor | null } = {}): Promise<boolean> =>
  attempt(() => {
    const actors = actor ? [actor] : [...new Set(selectedTokens().flatMap((token) => token.actor ?? []))];
    if (!actors.length) refuse("selectTokens");
    for (const one of actors) requireControl(one);
    return ask<{ treatment: keyof typeof TREATMENTS; amount: number; note: string }>({
      title: t("Health.harmTitle", { name: actors.map(publicName).join(", ") }),
      confirm: t("Health.apply"),
      fields: "health/harm",
      preview: "rolls/preview",
      values: { treatment: "wound", amount: 1, note: "" },
      context: ({ treatment, amount }) => ({
        treatments: labelled("Treatment", ["wound", "heal", "rest", "care"]),
        summary: treatment === "wound" && t(`Outcome.${woundFor({ finalDamage: amount }) ?? "none"}`),
      }),
      async submit({ treatment, amount, note }) {
        // Checked first, so that a refusal leaves nobody treated twice when it is tried again.
        if (treatment === "heal" || treatment === "rest") actors.forEach(requireLiving);
        for (const one of actors) await TREATMENTS[treatment](one, amount, { note });
      },
    });
  });

export function tendDialog(healer: Actor): Promise<boolean> {
  const patients = [healer, ...knownFigures([healer])];
  const [targeted] = targetedTokens();
  return askForTrait({
    title: t("Health.tend"),
    actor: healer,
    trait: t("Health.healingSkill"),
    extra: {
      patient: Math.max(
        0,
        patients.findIndex((figure) => figure === targeted),
      ),
    },
    context: { patients: patients.map((figure, value) => ({ value, label: publicName(figure) })) },
    submit: ({ patient, ...values }) =>
      healingRoll({ ...values, healer, patient: actorOf(patients[patient]!) ?? refuse("noActor") }),
  });
}

export function passionDialog(actor: Actor): Promise<boolean> {
  const whyNot = whyCannotIgnoreWounds(actor);
  const passions = actor.items.filter((item) => item.type === "passion");
  return ask({
    title: t("Health.spendTitle"),
    confirm: t("Health.spend"),
    fields: "health/passion",
    values: { use: whyNot ? "other" : "wounds", passion: passions[0]?.id ?? "", reason: "" },
    context: () => ({ whyNot, passions: passions.map(({ id, name }) => ({ value: id, label: name })) }),
    submit: ({ use, passion, reason }) =>
      spendPassion(actor, use === "wounds" ? { passion: actor.items.get(passion) } : { reason }),
  });
}
