// Using a move, and writing one down.
import type { Figure } from "../../data/actor/appearance";
import { moveRowsOf, wholeMove, type MoveRow } from "../../data/item/move-schema";
import { refuse, refuseIf, requireOptions, requireOwner, worded } from "../../host/refusal";
import type { TickedOptions } from "../../rules/exchange/attack";
import { whyCannotWield } from "../../rules/exchange/draft";
import { weaponOrMove } from "../../rules/exchange/fighter";
import { nextOrder } from "../../rules/log";
import type { RollChoices } from "../../rules/rolls/plan";
import { requireMoveId } from "../moves/moves";
import { requireControl } from "../rolls/rolls";
import { attackWith } from "./attack";
import { fighterOf } from "./fighters";

export interface MoveOptions extends RollChoices, TickedOptions {
  /** Its key or name, where the Item has several. */
  move?: string;
  /** Left out, they are the user's targets, or the owner for a move on oneself. */
  targets?: Figure[];
  /** As for `attack`. */
  quick?: boolean;
}

/** Uses a move of an ability, a weapon or an artifact, and gives its card. A refusal spends nothing. */
export async function useMove(item: Item, options: MoveOptions = {}): Promise<ChatMessage> {
  if (!(item instanceof Item)) refuse("noItem");
  const attacker = item.actor ?? refuse("moveNeedsOwner", { name: item.name });
  requireControl(attacker);
  const { move, targets, ...choices } = requireOptions(options);
  const fighter = fighterOf(attacker);
  const weapon = weaponOrMove(fighter, requireMoveId(attacker, item, move)) ?? refuse("noItem");
  refuseIf(worded(whyCannotWield(fighter, weapon)));
  const usual = weapon.move?.aim === "self" ? [attacker] : [...game.user.targets].map(({ document }) => document);
  return attackWith(weapon.id, { ...choices, attacker, targets: targets ?? usual });
}

/** Adds a move to an ability, a weapon or an artifact, and gives its key. */
export async function addMove(item: Item, move: Partial<MoveRow> = {}): Promise<string> {
  if (!(item instanceof Item)) refuse("noItem");
  requireOwner(item);
  const rows = moveRowsOf(item) ?? refuse("holdsNoMoves", { name: item.name });
  const key = foundry.utils.randomID();
  await item.update({ [`system.moves.${key}`]: wholeMove({ ...requireOptions(move), order: nextOrder(rows) }) });
  return moveRowsOf(item)?.[key] ? key : refuse("moveNotSaved");
}
