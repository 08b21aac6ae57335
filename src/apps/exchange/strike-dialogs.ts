// The dialogs that open from an exchange's card.
import { defend, oppose } from "../../services/exchange/answers";
import { weaponOf, isMelee, readyWeapons, usualWeapon } from "../../services/exchange/weapons";
import type { Weapon } from "../../services/exchange/weapons";
import {
  whyCannotDefend,
  bestDefense,
  defenseTrait,
  parryingWeapons,
  planDefense,
  defenderStateOf,
} from "../../services/exchange/defense";
import type { DefenseChoices } from "../../services/exchange/defense";
import { unthrown } from "../../services/rolls/dice";
import { accept } from "../../services/exchange/duels";
import { answerOdds, knowsAttacker } from "../../services/exchange/odds";
import { adjust, adjustmentOf } from "../../services/exchange/overrides";
import { modifiersOn } from "../../services/rolls/rolls";
import { planBlow, requireActor } from "../../services/exchange/sides";
import type { StrikeData } from "../../data/message/exchange";
import { setting } from "../../data/settings";
import { signed, t } from "../../host/i18n";
import { DODGE_PENALTIES, REFLEX_PENALTIES } from "../../rules/exchange/defense";
import type { Ticks } from "../../rules/dice/modifiers";
import { DEFENSES } from "../../rules/exchange/damage";
import type { Defense } from "../../rules/exchange/damage";
import { rollView, tickViews } from "../rolls/roll-view";
import { ask } from "../shared/form-dialog";
import { askForTrait } from "../rolls/roll-dialogs";

/** A strike as the clicker saw it, and where it lives. */
export interface StrikeRef {
  card: ChatMessage;
  id: string;
  strike: StrikeData;
}

const weaponOptions = (arms: Weapon[]): object[] =>
  arms.map(({ item, name }) => ({ value: item?.id ?? "", label: name }));
const penaltyOptions = (penalties: number[]): object[] => penalties.map((value) => ({ value, label: signed(value) }));

export function defenseDialog({ card, id, strike }: StrikeRef): Promise<boolean> {
  const actor = requireActor(strike.target);
  const values = {
    defense: bestDefense(actor, strike),
    weaponId: "",
    modifier: 0,
    ticks: {} as Ticks,
    dodgePenalty: setting("dodgePenalty"),
    reflexPenalty: setting("reflexPenalty"),
  };
  const choices = (): DefenseChoices & { defense: Defense } => ({
    ...values,
    weapon: actor.items.get(values.weaponId),
  });
  return ask({
    title: t("Card.defenseTitle", { name: strike.target.name, attacker: strike.attacker.name }),
    confirm: t("Card.defend"),
    fields: "exchange/defense",
    preview: "rolls/preview",
    values,
    context({ defense, ticks }) {
      const plan = planDefense(actor, strike, defense, choices());
      const state = defenderStateOf(actor, strike);
      const trait = defenseTrait(actor, strike, defense, choices().weapon);
      const isHampered = state.engaged || state.unaware || state.helpless;
      return {
        defenses: DEFENSES.map((key) => ({ key, whyNot: whyCannotDefend(actor, strike, key) })),
        arms: defense === "parry" && weaponOptions(parryingWeapons(actor, strike)),
        dodgePenalties: defense === "dodge" && !state.hasDodgeSkill && penaltyOptions(DODGE_PENALTIES),
        reflexPenalties: defense === "reflex" && isHampered && penaltyOptions(REFLEX_PENALTIES),
        ticks: defense === "none" ? [] : tickViews(modifiersOn(actor, trait, ["defense", defense]), ticks),
        roll: rollView(plan && unthrown(plan), t("Attack.yourRoll")),
        isOrdinary: !knowsAttacker(strike),
        chances: !strike.harmless && answerOdds(actor, strike, defense, plan),
      };
    },
    submit: ({ defense }) => defend(card, defense, { ...choices(), strike: id }),
  });
}

export function acceptDialog({ card, id, strike }: StrikeRef): Promise<boolean> {
  const actor = requireActor(strike.target);
  const isClash = strike.kind === "clash";
  const arms = [...readyWeapons(actor).filter((arm) => !isClash || isMelee(arm)), weaponOf(null)];
  return ask({
    title: t(`AttackKind.${strike.kind}`),
    confirm: t("Card.accept"),
    fields: "exchange/accept",
    preview: "rolls/preview",
    values: {
      weaponId: usualWeapon(actor, isClash).item?.id ?? "",
      charge: false,
      position: false,
      modifier: 0,
      ticks: {} as Ticks,
    },
    context(values) {
      const arm = weaponOf(actor.items.get(values.weaponId));
      return {
        arms: weaponOptions(arms),
        ticks: tickViews(modifiersOn(actor, arm.stats.skill, ["attack", "damage"]), values.ticks),
        roll: rollView(planBlow(actor, arm, values).roll, t("Attack.yourRoll")),
      };
    },
    submit: (values) => accept(card, { ...values, weapon: actor.items.get(values.weaponId) ?? null, strike: id }),
  });
}

export const opposeDialog = ({ card, id, strike }: StrikeRef): Promise<boolean> =>
  askForTrait({
    title: t("Card.defenseTitle", { name: strike.target.name, attacker: strike.attacker.name }),
    actor: requireActor(strike.target),
    trait: strike.againstTrait,
    extra: {},
    submit: (values) => oppose(card, { ...values, strike: id }),
  });

export const adjustDialog = ({ card, id, strike }: StrikeRef): Promise<boolean> =>
  ask({
    title: t("Card.adjustTitle"),
    confirm: t("Card.recompute"),
    fields: "exchange/adjust",
    values: adjustmentOf(strike),
    context: () => ({ strike }),
    submit: (values) => adjust(card, { ...values, strike: id }),
  });
