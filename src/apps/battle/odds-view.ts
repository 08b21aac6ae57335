// The odds of a declared blow, as the board's panel of orders shows them.
import { counted, ladderWord, listWords, percent, t } from "../../host/i18n";
import { worded } from "../../host/refusal";
import { actionRules } from "../../rules/battle/actions";
import { ordersOf, strikesBlow } from "../../rules/battle/declaration";
import { withoutImpossible } from "../../rules/battle/legality";
import { blowLevel, blowOdds, isReadying, type BlowOdds } from "../../rules/battle/odds";
import { headcount, weaponOrMove } from "../../rules/exchange/fighter";
import { whyPointless } from "../../rules/exchange/moves";
import type { Enlisted } from "../../services/battle/roster";
import { knowsFiguresOf, rulings } from "../../services/exchange/fighters";
import { oddsView, type OddsSegment } from "../rolls/roll-view";
import { knowsDeclarationOf, nameOf } from "./board-knowledge";
import { isShown } from "./orders";

interface OddsLine {
  caption: string;
  segments: OddsSegment[];
  chances: string;
  /** Every outcome with its chance. */
  details: string;
}

export interface BlowOddsView {
  odds: OddsLine[];
  /** What the odds are of, or why there are none. */
  noOdds: string | null;
}

function captionOf({ answer }: BlowOdds, isOneOfSeveral: boolean): string {
  const isGuess = isOneOfSeveral && (answer === "attack" || answer === "clash" || answer === "defend");
  return isGuess ? t(`IfTarget.${answer}`) : t(`Target.${answer}`);
}

function oddsLine(one: BlowOdds, isOneOfSeveral: boolean, isAtTroop: boolean): OddsLine {
  const { odds, harmless, unhurt, felled } = one;
  const segments = oddsView(odds, harmless);
  const wounding = { wound: percent(1 - unhurt), fell: percent(felled) };
  return {
    caption: captionOf(one, isOneOfSeveral),
    segments,
    chances: harmless
      ? t("Board.succeeds", { chance: percent(1 - odds.miss) })
      : t(isAtTroop && one.answer !== "guard" ? "Odds.atTroop" : "Board.chances", wounding),
    details: listWords(segments.map(({ label, chance }) => `${label} ${percent(chance)}`)),
  };
}

/** `attacker` has in this slot the declaration that is being drafted, which the rules allow. */
export function blowOddsView(attacker: Enlisted, slot: number, roster: Enlisted[]): BlowOddsView {
  const declaration = ordersOf(attacker)[slot];
  // Whoever has a declaration that has become impossible is taken as one who has yet to declare.
  const possible = withoutImpossible(roster);
  const target = declaration && strikesBlow(declaration) && possible.find(({ id }) => id === declaration.target);
  if (!target || target.fighter.appearance.hidden || isReadying(attacker, slot)) return { odds: [], noOdds: null };

  const weapon = weaponOrMove(attacker.fighter, declaration.weaponId);
  const pointless = weapon && !declaration.also.length && worded(whyPointless(weapon, [target.fighter]));
  if (pointless) return { odds: [], noOdds: t("Move.mayBePointless", { reason: pointless }) };
  if (weapon?.move?.isCertain) return { odds: [], noOdds: t("Move.noRoll") };

  const knowsFigures = ({ fighter }: Enlisted): boolean => knowsFiguresOf(fighter.appearance);
  const isGuard = ({ id, declaration: order }: Enlisted): boolean =>
    id !== attacker.id && order?.target === target.id && !!actionRules(order.action).takesBlows;
  const guards = possible.filter((one) => isGuard(one) && isShown(one) && knowsDeclarationOf(one));
  const knows = {
    figures: knowsFigures(target),
    declaration: knowsDeclarationOf(target),
    guards: guards.map((guard) => ({ guard, figures: knowsFigures(guard) })),
  };
  const striker = { ...attacker, declaration };
  const all = blowOdds(striker, target, knows, rulings());
  if (!all.length) {
    return { odds: [], noOdds: t("Odds.onlyLevel", { level: ladderWord(blowLevel(striker, target, rulings())) }) };
  }
  const blows = headcount(attacker.fighter);
  const notes = [
    blows > 1 && counted("Odds.eachOf", blows),
    declaration.also.length > 0 && t("Odds.firstTarget", { name: nameOf(target) }),
  ];
  return {
    odds: all.map((one) => oddsLine(one, all.length > 1, headcount(target.fighter) > 1)),
    noOdds: notes.filter(Boolean).join(" ") || null,
  };
}
