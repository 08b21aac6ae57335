import { traitOf, traitOptions } from "../../data/actor/traits";
import { spendFromSheet, whyCannotIgnoreWounds } from "../../services/health/passion";
import { requireControl } from "../../services/rolls/rolls";
import { care, rest, whyNoRespite } from "../../services/battle/breaks";
import { heal, requireLiving, wound } from "../../services/health/wounds";
import { ownViewOf } from "../../data/actor/appearance";
import { labelled, listWords, t } from "../../host/i18n";
import { attempt, refuse, requireOptions } from "../../host/refusal";
import { woundFor } from "../../rules/health/wounds";
import { selectedTokens } from "../shared/token-choices";
import { ask } from "../shared/form-dialog";

const TREATMENTS = { wound, heal, rest, care };

/** Wounds an actor for a fall or a fire, or heals it. Without an actor, it is every selected token's. */
export const harmDialog = (options: { actor?: Actor | null } = {}): Promise<boolean> =>
  attempt(() => {
    const { actor } = requireOptions(options);
    const actors = actor ? [actor] : [...new Set(selectedTokens().flatMap((token) => token.actor ?? []))];
    if (!actors.length) refuse("selectTokens");
    for (const one of actors) requireControl(one);
    return ask<{ treatment: keyof typeof TREATMENTS; amount: number; note: string }>({
      title: t("Health.harmTitle", { name: listWords(actors.map((one) => ownViewOf(one).name)) }),
      confirm: t("Health.apply"),
      fields: "health/harm",
      preview: "rolls/preview",
      values: { treatment: "wound", amount: 1, note: "" },
      context: ({ treatment, amount }) => ({
        treatments: labelled("Treatment", ["wound", "heal", "rest", "care"]),
        whyNoRespite: actors.map((one) => whyNoRespite(one)).find(Boolean),
        summary: treatment === "wound" && t(`Outcome.${woundFor({ finalDamage: amount }) ?? "none"}`),
      }),
      async submit({ treatment, amount, note }) {
        // Checked first, so that a refusal leaves nobody treated twice when it is tried again.
        if (treatment === "heal" || treatment === "rest") actors.forEach(requireLiving);
        await Promise.all(actors.map((one) => TREATMENTS[treatment](one, amount, { note, card: true })));
      },
    });
  });

export function passionDialog(actor: Actor): Promise<boolean> {
  const whyNot = whyCannotIgnoreWounds(actor);
  const passions = actor.items.filter((item) => item.type === "passion");
  return ask({
    title: t("Health.spendTitle"),
    confirm: t("Health.spend"),
    fields: "health/passion",
    values: { use: whyNot ? "other" : "wounds", passion: passions[0]?.id ?? "", reason: "" },
    context: () => ({ whyNot, passions: traitOptions(passions.map(({ id }) => traitOf(actor, id ?? ""))) }),
    submit: ({ use, passion, reason }) =>
      spendFromSheet(actor, use === "wounds" ? { passion: actor.items.get(passion) } : { reason }),
  });
}
