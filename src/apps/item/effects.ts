// The Active Effects of an actor or an Item: their rows, their buttons, and the dialog that adds one.
import { bonusKeys, traitOptions, traitsOf, type Trait } from "../../data/actor/traits";
import { additiveChange, changesOf } from "../../host/generation";
import { labelled, listWords, signed, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { bearerOf, findDocument, icon, isCharacter } from "../../host/system";
import { SPANS, type Span } from "../../rules/conditions/condition";
import { ATTRIBUTES } from "../../rules/rolls/ladder";
import { addTimedEffect, timerOf } from "../../services/conditions/timed-effects";
import { leftWords } from "../conditions/condition-view";
import type { Actions, Data } from "../shared/actions";
import { confirmDeletion } from "../shared/deletion";
import { showSheet } from "../shared/detached";
import { ask } from "../shared/form-dialog";

export interface EffectView {
  uuid: string;
  name: string;
  img: string | null;
  on: boolean;
  /** What it changes, and which Item it comes from. */
  detail: string;
  /** The effect is switched on, but its Item is not in use. */
  isSuppressed: boolean;
  /** The effect's duration has run out. */
  hasEnded: boolean;
  /** A status follows the wound boxes or a stance button, and is changed there. */
  isStatus: boolean;
}

/** A trait that an effect can change. `paths` are the keys that reach it, the best one first. */
interface EffectTarget {
  label: string;
  paths: string[];
}

function effectTargets(holder: Actor | Item): EffectTarget[] {
  const actor = holder instanceof Item ? bearerOf(holder) : holder;
  if (!actor) return ATTRIBUTES.map((key) => ({ label: t(`Attribute.${key}`), paths: [`system.attributes.${key}`] }));
  const pathsOf = ({ path = "", item }: Trait): string[] =>
    item ? bonusKeys(actor, item).map((key) => `system.skillBonus.${key}`) : [path];
  const traits = traitsOf(actor).filter((trait) => pathsOf(trait).length);
  return traitOptions(traits).map(({ label }, index) => ({ label, paths: pathsOf(traits[index]!) }));
}

export function effectViews(holder: Actor | Item): EffectView[] {
  const effects = holder instanceof Item ? holder.effects.contents : [...holder.allApplicableEffects()];
  const targets = effects.length ? effectTargets(holder) : [];
  const describe = ({ key, value }: { key: string; value: unknown }): string => {
    const trait = targets.find(({ paths }) => paths.includes(key))?.label ?? key;
    return `${trait} ${Number(value) ? signed(Number(value)) : String(value)}`;
  };
  return effects.map((effect) => {
    const source = effect.parent !== holder && effect.parent?.name;
    const timer = timerOf(effect);
    const facts = [
      listWords(changesOf(effect).map(describe)),
      source && t("Effects.from", { name: source }),
      timer && leftWords(timer),
    ];
    return {
      uuid: effect.uuid,
      name: effect.name,
      img: effect.img ?? null,
      on: !effect.disabled,
      detail: facts.filter(Boolean).join(" · "),
      isSuppressed: !effect.disabled && effect.parent instanceof Item && effect.isSuppressed,
      hasEnded: timer === null,
      isStatus: effect.statuses.size > 0,
    };
  });
}

function effectDialog(holder: Actor | Item): Promise<boolean> {
  const keys = effectTargets(holder).map(({ label, paths: [value = ""] }) => ({ value, label }));
  return ask({
    title: t("Effects.add"),
    confirm: t("Effects.add"),
    fields: "character/effect-dialog",
    values: {
      name: holder instanceof Item ? holder.name : "",
      key: keys[0]?.value ?? "",
      value: 1,
      span: "cured" as Span,
      length: 3,
    },
    context: ({ span }) => ({
      keys,
      // An Item's effect lasts as long as the Item is in use.
      spans: isCharacter(holder) && { ...labelled("Span", SPANS), cured: t("Effects.untilRemoved") },
      isCounted: span === "rounds" || span === "days",
    }),
    submit({ name, key, value, span, length }) {
      if (!name.trim()) refuse("needsName");
      const img = (holder instanceof Item && holder.img) || icon("triquetra");
      const data = { name, img, ...additiveChange(key, value) };
      if (holder instanceof Actor && span !== "cured") return addTimedEffect(holder, data, { span, length });
      return ActiveEffect.create(data, { parent: holder });
    },
  });
}

function effectOf({ key }: Data): ActiveEffect {
  const effect = findDocument(key);
  return effect instanceof ActiveEffect ? effect : refuse("noItem");
}

export const EFFECT_ACTIONS: Actions<{ document: Actor | Item }> = {
  addEffect: ({ document }) => effectDialog(document),
  toggleEffect: (_sheet, data) => effectOf(data).update({ disabled: data.on === "true" }),
  openEffect: (_sheet, data) => showSheet(effectOf(data)),
  deleteEffect: (_sheet, data) => confirmDeletion(effectOf(data).name, () => effectOf(data).delete()),
};
