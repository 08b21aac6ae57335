// Dialogs that add to a character's record: an Active Effect, or a line of experience.
import { attributesOf, traitOf, traitsOf } from "../../data/actor/traits";
import type { Trait } from "../../data/actor/traits";
import type { ChosenModel } from "../../data/actor/chosen";
import { nextOrder } from "../../rules/log";
import { additiveChange } from "../../host/generation";
import { labelled, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { icon } from "../../host/system";
import { LEAST_GIFT_COST, LEAST_POWER_COST, raiseCost } from "../../rules/character/character";
import { ask } from "../shared/form-dialog";

/** The traits that an Active Effect can change, by the key that it needs. */
export function effectKeys(actor: Actor): Record<string, string> {
  const traits = traitsOf(actor).filter(({ path, item }) => path || item?.type === "skill");
  return Object.fromEntries(traits.map(({ path, key, name }) => [path ?? `system.skillBonus.${key}`, name]));
}

export const effectDialog = (actor: Actor): Promise<boolean> =>
  ask({
    title: t("Effects.add"),
    confirm: t("Effects.add"),
    fields: "actor/effect-dialog",
    values: { name: "", key: attributesOf(actor)[0]?.path ?? "", value: 1 },
    context: () => ({ keys: effectKeys(actor) }),
    submit({ name, key, value }) {
      if (!name.trim()) refuse("needsName");
      return actor.createEmbeddedDocuments("ActiveEffect", [
        { name, img: icon("triquetra"), ...additiveChange(key, value) },
      ]);
    },
  });

export const setLevel = (actor: Actor, { item, path }: Trait, level: number): Promise<unknown> =>
  item ? item.update({ system: { level } }) : actor.update({ [path ?? ""]: level });

type Entry = "award" | "raise" | "gift" | "power";

export function experienceDialog(chosen: ChosenModel): Promise<boolean> {
  const actor = chosen.parent;
  const entries: Entry[] = [...(game.user.isGM ? (["award"] as const) : []), "raise", "gift", "power"];
  const values = { entry: entries[0]!, trait: t("Attribute.body"), amount: null as number | null, note: "" };
  const advised = (): number => {
    const { base, path } = traitOf(actor, values.trait);
    const raise = raiseCost({ from: base, to: base + 1, attribute: !!path });
    return { award: 1, raise, gift: LEAST_GIFT_COST, power: LEAST_POWER_COST }[values.entry];
  };
  const traits = traitsOf(actor).filter(({ item }) => item?.type !== "passion");
  return ask({
    title: t("Experience.title"),
    confirm: t("Experience.record"),
    fields: "actor/experience-dialog",
    values,
    context: () => ({
      entries: labelled("Experience", entries),
      traits: traits.map(({ name }) => ({ value: name, label: name })),
      advised: advised(),
    }),
    async submit({ entry, amount, note }) {
      const points = amount ?? advised();
      const trait = traitOf(actor, values.trait);
      const what = entry === "raise" ? t("Experience.raised", { trait: trait.name }) : t(`Experience.${entry}`);
      const line = {
        order: nextOrder(chosen.experience),
        amount: entry === "award" ? points : -points,
        note: note || what,
      };
      await actor.update({ system: { experience: { [foundry.utils.randomID()]: line } } });
      if (entry === "raise") await setLevel(actor, trait, trait.base + 1);
    },
  });
}
