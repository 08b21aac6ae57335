// The panel in which a user declares for the fighters that they have selected.
import { counted, labelled, ladderWord, listWords, percent, signed, t } from "../../host/i18n";
import { worded } from "../../host/refusal";
import { actionRules, ACTIONS, type Action } from "../../rules/battle/actions";
import { planBlow } from "../../rules/battle/blow";
import {
  assaultOf,
  DECLARED_DEFENSES,
  DECLARED_OPTIONS,
  DEFEND,
  strikesBlow,
  type Declaration,
} from "../../rules/battle/declaration";
import { isHelping } from "../../rules/battle/edit-declaration";
import { whyImpossible, withoutImpossible } from "../../rules/battle/legality";
import { blowLevel, blowOdds } from "../../rules/battle/odds";
import { whyCannotDefend } from "../../rules/exchange/answers";
import { optionRules, whyAttackForbidden } from "../../rules/exchange/attack";
import { whyCannotWield } from "../../rules/exchange/draft";
import { isOut, whyOut, type Fighter } from "../../rules/exchange/fighter";
import { isFriendly } from "../../rules/exchange/moves";
import { rangesOf, stockOf, type Range } from "../../rules/exchange/weapons";
import { MAX_LEVEL } from "../../rules/limits";
import { modifiersFor } from "../../rules/rolls/modifiers";
import type { Enlisted } from "../../services/battle/roster";
import { knowsFiguresOf, rulings } from "../../services/exchange/fighters";
import { whyCannotEndure, whyCannotSpend } from "../../services/health/passion";
import { usesWords } from "../../services/moves/descriptions";
import { conditionViews, type ConditionView } from "../conditions/condition-view";
import { oddsView, tickViews, type Choice, type OddsSegment } from "../rolls/roll-view";
import { ACTION_ICONS } from "./board-declaration";
import { knowsDeclarationOf, nameOf } from "./board-knowledge";
import type { Orders } from "./orders";

interface ToggleView {
  /** The name of the board's action, and what it toggles. */
  action: "option" | "tick" | "finish";
  key: string;
  label: string;
  hint: string;
  isOn: boolean;
  whyNot: string | null;
}

interface OddsLine {
  caption: string;
  segments: OddsSegment[];
  chances: string;
  /** Every outcome with its chance. */
  details: string;
}

export interface OrdersView {
  name: string;
  isHidden: boolean;
  canHide: boolean;
  /** Passion and Will, for one fighter whose wounds hamper them. */
  endurance: { whyNotSpend: string | null; whyNotEndure: string | null; canSpend: boolean } | null;
  conditions: ConditionView[];
  actions: { key: Action; icon: string; shortcut: number; isOn: boolean }[];
  declaration: Declaration | null;
  weapons?: { choices: Choice[]; selected: string };
  defenses?: Record<string, string>;
  toggles: ToggleView[];
  hasModifier: boolean;
  mostModifier: number;
  prompt: string | null;
  problem: string | null;
  whyLimited: string | null;
  odds: OddsLine[];
  /** What is said in place of odds that this user may not know. */
  noOdds: string | null;
}

/** A weapon and a range, as one option of a select. */
const weaponValue = (id: string, range: Range): string => `${range}:${id}`;

export function parseWeapon(value: string): Pick<Declaration, "weaponId" | "range"> {
  const [range, weaponId = ""] = value.split(":") as [Range, string?];
  return { weaponId, range };
}

/** The weapons that a fighter can declare with. One that is not in hand is readied when it is chosen. */
function weaponsView(fighter: Fighter, declaration: Declaration): NonNullable<OrdersView["weapons"]> {
  const { weapons, bareHands, moves } = fighter;
  const { action, weaponId, range } = declaration;
  const all = [...weapons, bareHands, ...(action === "clash" ? [] : moves)];
  const chosen = all.find(({ id }) => id === weaponId) ?? bareHands;
  const usable = all.filter((weapon) => weapon === chosen || (stockOf(weapon) && !weapon.stats.dormant));
  const choices = usable.flatMap((weapon) => {
    const ranges = rangesOf(weapon).filter((one) => action !== "clash" || one === "melee");
    return ranges.map((one) => {
      const name = one === rangesOf(weapon)[0] ? weapon.name : `${weapon.name}: ${t(`Range.${one}`)}`;
      const label = weapon.stats.equipped ? name : t("Board.ready", { name });
      const uses = usesWords(fighter, weapon);
      const disabled = !!weapon.move && weapon !== chosen && !!whyCannotWield(fighter, weapon);
      return { value: weaponValue(weapon.id, one), label: uses ? `${label} (${uses})` : label, disabled };
    });
  });
  return { choices, selected: weaponValue(chosen.id, range ?? rangesOf(chosen)[0]!) };
}

function toggleViews(fighter: Fighter, declaration: Declaration): ToggleView[] {
  const { action, options, ticks, finish } = declaration;
  if (action === "other") return [];
  const weapon = assaultOf(fighter, declaration, fighter)?.weapon;
  const skill = weapon?.skill.key;
  const modifiers = strikesBlow(declaration)
    ? modifiersFor(fighter.modifiers, ["attack", "damage"], skill)
    : modifiersFor(fighter.modifiers, ["defense", "dodge", "parry"]);
  const abilities = tickViews(modifiers, ticks).map(({ id, name, value, on }): ToggleView => {
    return { action: "tick", key: id, label: `${name} ${signed(value)}`, hint: name, isOn: on, whyNot: null };
  });
  if (!strikesBlow(declaration) || isFriendly(weapon)) return abilities;
  const offered = DECLARED_OPTIONS.map((key): ToggleView => {
    const code = whyAttackForbidden({ ...options, [key]: true, kind: actionRules(action).kind! });
    const label = `${t(`Source.${key}`)} ${signed(optionRules(key).bonus)}`;
    const whyNot = worded(code && { code });
    return { action: "option", key, label, hint: t(`AttackHint.${key}`), isOn: !!options[key], whyNot };
  });
  const finishing = {
    key: "finish",
    label: t("Board.finish"),
    hint: t("Board.finishHint"),
    isOn: finish,
    whyNot: null,
  };
  return [...offered, { action: "finish", ...finishing }, ...abilities];
}

function oddsLines(attacker: Enlisted, target: Enlisted, figures: boolean): OddsLine[] {
  const all = blowOdds(attacker, target, { figures, declaration: knowsDeclarationOf(target) }, rulings());
  return all.map(({ answer, odds, harmless, unhurt, felled }) => {
    const segments = oddsView(odds, harmless);
    return {
      caption: answer === "move" ? t("Board.theMove") : t(all.length > 1 ? `IfTarget.${answer}` : `Target.${answer}`),
      segments,
      chances: harmless
        ? t("Board.succeeds", { chance: percent(1 - odds.miss) })
        : t("Board.chances", { wound: percent(1 - unhurt), fell: percent(felled) }),
      details: listWords(segments.map(({ label, chance }) => `${label} ${percent(chance)}`)),
    };
  });
}

/** A stance, such as the one that a single exchange leaves, may allow less than Defend promises. */
function whyDefenseLimited(fighter: Fighter, declaration: Declaration | null): string | null {
  if (declaration?.action !== "defend") return null;
  const attacker = { fighter, declaration: { ...DEFEND, action: "attack" as const } };
  const anyBlow = planBlow({ attacker, target: { fighter, declaration }, isClash: false }, rulings());
  return worded(whyCannotDefend(fighter, anyBlow, "dodge"));
}

function enduranceView({ actor, fighter }: Enlisted): OrdersView["endurance"] {
  if (isOut(fighter)) return null;
  const canSpend = actor.type === "chosen" || actor.items.some(({ type }) => type === "passion");
  return { canSpend, whyNotSpend: whyCannotSpend(actor), whyNotEndure: whyCannotEndure(actor) };
}

/** The board's panel of orders. With several selected, it shows the declaration of the first who still stands. */
export function ordersView(orders: Orders, roster: Enlisted[], selected: Enlisted[]): OrdersView {
  const lead = selected.find(({ fighter }) => !isOut(fighter)) ?? selected[0]!;
  const { fighter } = lead;
  const isAlone = selected.length === 1;
  const declaration = isOut(fighter) ? null : orders.draftOf(lead);
  // The odds take a foe whose own declaration has become impossible as one who has yet to declare.
  const target = withoutImpossible(roster).find(({ id }) => id === declaration?.target);
  const reason = declaration ? whyImpossible(fighter, declaration, target?.fighter) : whyOut(fighter);
  const problem = orders.isAiming ? null : worded(reason);
  const showsOdds = isAlone && !!target && !reason && !target.fighter.appearance.hidden;
  const knowsFigures = !!target && knowsFiguresOf(target.fighter.appearance);
  const odds = showsOdds ? oddsLines({ ...lead, declaration }, target, knowsFigures) : [];
  const level = showsOdds && !odds.length && ladderWord(blowLevel({ ...lead, declaration }, target, rulings()));
  const isOn = (key: Action): boolean =>
    selected.every((one) => isOut(one.fighter) || orders.draftOf(one)?.action === key);
  return {
    name: isAlone ? nameOf(lead) : counted("Board.selected", selected.length),
    isHidden: fighter.appearance.hidden,
    canHide: !fighter.isPlayers,
    endurance: isAlone ? enduranceView(lead) : null,
    conditions: isAlone ? conditionViews(lead.actor) : [],
    actions: isOut(fighter)
      ? []
      : ACTIONS.map((key, index) => ({ key, icon: ACTION_ICONS[key], shortcut: index + 1, isOn: isOn(key) })),
    declaration,
    ...(declaration && strikesBlow(declaration) && { weapons: weaponsView(fighter, declaration) }),
    ...(declaration?.action === "defend" && { defenses: labelled("Standing", DECLARED_DEFENSES) }),
    toggles: declaration ? toggleViews(fighter, declaration) : [],
    hasModifier: !!declaration && declaration.action !== "other",
    mostModifier: MAX_LEVEL,
    prompt: orders.isAiming ? t(isHelping(fighter, declaration) ? "Board.chooseAlly" : "Board.chooseTarget") : null,
    problem: problem && declaration ? t("Board.impossibleHint", { reason: problem }) : problem,
    whyLimited: isAlone && !problem ? whyDefenseLimited(fighter, declaration) : null,
    odds,
    noOdds: level ? t("Odds.onlyLevel", { level }) : null,
  };
}
