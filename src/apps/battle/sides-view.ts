// The two sides of the board, as this user may see them.
import { isLocked } from "../../data/combat/declared";
import { setting } from "../../data/settings";
import { listWords, signed, t } from "../../host/i18n";
import { worded } from "../../host/refusal";
import {
  DECLARED_OPTIONS,
  SIDES,
  strikesBlow,
  whyImpossible,
  type Action,
  type BattleSide,
  type Declaration,
} from "../../rules/battle/declaration";
import { isOut, stateOf, weaponOrMove } from "../../rules/exchange/fighter";
import type { Enlisted } from "../../services/battle/roster";
import { conditionViews, type ConditionView } from "../conditions/condition-view";
import { inNameOrder, sideName } from "./ending-view";
import { isShown } from "./orders";

export const ACTION_ICONS: Record<Action, string> = {
  attack: "fa-hand-fist",
  clash: "fa-arrows-left-right-to-line",
  defend: "fa-shield-halved",
  other: "fa-comment",
};

/** The band knows its own. An NPC's boxes and Passion are for those who may read its sheet. */
const isOpenBook = ({ fighter, actor }: Enlisted): boolean =>
  fighter.isPlayers || actor.testUserPermission(game.user, "OBSERVER");

export const knowsDeclarationOf = ({ fighter, actor }: Enlisted): boolean =>
  fighter.isPlayers || actor.isOwner || setting("openDeclarations");

export const nameOf = ({ face, fighter, actor }: Enlisted): string =>
  actor.isOwner ? face.name : fighter.appearance.name;

interface DeclarationView {
  icon: string;
  text: string;
  /** All of it, for a tooltip and a screen reader. */
  sentence: string;
  isMissing?: boolean;
  isImpossible?: boolean;
}

function blowView({ fighter }: Enlisted, declaration: Declaration, target: Enlisted): DeclarationView {
  const { action, weaponId, options, modifier, finish } = declaration;
  const { name: weapon, move } = weaponOrMove(fighter, weaponId) ?? fighter.bareHands;
  const extras = [
    ...DECLARED_OPTIONS.filter((option) => options[option]).map((option) => t(`Source.${option}`)),
    ...(finish ? [t("Board.finish")] : []),
    ...(modifier ? [t("Board.modified", { modifier: signed(modifier) })] : []),
  ];
  const name = nameOf(target);
  const sentence = t(move ? "Board.uses" : action === "clash" ? "Board.clashesWith" : "Board.attacks", {
    name,
    weapon,
  });
  return {
    icon: move ? "fa-wand-sparkles" : ACTION_ICONS[action],
    text: listWords([name, ...extras]),
    sentence: listWords([sentence, ...extras]),
  };
}

function declarationView(one: Enlisted, byId: Map<string, Enlisted>): DeclarationView {
  const { fighter, declaration } = one;
  if (!declaration && game.user.isGM && isLocked(one.combatant)) {
    return { icon: "fa-lock", text: t("Board.locked"), sentence: t("Board.lockedHint"), isImpossible: true };
  }
  if (!declaration) {
    return {
      icon: "fa-hourglass-half",
      text: t("Board.undeclared"),
      sentence: t("Board.undeclaredHint"),
      isMissing: true,
    };
  }
  const target = byId.get(declaration.target);
  const reason = worded(whyImpossible(fighter, declaration, target?.fighter));
  if (reason) {
    const sentence = t("Board.impossibleHint", { reason });
    return { icon: "fa-triangle-exclamation", text: t("Board.impossible"), sentence, isImpossible: true };
  }
  if (target && strikesBlow(declaration)) return blowView(one, declaration, target);
  const { action, defense, note } = declaration;
  const text =
    action === "other" ? note || t("Action.other") : t(defense === "best" ? "Action.defend" : `Defense.${defense}`);
  return { icon: ACTION_ICONS[action], text, sentence: text };
}

export interface FighterView {
  id: string;
  /** A long name is cut short, and the number at its end is not. */
  name: string;
  number: string;
  img: string;
  isHidden: boolean;
  isOut: boolean;
  wound: { tone: string; word: string } | null;
  passion: { points: number } | null;
  conditions: ConditionView[];
  declaration: DeclarationView | null;
  /** What a click on the row does. */
  click: "select" | "aim" | null;
  /** The label of a button that aims the selected fighters here, where a click on the row would select. */
  aim: string | null;
  isSelected: boolean;
  /** The selected fighters strike here. */
  isTarget: boolean;
}

function woundView(one: Enlisted): FighterView["wound"] {
  const state = stateOf(one.fighter);
  if (!state) return null;
  const count = one.fighter.health.wounds.scratch;
  const isCounted = state === "scratch" && count > 1 && isOpenBook(one);
  return { tone: state, word: isCounted ? t("Board.scratches", { count }) : t(`Outcome.${state}`) };
}

export interface Viewer {
  selected: Enlisted[];
  /** The ids that the selected fighters strike at. */
  targets: string[];
  isAiming: boolean;
  /** The selected fighters have declared a move that is aimed at their own side. */
  isHelping: boolean;
}

function fighterView(one: Enlisted, byId: Map<string, Enlisted>, viewer: Viewer): FighterView {
  const { id, actor, fighter, side, face } = one;
  const { selected, targets, isAiming, isHelping } = viewer;
  const name = nameOf(one);
  const isInReach =
    selected.some((other) => (other.side === side) === isHelping && !isOut(other.fighter)) &&
    stateOf(fighter) !== "killed";
  const click = isInReach && (isAiming || !actor.isOwner) ? "aim" : actor.isOwner ? "select" : null;
  const hasPassion = isOpenBook(one) && (actor.type === "chosen" || actor.items.some(({ type }) => type === "passion"));
  const number = / \d+$/.exec(name)?.[0] ?? "";
  return {
    id,
    name: name.slice(0, name.length - number.length),
    number,
    img: face.img,
    isHidden: fighter.appearance.hidden,
    isOut: isOut(fighter),
    wound: woundView(one),
    conditions: conditionViews(actor),
    passion: hasPassion ? { points: actor.system.passionPoints.value } : null,
    declaration: !isOut(fighter) && knowsDeclarationOf(one) ? declarationView(one, byId) : null,
    click,
    aim:
      isInReach && actor.isOwner
        ? t(isHelping ? "Board.useOn" : isOut(fighter) ? "Board.finishOff" : "Board.aimAt", { name })
        : null,
    isSelected: selected.includes(one),
    isTarget: targets.includes(id),
  };
}

/** Tokens of one actor are alike. Only their owner is told, since a disguise may be what sets them apart. */
export const groupOf = ({ actor, side, id }: Enlisted): string => (actor.isOwner ? `${side}-${actor.id}` : id);

interface NamesakesView {
  key: string;
  /** Only a group of several has a heading. */
  heading: { text: string; isSelected: boolean } | null;
  fighters: FighterView[];
}

export interface SideView {
  side: BattleSide;
  name: string;
  standing: string;
  groups: NamesakesView[];
}

export function sideViews(roster: Enlisted[], viewer: Viewer): SideView[] {
  const byId = new Map(roster.map((one) => [one.id, one]));
  const shown = roster.filter(isShown).sort((a, b) => inNameOrder(nameOf(a), nameOf(b)));
  const groupView = ([key, members]: [string, Enlisted[]]): NamesakesView => {
    const count = members.length;
    const text = t("Board.group", { name: game.actors.get(members[0]!.actor.id ?? "")?.name ?? "", count });
    return {
      key,
      heading: count > 1 ? { text, isSelected: members.every((one) => viewer.selected.includes(one)) } : null,
      fighters: members.map((one) => fighterView(one, byId, viewer)),
    };
  };
  return SIDES.map((side) => {
    const members = shown.filter((one) => one.side === side);
    const standing = members.filter(({ fighter }) => !isOut(fighter)).length;
    return {
      side,
      name: sideName(side),
      standing: t("Board.standing", { standing, count: members.length }),
      groups: [...Map.groupBy(members, groupOf)].map(groupView),
    };
  });
}
