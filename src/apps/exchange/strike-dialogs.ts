// The dialogs that open from an exchange's card.
import { signed, t } from "../../host/i18n";
import { refuse, worded } from "../../host/refusal";
import { adjustmentOf } from "../../rules/exchange/adjustment";
import {
  defenderStateOf,
  defenseMeans,
  parryingWeapons,
  planDefense,
  safestDefense,
  whyCannotDefend,
  type DefenseChoices,
} from "../../rules/exchange/answers";
import { kindRules, REPLY_OPTIONS, type TickedOptions } from "../../rules/exchange/attack";
import { DEFENSES, type Defense } from "../../rules/exchange/damage";
import { DODGE_PENALTIES, REFLEX_PENALTIES } from "../../rules/exchange/defense";
import { planSide } from "../../rules/exchange/draft";
import type { DefenseOdds } from "../../rules/exchange/odds";
import { replyAssault, replyWeapon } from "../../rules/exchange/offers";
import { answerProspect } from "../../rules/exchange/previews";
import type { StrikeData } from "../../rules/exchange/strike";
import { isMelee, readyWeapons, type Weapon } from "../../rules/exchange/weapons";
import { modifiersFor, type Ticks } from "../../rules/rolls/modifiers";
import { unthrown } from "../../rules/rolls/rolls";
import { accept, adjust, defend, oppose } from "../../services/exchange/answers";
import { exchangeOf } from "../../services/exchange/card";
import { fighterOf, knowsFiguresOf, refereeOf, rulings } from "../../services/exchange/fighters";
import { requireActor } from "../../services/rolls/rolls";
import { askForTrait } from "../rolls/roll-dialogs";
import { rollView, tickViews, type Choice, type RollView, type TickView } from "../rolls/roll-view";
import { ask } from "../shared/form-dialog";
import { defendedWarning } from "./attack-view";

/** A strike as the clicker saw it, and where it lives. */
export interface StrikeRef {
  card: ChatMessage;
  id: string;
  strike: StrikeData;
}

const weaponChoices = (weapons: Weapon[]): Choice[] => weapons.map(({ id, name }) => ({ value: id, label: name }));
const penaltyChoices = (penalties: number[]): Choice<number>[] =>
  penalties.map((value) => ({ value, label: signed(value) }));

const answerTitle = ({ target, attacker }: StrikeData): string =>
  t("Card.defenseTitle", { name: target.name, attacker: attacker.name });

type DefenseValues = Required<DefenseChoices> & { defense: Defense };

interface DefenseView {
  defenses: { key: Defense; whyNot: string | null }[];
  weapons: Choice[];
  dodgePenalties: Choice<number>[];
  reflexPenalties: Choice<number>[];
  ticks: TickView[];
  roll: RollView | null;
  chances: DefenseOdds | null;
}

function defenseView(actor: Actor, strike: StrikeData, values: DefenseValues): DefenseView {
  const { defense, ticks, weaponId } = values;
  const fighter = fighterOf(actor);
  const plan = planDefense(fighter, strike, defense, rulings(), values);
  const { engaged, unaware, helpless } = defenderStateOf(fighter, strike);
  const { id: used, skill } = defenseMeans(fighter, strike, defense, weaponId);
  return {
    defenses: DEFENSES.map((key) => ({ key, whyNot: worded(whyCannotDefend(fighter, strike, key)) })),
    weapons: defense === "parry" ? weaponChoices(parryingWeapons(fighter, strike)) : [],
    dodgePenalties: defense === "dodge" && !fighter.dodge ? penaltyChoices(DODGE_PENALTIES) : [],
    reflexPenalties: defense === "reflex" && (engaged || unaware || helpless) ? penaltyChoices(REFLEX_PENALTIES) : [],
    ticks:
      defense === "none"
        ? []
        : tickViews(modifiersFor(fighter.modifiers, ["defense", defense], skill.key, used), ticks),
    roll: rollView(plan && unthrown(plan), t("Attack.yourRoll")),
    chances: answerProspect(fighter, strike, { defense, plan }, knowsFiguresOf(strike.attacker)),
  };
}

export function defenseDialog({ card, id, strike }: StrikeRef): Promise<boolean> {
  const actor = requireActor(strike.target);
  const { dodgePenalty, reflexPenalty } = rulings();
  const defense = safestDefense(fighterOf(actor), strike, rulings());
  return ask<DefenseValues>({
    title: answerTitle(strike),
    confirm: t("Card.defend"),
    fields: "exchange/defense",
    preview: "rolls/preview",
    values: { defense, weaponId: "", modifier: 0, ticks: {}, dodgePenalty, reflexPenalty },
    context: (values) => defenseView(actor, strike, values),
    submit: (values) =>
      defend(card, values.defense, { ...values, weapon: actor.items.get(values.weaponId), strike: id }),
  });
}

export function acceptDialog({ card, id, strike }: StrikeRef): Promise<boolean> {
  const actor = requireActor(strike.target);
  const fighter = fighterOf(actor);
  const { bothStrike } = kindRules(strike.kind);
  const weapons = [
    ...readyWeapons(fighter.weapons).filter((weapon) => !bothStrike || isMelee(weapon)),
    fighter.bareHands,
  ];
  return ask<TickedOptions & { weaponId: string; modifier: number; ticks: Ticks }>({
    title: t(`AttackKind.${strike.kind}`),
    confirm: t("Card.accept"),
    fields: "exchange/accept",
    preview: "rolls/preview",
    values: { weaponId: replyWeapon(fighter, strike).id, modifier: 0, ticks: {} },
    context(values) {
      const assault = replyAssault(strike, values, refereeOf(card.id));
      const { skill, id: used } = assault.weapon;
      const modifiers = modifiersFor(assault.attacker.modifiers, ["attack", "damage"], skill.key, used);
      return {
        weapons: weaponChoices(weapons),
        warning: defendedWarning([assault]),
        options: REPLY_OPTIONS.map((key) => ({ key, on: !!values[key] })),
        ticks: tickViews(modifiers, values.ticks),
        roll: rollView(planSide(assault, rulings()).roll, t("Attack.yourRoll")),
      };
    },
    submit: (values) => accept(card, { ...values, weapon: actor.items.get(values.weaponId) ?? null, strike: id }),
  });
}

export const opposeDialog = ({ card, id, strike }: StrikeRef): Promise<boolean> =>
  askForTrait({
    title: answerTitle(strike),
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
    context: () => ({ strike, canBeDecisive: kindRules(strike.kind).gmRuling === "decisive" }),
    submit(values) {
      // Every field is sent, and each was filled in from the strike as it stood when the dialog opened.
      if (exchangeOf(card).strikes[id]?.revision !== strike.revision) refuse("changedSinceOpened");
      return adjust(card, { ...values, strike: id });
    },
  });
