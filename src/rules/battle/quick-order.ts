// What one click on a weapon or a move declares, away from the board.
import { isOut } from "../exchange/fighter";
import { isFriendly } from "../exchange/moves";
import { isMelee, type Weapon } from "../exchange/weapons";
import {
  DEFEND,
  mostTargets,
  openSlots,
  ordersOf,
  strikesBlow,
  takesWholeRound,
  targetsOf,
  type Declaration,
  type Entrant,
} from "./declaration";
import { changed } from "./edit-declaration";

/** The first slot that is free. With all of them taken, it is the one after `last`, so that clicks replace each in turn. */
export function slotForClick(entrant: Entrant, last = -1): number {
  const { fighter, declaration } = entrant;
  if (takesWholeRound(declaration)) return 0;
  return openSlots(entrant)[0] ?? (last + 1) % Math.max(1, fighter.actions - fighter.round.struck);
}

/**
 * Whom the click aims at: those of `targeted` who fit the weapon, or else a standing target, or else the only foe.
 * A mark left on a friend or on the fallen does not fit a blow. `known` are all whom the user may aim at.
 */
function targetsForClick(own: Entrant, slot: number, weapon: Weapon, targeted: string[], known: Entrant[]): string[] {
  if (weapon.move?.aim === "self") return [own.id];
  const helps = isFriendly(weapon);
  const fits = ({ side, fighter }: Entrant): boolean =>
    helps ? side === own.side && fighter.fate !== "fled" && !fighter.health.dead : side !== own.side && !isOut(fighter);
  const fitting = known.filter(fits).map(({ id }) => id);
  const slots = ordersOf(own);
  const aimsOf = (order: Declaration | null | undefined): string[] =>
    order && strikesBlow(order) ? targetsOf(order) : [];
  const choices = [targeted, ...[slots[slot], ...slots.toReversed()].map(aimsOf)];
  const chosen = choices.map((ids) => ids.filter((id) => fitting.includes(id))).find((ids) => ids.length);
  return chosen ?? (!helps && fitting.length === 1 ? fitting : []);
}

/** The declaration for this slot, with what still fits of the one that it replaces. Its target is blank if none is plain. */
export function clickedOrder(
  own: Entrant,
  slot: number,
  weapon: Weapon,
  targeted: string[],
  known: Entrant[],
): Declaration {
  const before = ordersOf(own)[slot] ?? null;
  const action = before?.action === "clash" && isMelee(weapon) && !weapon.move ? "clash" : "attack";
  const most = mostTargets(own.fighter, { ...DEFEND, action, weaponId: weapon.id });
  const targets = targetsForClick(own, slot, weapon, targeted, known).slice(0, most);
  const [target = "", ...also] = targets;
  const order = changed(own.fighter, before, { action, weaponId: weapon.id, target });
  const options = { ...order.options };
  if (targets.some((id) => own.met?.includes(id))) delete options.charge;
  return { ...order, target, also, options, finish: order.finish && before?.target === target };
}
