// A click on a weapon or a move, on a sheet, the HUD or the hotbar. In a battle it declares, and with Shift it opens the
// dialog of a single exchange. Outside one it starts an exchange, and Shift asks for its dialog or skips it.
import { publicName } from "../../data/actor/appearance";
import { roundIn } from "../../data/combat/flags";
import { counted, listWords, t } from "../../host/i18n";
import { attempt, notify, refuse, requireOptions } from "../../host/refusal";
import { targetsOf, withOrder, type Declaration } from "../../rules/battle/declaration";
import { withoutImpossible } from "../../rules/battle/legality";
import { isReadying } from "../../rules/battle/odds";
import { clickedOrder, slotForClick } from "../../rules/battle/quick-order";
import { forbidIf } from "../../rules/errors";
import { whyCannotWield } from "../../rules/exchange/draft";
import { isOut, weaponOrMove } from "../../rules/exchange/fighter";
import { giveOrders } from "../../services/battle/declarations";
import { groundAdvice, withMapRange } from "../../services/battle/ground";
import { battleWith, currentBattle, enlistedAs, rosterOf, type Enlisted } from "../../services/battle/roster";
import { weaponIdOn } from "../../services/exchange/weapons";
import { requireMoveId } from "../../services/moves/moves";
import { requireControl } from "../../services/rolls/rolls";
import { attackDialog } from "../exchange/attack-dialog";
import { moveDialog } from "../moves/move-dialogs";
import { ownToken, targetedTokens } from "../shared/token-choices";
import { openBoard, shownBoard } from "./board";
import { nameOf } from "./board-knowledge";
import { isShown } from "./orders";

interface Clicked {
  own: Enlisted;
  slot: number;
  declaration: Declaration;
}

/** The slot that this user's last click filled for each fighter, by the round and the Combatant. */
const lastSlots = new Map<string, number>();
const slotKey = (battle: Combat, { id }: Enlisted): string => `${roundIn(battle)} ${id}`;

function declaredWords({ own, slot, declaration }: Clicked, roster: Enlisted[]): string {
  const targets = targetsOf(declaration).flatMap((id) => roster.find((one) => one.id === id) ?? []);
  const { name: weapon, move } = weaponOrMove(own.fighter, declaration.weaponId)!;
  const isReadied = isReadying(withOrder(own, slot, declaration), slot);
  const verb = isReadied ? "readies" : move ? "uses" : declaration.action === "clash" ? "clashes" : "attacks";
  const { actions } = own.fighter;
  return [
    t(`Declared.${verb}`, { name: nameOf(own), weapon, targets: listWords(targets.map(nameOf)) }),
    actions > 1 && t("Declared.slot", { slot: slot + 1, actions }),
    groundAdvice(own, declaration, targets[0])?.warning,
  ]
    .filter(Boolean)
    .join(" ");
}

async function askForTarget(battle: Combat, unaimed: Clicked[]): Promise<void> {
  if (battle !== currentBattle()) refuse("noTarget");
  await openBoard();
  const orders = shownBoard()?.orders ?? refuse("noTarget");
  const [{ own: first, slot, declaration }] = unaimed as [Clicked];
  if (unaimed.length === 1) return orders.beginAiming(first.id, slot, declaration);
  orders.select(
    unaimed.map(({ own }) => own.id),
    slot,
  );
  orders.change((_draft, { id }) => unaimed.find((one) => one.own.id === id)?.declaration ?? {});
}

async function declareNow(battle: Combat, wielded: [Actor, weaponId: string][]): Promise<void> {
  const roster = withoutImpossible(rosterOf(battle));
  const known = roster.filter(isShown);
  const marked = targetedTokens();
  const targeted = marked.flatMap(({ actor }) => known.find((one) => one.actor === actor)?.id ?? []);
  if (marked.length && !targeted.length) refuse("targetOutsideBattle", { name: publicName(marked[0]!) });
  const all = wielded.map(([actor, weaponId]) => ({ own: enlistedAs(roster, actor), weaponId }));
  const standing = all.filter(({ own }) => !isOut(own.fighter));
  const clicks = (standing.length ? standing : all).map(({ own, weaponId }, index): Clicked => {
    const weapon = weaponOrMove(own.fighter, weaponId) ?? refuse("noItem");
    forbidIf(whyCannotWield(own.fighter, weapon));
    const slot = slotForClick(own, lastSlots.get(slotKey(battle, own)));
    // Several attackers take the targets in turn.
    const turn = index % (targeted.length || 1);
    const order = clickedOrder(own, slot, weapon, [...targeted.slice(turn), ...targeted.slice(0, turn)], known);
    return {
      own,
      slot,
      declaration: withMapRange(
        own,
        order,
        known.find(({ id }) => id === order.target),
      ),
    };
  });
  const aimed = clicks.filter(({ declaration }) => declaration.target);
  if (aimed.length) {
    await giveOrders(
      battle,
      aimed.map(({ own, declaration, slot }) => [own, declaration, slot]),
    );
    shownBoard()?.orders.select(
      aimed.map(({ own }) => own.id),
      aimed[0]!.slot,
    );
    notify(aimed.length > 1 ? counted("Declared.several", aimed.length) : declaredWords(aimed[0]!, roster));
  }
  for (const { own, slot } of clicks) lastSlots.set(slotKey(battle, own), slot);
  if (aimed.length < clicks.length)
    await askForTarget(
      battle,
      clicks.filter((one) => !aimed.includes(one)),
    );
}

/** A second click waits for the first, or a great being's would both take one slot. */
const clickQueue = new foundry.utils.Semaphore(1);

/** Declares a weapon or a move for each of these fighters. A blank id is bare hands. */
export const declareWielded = (battle: Combat, wielded: [Actor, weaponId: string][]): Promise<void> =>
  clickQueue.add(() => declareNow(battle, wielded));

/** The fighter that this actor's sheet or macro stands for, and their battle. */
function placeInBattle(owner: Actor | null | undefined): { actor: Actor; battle?: Combat } {
  requireControl(owner);
  const actor = battleWith(owner) ? owner : ownToken(owner);
  return { actor, battle: battleWith(actor) };
}

/** Runs `click`, which gives false if it has shown a refusal of its own. */
async function worked(click: () => Promise<boolean | void>): Promise<boolean> {
  let isDone = false;
  await attempt(async () => void (isDone = (await click()) !== false));
  return isDone;
}

/** Does what a click on a weapon does, or with no weapon, on Unarmed. */
export const clickWeapon = (options: {
  attacker?: Actor | null;
  weapon?: Item | null;
  shift?: boolean;
}): Promise<boolean> =>
  worked(() => {
    const { attacker, weapon, shift } = requireOptions(options);
    const { actor, battle } = placeInBattle(attacker);
    if (!battle || shift) return attackDialog({ attacker, weapon, skip: shift && !battle });
    return declareWielded(battle, [[actor, weaponIdOn(actor, weapon && (actor.items.get(weapon.id ?? "") ?? weapon))]]);
  });

/** Does what a click on a move does. */
export const clickMove = (options: { item?: Item | null; move?: string; shift?: boolean }): Promise<boolean> =>
  worked(() => {
    const { item, move, shift } = requireOptions(options);
    const { actor, battle } = placeInBattle((item ?? refuse("noItem")).actor);
    if (!battle || shift) return moveDialog({ item, move, skip: !shift });
    const own = actor.items.get(item!.id ?? "") ?? refuse("noItem");
    return declareWielded(battle, [[actor, requireMoveId(actor, own, move)]]);
  });
