// Using a move with a choice of targets and modifiers.
import { actorOf, ownViewOf, type Figure } from "../../data/actor/appearance";
import { t } from "../../host/i18n";
import { attempt, refuse, refuseIf, requireOptions, worded } from "../../host/refusal";
import { asMove, whyCannotWield } from "../../rules/exchange/draft";
import { weaponOrMove } from "../../rules/exchange/fighter";
import { isFriendly, whyPointless } from "../../rules/exchange/moves";
import type { Ticks } from "../../rules/rolls/modifiers";
import { fighterOf } from "../../services/exchange/fighters";
import { useMove } from "../../services/exchange/use-move";
import { requireMoveId } from "../../services/moves/moves";
import { requireControl } from "../../services/rolls/rolls";
import { attackView } from "../exchange/attack-view";
import { ask } from "../shared/form-dialog";
import { figureViews, foesFirst, knownFigures, ownToken, picked, picksOf, type Picks } from "../shared/token-choices";
import { targetsFor } from "./move-buttons";

/** Whom a move could be used on: friends first for a friendly one, and foes first for any other. */
function candidatesFor(actor: Actor, isForFriends: boolean): Figure[] {
  const others = foesFirst(knownFigures([actor]), actor);
  const isFriend = (figure: Figure): boolean => actorOf(figure)?.hasPlayerOwner === actor.hasPlayerOwner;
  return isForFriends ? [actor, ...others.filter(isFriend), ...others.filter((one) => !isFriend(one))] : others;
}

/** Opens the dialog for using a move. With `skip`, a move that has targets is used without it. */
export const moveDialog = (options: { item?: Item | null; move?: string; skip?: boolean }): Promise<boolean> =>
  attempt(() => {
    const { item: given, move, skip } = requireOptions(options);
    requireControl((given ?? refuse("noItem")).actor);
    const actor = ownToken(given!.actor!);
    const item = actor.items.get(given!.id ?? "") ?? refuse("noItem");
    const attacker = fighterOf(actor);
    const weapon = weaponOrMove(attacker, requireMoveId(actor, item, move)) ?? refuse("noItem");
    refuseIf(worded(whyCannotWield(attacker, weapon)));
    const aimedAt = targetsFor(actor, weapon);
    if (skip && aimedAt.length) return useMove(item, { move, targets: aimedAt, quick: true });

    const figures = weapon.move?.aim === "self" ? aimedAt : candidatesFor(actor, isFriendly(weapon));
    if (!figures.length) refuse("nobodyToTarget");
    const isAimedAt = (figure: Figure): boolean => aimedAt.some((one) => actorOf(one) === actorOf(figure));
    return ask<{ picks: Picks; modifier: number; ticks: Ticks }>({
      title: t("Attack.title", { name: ownViewOf(actor).name, weapon: weapon.name }),
      confirm: t("Move.use"),
      fields: "moves/use",
      preview: "rolls/preview",
      width: 460,
      values: { picks: picksOf(figures, isAimedAt), modifier: 0, ticks: {} },
      context({ picks, ...choices }) {
        const targets = picked(figures, picks).map(fighterOf);
        const [pointless, isRolled] = [worded(whyPointless(weapon, targets)), !weapon.move?.isCertain];
        return {
          ...attackView([asMove({ attacker, weapon, targets, choices })], false),
          ...(!isRolled && { odds: [], moreOdds: 0, summary: t("Move.noRoll") }),
          ...(pointless && { odds: [], moreOdds: 0, problem: pointless }),
          isRolled,
          figures: figureViews(figures, picks),
        };
      },
      submit: ({ picks, ...choices }) =>
        useMove(item, { ...choices, move, targets: picked(figures, picks), quick: true }),
    });
  });
