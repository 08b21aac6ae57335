// A declaration in a few words, for a fighter's row or pip.
import { isLocked } from "../../data/combat/declared";
import { listWords, signed, t } from "../../host/i18n";
import { worded } from "../../host/refusal";
import type { Action } from "../../rules/battle/actions";
import { DECLARED_OPTIONS, strikesBlow, type Declaration } from "../../rules/battle/declaration";
import { whyImpossible } from "../../rules/battle/legality";
import { weaponOrMove } from "../../rules/exchange/fighter";
import type { Enlisted } from "../../services/battle/roster";
import { nameOf } from "./board-knowledge";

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
    kind: t(`Action.${action}`),
    text: listWords([name, ...extras]),
    sentence: listWords([sentence, ...extras]),
  };
}

export function declarationView(one: Enlisted, byId: Map<string, Enlisted>): DeclarationView {
  const { fighter, declaration } = one;
  if (!declaration && game.user.isGM && isLocked(one.combatant)) {
    const text = t("Board.locked");
    return { icon: "fa-lock", kind: text, text, sentence: t("Board.lockedHint"), isImpossible: true };
  }
  if (!declaration) {
    const text = t("Board.undeclared");
    return { icon: "fa-hourglass-half", kind: text, text, sentence: t("Board.undeclaredHint"), isMissing: true };
  }
  const target = byId.get(declaration.target);
  const reason = worded(whyImpossible(fighter, declaration, target?.fighter));
  if (reason) {
    const sentence = t("Board.impossibleHint", { reason });
    const text = t("Board.impossible");
    return { icon: "fa-triangle-exclamation", kind: text, text, sentence, isImpossible: true };
  }
  if (target && strikesBlow(declaration)) return blowView(one, declaration, target);
  const { action, defense, note } = declaration;
  const text =
    action === "other" ? note || t("Action.other") : t(defense === "best" ? "Action.defend" : `Defense.${defense}`);
  return { icon: ACTION_ICONS[action], kind: t(`Action.${action}`), text, sentence: text };
}
