// A declaration in a few words, for a fighter's row or pip.
import { isLocked } from "../../data/combat/declared";
import { ladderWord, listWords, signed, t } from "../../host/i18n";
import { worded } from "../../host/refusal";
import { actionRules, type Action } from "../../rules/battle/actions";
import {
  DECLARED_OPTIONS,
  openSlots,
  ordersOf,
  strikesBlow,
  targetsOf,
  type Declaration,
} from "../../rules/battle/declaration";
import { whyRefused } from "../../rules/battle/legality";
import { isReadying } from "../../rules/battle/odds";
import { isOut, weaponOrMove, type Fighter } from "../../rules/exchange/fighter";
import { groundAdvice } from "../../services/battle/ground";
import type { Enlisted } from "../../services/battle/roster";
import { nameOf } from "./board-knowledge";

/** A row names this many targets, and counts any more. */
const TARGETS_NAMED = 4;

export const ACTION_ICONS: Record<Action, string> = {
  attack: "fa-hand-fist",
  clash: "fa-arrows-left-right-to-line",
  defend: "fa-shield-halved",
  guard: "fa-user-shield",
  flee: "fa-person-running",
  yield: "fa-flag",
  other: "fa-comment",
};

export interface DeclarationView {
  icon: string;
  /** In a word or two, by which a folded row counts it. */
  kind: string;
  /** Whom a blow is aimed at. */
  whom?: string;
  text: string;
  /** All of it, for a tooltip and a screen reader. */
  sentence: string;
  /** What the map says against it. */
  warning?: string | null;
  isMissing?: boolean;
  isImpossible?: boolean;
}

export const impossibleWords = ({ actions }: Fighter, reason: string): string =>
  t(actions > 1 ? "Board.actionLost" : "Board.impossibleHint", { reason });

function blowView(one: Enlisted, slot: number, declaration: Declaration, targets: Enlisted[]): DeclarationView {
  const { action, weaponId, options, modifier, finish } = declaration;
  const { name: weapon, move } = weaponOrMove(one.fighter, weaponId) ?? one.fighter.bareHands;
  const extras = [
    ...DECLARED_OPTIONS.filter((option) => options[option]).map((option) => t(`Source.${option}`)),
    finish && t("Board.finish"),
    modifier && t("Board.modified", { modifier: signed(modifier) }),
  ];
  const name = listWords(targets.map(nameOf));
  const windsUp = isReadying(one, slot);
  const verb = windsUp ? "readiesFor" : move ? "uses" : action === "clash" ? "clashesWith" : "attacks";
  const whom = targets.length > TARGETS_NAMED ? t("Board.targetCount", { count: targets.length }) : name;
  return {
    icon: move ? "fa-wand-sparkles" : ACTION_ICONS[action],
    kind: t(`Action.${action}`),
    whom,
    text: listWords([windsUp ? t("Board.readies", { weapon }) : whom, ...extras]),
    sentence: listWords([t(`Board.${verb}`, { name, weapon }), ...extras]),
    warning: groundAdvice(one, declaration, targets[0])?.warning,
  };
}

function plainWords({ action, defense, note, trait, difficulty }: Declaration, targets: Enlisted[]): string {
  const { aimsAt, rollsTrait, engages } = actionRules(action);
  const word = t(`Action.${action}`);
  if (aimsAt) return t("Board.aimedAt", { action: word, name: listWords(targets.map(nameOf)) });
  if (rollsTrait && trait) return t("Board.tries", { note: note || word, trait, difficulty: ladderWord(difficulty) });
  if (rollsTrait) return note || word;
  return engages || defense === "best" ? word : t(`Defense.${defense}`);
}

export function declarationView(one: Enlisted, slot: number, byId: Map<string, Enlisted>): DeclarationView {
  const declaration = ordersOf(one)[slot];
  if (!declaration && game.user.isGM && isLocked(one.combatant)) {
    const text = t("Board.locked");
    return { icon: "fa-lock", kind: text, text, sentence: t("Board.lockedHint"), isImpossible: true };
  }
  if (!declaration) {
    const text = t("Board.undeclared");
    return { icon: "fa-hourglass-half", kind: text, text, sentence: t("Board.undeclaredHint"), isMissing: true };
  }
  const reason = worded(whyRefused(one, slot, byId));
  if (reason) {
    const [text, sentence] = [t("Board.impossible"), impossibleWords(one.fighter, reason)];
    return { icon: "fa-triangle-exclamation", kind: text, text, sentence, isImpossible: true };
  }
  const targets = targetsOf(declaration).flatMap((id) => byId.get(id) ?? []);
  if (strikesBlow(declaration)) return blowView(one, slot, declaration, targets);
  const text = plainWords(declaration, targets);
  return { icon: ACTION_ICONS[declaration.action], kind: t(`Action.${declaration.action}`), text, sentence: text };
}

/** One for each action that they have declared, or still could. */
export function declarationViews(one: Enlisted, byId: Map<string, Enlisted>): DeclarationView[] {
  if (isOut(one.fighter) || one.isAmbushed) return [];
  const open = openSlots(one);
  return ordersOf(one).flatMap((order, slot) => (order || open.includes(slot) ? declarationView(one, slot, byId) : []));
}
