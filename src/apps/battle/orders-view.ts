// The panel in which a user declares for the fighters that they have selected.
import { traitsOf } from "../../data/actor/traits";
import { counted, labelled, signed, t } from "../../host/i18n";
import { worded } from "../../host/refusal";
import { actionRules, ACTIONS, type Action } from "../../rules/battle/actions";
import { planBlow } from "../../rules/battle/blow";
import {
  assaultOf,
  DECLARED_DEFENSES,
  DECLARED_OPTIONS,
  DEFEND,
  mostTargets,
  strikesBlow,
  takesWholeRound,
  targetsOf,
  withOrder,
  type Declaration,
} from "../../rules/battle/declaration";
import { aimsAtAlly } from "../../rules/battle/edit-declaration";
import { entrantsById, whyRefused } from "../../rules/battle/legality";
import { isReadying } from "../../rules/battle/odds";
import { isClosing } from "../../rules/battle/orders";
import { whyCannotDefend } from "../../rules/exchange/answers";
import { optionRules, whyAttackForbidden, type AttackOption } from "../../rules/exchange/attack";
import { whyCannotWield } from "../../rules/exchange/draft";
import { FATES, isOut, whyOut, type Fighter } from "../../rules/exchange/fighter";
import { isFriendly } from "../../rules/exchange/moves";
import { rangesOf, stockOf, type Range } from "../../rules/exchange/weapons";
import { MAX_LEVEL } from "../../rules/limits";
import { range as fromTo } from "../../rules/numbers";
import { modifiersFor } from "../../rules/rolls/modifiers";
import { groundAdvice, type GroundAdvice } from "../../services/battle/ground";
import type { Enlisted } from "../../services/battle/roster";
import { rulings } from "../../services/exchange/fighters";
import { whyCannotEndure, whyCannotSpend } from "../../services/health/passion";
import { usesWords } from "../../services/moves/descriptions";
import { conditionViews, type ConditionView } from "../conditions/condition-view";
import { tickViews, type Choice } from "../rolls/roll-view";
import { ACTION_ICONS, declarationView, impossibleWords, type DeclarationView } from "./board-declaration";
import { nameOf } from "./board-knowledge";
import { blowOddsView, type BlowOddsView } from "./odds-view";
import { isShown, type Orders } from "./orders";

interface ToggleView {
  /** The name of the board's action, and what it toggles. */
  action: "option" | "tick" | "finish";
  key: string;
  label: string;
  hint: string;
  isOn: boolean;
  whyNot: string | null;
}

interface ActionButton {
  key: Action;
  icon: string;
  shortcut: number;
  isOn: boolean;
}

export interface OrdersView extends BlowOddsView {
  name: string;
  isHidden: boolean;
  canHide: boolean;
  /** Passion and Will, for one fighter whose wounds hamper them. */
  endurance: { whyNotSpend: string | null; whyNotEndure: string | null; canSpend: boolean } | null;
  conditions: ConditionView[];
  /** A great being's actions, each of which is declared apart. */
  slots: (DeclarationView & { slot: number; number: number; isOn: boolean })[];
  actions: { front: ActionButton[]; more: ActionButton[]; showsMore: boolean } | null;
  /** For the GM, who can rule that someone has fled, has yielded or fights on. */
  fates: { key: string; isOn: boolean }[];
  declaration: Declaration | null;
  weapons?: { choices: Choice[]; selected: string };
  defenses?: Record<string, string>;
  /** For an action that may roll one. */
  traits?: Choice[];
  toggles: ToggleView[];
  hasModifier: boolean;
  mostModifier: number;
  prompt: string | null;
  /** The prompt can be dismissed, since every declaration stands. */
  isPicking: boolean;
  hint: string | null;
  ground: GroundAdvice | null;
  problem: string | null;
  whyLimited: string | null;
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

function toggleViews(lead: Enlisted, declaration: Declaration): ToggleView[] {
  const { fighter } = lead;
  const { action, options, ticks, finish } = declaration;
  if (actionRules(action).engages && !strikesBlow(declaration)) return [];
  const weapon = assaultOf(fighter, declaration, fighter)?.weapon;
  if (weapon?.move?.isCertain) return [];
  const parriers = fighter.weapons.map(({ id }) => id);
  const modifiers = strikesBlow(declaration)
    ? modifiersFor(fighter.modifiers, ["attack", "damage"], weapon?.skill.key, weapon?.id)
    : [
        ...new Set(
          ["", ...parriers].flatMap((id) => modifiersFor(fighter.modifiers, ["defense", "dodge", "parry"], "", id)),
        ),
      ];
  const abilities = tickViews(modifiers, ticks).map(({ id, name, value, on }): ToggleView => {
    return { action: "tick", key: id, label: `${name} ${signed(value)}`, hint: name, isOn: on, whyNot: null };
  });
  if (!strikesBlow(declaration) || isFriendly(weapon)) return abilities;
  const isOffered = (key: AttackOption): boolean => key !== "charge" || !!options[key] || isClosing(lead, declaration);
  const offered = DECLARED_OPTIONS.filter(isOffered).map((key): ToggleView => {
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

function slotViews(orders: Orders, selected: Enlisted[], byId: Map<string, Enlisted>): OrdersView["slots"] {
  const lead = selected[0]!;
  const count = takesWholeRound(lead.declaration) ? 1 : Math.min(...selected.map(({ fighter }) => fighter.actions));
  const view = (slot: number): OrdersView["slots"][number] => ({
    ...declarationView(lead, slot, byId),
    slot,
    number: slot + 1,
    isOn: slot === orders.slotOf(lead),
  });
  return count > 1 ? fromTo(0, count - 1).map(view) : [];
}

function actionsView(orders: Orders, selected: Enlisted[]): OrdersView["actions"] {
  const buttons = ACTIONS.map((key, index) => {
    const isOn = selected.every((one) => orders.draftOf(one)?.action === key);
    return { key, icon: ACTION_ICONS[key], shortcut: index + 1, isOn };
  });
  const front = buttons.filter(({ key }) => actionRules(key).isInFront);
  const more = buttons.filter((one) => !front.includes(one));
  return { front, more, showsMore: orders.showsMore ?? more.some(({ isOn }) => isOn) };
}

function fateViews(orders: Orders, selected: Enlisted[]): OrdersView["fates"] {
  const fates = selected.map(({ fighter }) => fighter.fate ?? "fighting");
  const isShownNow = orders.showsMore || fates.some((fate) => fate !== "fighting");
  const keys = game.user.isGM && isShownNow ? ["fighting", ...FATES] : [];
  return keys.map((key) => ({ key, isOn: fates.every((fate) => fate === key) }));
}

/** A trait that was declared stays in the list, though the fighter may not have it. */
function traitsToTry({ actor }: Enlisted, { trait }: Declaration): Choice[] {
  const names = new Set([...traitsOf(actor).map(({ name }) => name), ...(trait ? [trait] : [])]);
  return [{ value: "", label: t("Board.noRoll") }, ...[...names].map((name) => ({ value: name, label: name }))];
}

function promptFor(orders: Orders, lead: Enlisted, declaration: Declaration, roster: Enlisted[]): string {
  const [count, most] = [targetsOf(declaration).length, mostTargets(lead.fighter, declaration)];
  if (orders.isAdding) return t("Board.chooseMore", { count, most });
  if (aimsAtAlly(lead.fighter, declaration))
    return t(strikesBlow(declaration) ? "Board.chooseAlly" : "Board.chooseWard");
  return t(roster.some((one) => one.side !== lead.side && isShown(one)) ? "Board.chooseTarget" : "Board.noneInSight");
}

function hintFor(lead: Enlisted, slot: number, declaration: Declaration): string | null {
  if (isReadying(withOrder(lead, slot, declaration), slot)) return t("Board.windsUp");
  return takesWholeRound(declaration) ? t(`ActionHint.${declaration.action}`) : null;
}

/** Why they cannot declare, or why what they have declared cannot be done. */
function problemOf(orders: Orders, lead: Enlisted, byId: Map<string, Enlisted>): string | null {
  const { fighter, isAmbushed } = lead;
  const { name } = fighter.appearance;
  if (isOut(fighter) || isAmbushed) return worded(whyOut(fighter) ?? { code: "ambushed", name });
  const [slot, draft] = [orders.slotOf(lead), orders.draftOf(lead)];
  if (!draft) return fighter.round.struck >= fighter.actions ? worded({ code: "actionUsed", name }) : null;
  const reason = worded(whyRefused(withOrder(lead, slot, draft), slot, byId));
  return reason && impossibleWords(fighter, reason);
}

/** The board's panel of orders. With several selected, it shows the declaration of the first who can act. */
export function ordersView(orders: Orders, roster: Enlisted[], selected: Enlisted[]): OrdersView {
  const able = selected.filter(({ fighter, isAmbushed }) => !isOut(fighter) && !isAmbushed);
  const lead = able[0] ?? selected[0]!;
  const { fighter } = lead;
  const byId = entrantsById(roster);
  const isAlone = selected.length === 1;
  const declaration = able.length ? orders.draftOf(lead) : null;
  const rules = declaration && actionRules(declaration.action);
  const problem = problemOf(orders, lead, byId);
  const blow = isAlone && !problem && declaration && strikesBlow(declaration) ? declaration : null;
  const slot = orders.slotOf(lead);
  const isCertain = !!declaration && !!assaultOf(fighter, declaration, fighter)?.weapon.move?.isCertain;
  return {
    name: isAlone ? nameOf(lead) : counted("Board.selected", selected.length),
    isHidden: fighter.appearance.hidden,
    canHide: !fighter.isPlayers,
    endurance: isAlone ? enduranceView(lead) : null,
    conditions: isAlone ? conditionViews(lead.actor) : [],
    slots: able.length ? slotViews(orders, able, byId) : [],
    actions: able.length ? actionsView(orders, able) : null,
    fates: fateViews(orders, selected),
    declaration,
    ...(declaration && strikesBlow(declaration) && { weapons: weaponsView(fighter, declaration) }),
    ...(declaration?.action === "defend" && { defenses: labelled("Standing", DECLARED_DEFENSES) }),
    ...(rules?.rollsTrait && { traits: traitsToTry(lead, declaration!) }),
    toggles: declaration ? toggleViews(lead, declaration) : [],
    hasModifier: !!rules && !isCertain && (!!rules.kind || !rules.engages || !!declaration.trait),
    mostModifier: MAX_LEVEL,
    prompt: orders.isAiming && declaration ? promptFor(orders, lead, declaration, roster) : null,
    isPicking: orders.isPicking,
    hint: declaration && !problem ? hintFor(lead, orders.slotOf(lead), declaration) : null,
    problem: orders.isAiming && declaration ? null : problem,
    whyLimited: isAlone && !problem ? whyDefenseLimited(fighter, declaration) : null,
    ...blowOddsView(withOrder(lead, slot, blow), slot, roster),
    ground:
      blow &&
      groundAdvice(
        lead,
        blow,
        roster.filter(isShown).find(({ id }) => id === blow.target),
      ),
  };
}
