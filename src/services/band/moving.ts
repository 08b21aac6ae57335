// Moving Items between actors: a gift, a share of the hoard, or the spoils of a fight.
import { appearanceOf, publicName } from "../../data/actor/appearance";
import { isBand } from "../../data/actor/band";
import { carryOut } from "../../host/commands/command";
import type { Asker, Handling, Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/request-model";
import { defineCommand } from "../../host/commands/requests";
import { refuse, refuseIf, requireGM, requireOptions } from "../../host/refusal";
import { findActor, isCharacter } from "../../host/system";
import { requireCounts } from "../../rules/errors";
import { sum } from "../../rules/numbers";
import { inTurn, refuseSecond } from "../character/entries";
import { abilityKindsOf, whyAbilitiesRefused } from "../character/limits";
import { linkWeaponSkills } from "../character/weapon-skill";
import { give } from "../crafting/giving";
import { designOf, whySpokenFor } from "../crafting/find-designs";
import { atHand, findItem, isMovable, quantityOf, requireMayMove } from "./goods";
import { hasBegun, lotsOn, receiptsOn, reversalWrites, transferWrites } from "./transfer";
import type { Lot, Transfer } from "./transfer";

interface Move {
  /** The uuids of the receiver, and of the giver unless it is spoils. */
  to: string;
  from: string | null;
  lots: Lot[];
  /** With no GM online, its asker owned both ends and moved it at once. A GM's tab only finishes what was cut off. */
  wasAlone: boolean;
}

export function requireReceiver(value: unknown): Actor {
  return (isCharacter(value) || isBand(value)) && !value.pack && findActor(value.uuid) ? value : refuse("noReceiver");
}

const ownsBothEnds = ({ from, to }: Pick<Move, "from" | "to">, user: User): boolean =>
  [from, to].every((uuid) => findActor(uuid)?.testUserPermission(user, "OWNER"));

function transferOf({ to, lots }: Move, { id }: Asker): Transfer | null {
  const receiver = findActor(to);
  return receiver && { step: id, receiver, lots };
}

function requireLot({ uuid, count }: Lot, { from, to }: Move): void {
  const receiver = requireReceiver(findActor(to));
  const item = findItem(uuid) ?? refuse("goodsGone");
  if (!isMovable(item) || designOf(item) || (from && item.actor?.uuid !== from))
    refuse("notGoods", { name: item.name });
  if (item.actor === receiver) refuse("alreadyTheirs", { name: publicName(receiver), item: item.name });
  // A project would lose the component without its crafter knowing. The fallen have no such claim.
  if (from && item.type === "component") refuseIf(whySpokenFor(item));
  // Whoever takes spoils also gathers what was thrown.
  const stock = from ? atHand(item) : quantityOf(item);
  if (!stock) refuse("noneAtHand", { name: item.name });
  if (count > stock) refuse("tooFewAtHand", { name: item.name, count, stock });
  if (isBand(receiver)) return;
  refuseSecond(receiver, item.type, item.name);
  refuseIf(whyAbilitiesRefused(receiver, abilityKindsOf([...receiver.items, item])));
}

/** Someone who moves their own things, as the GM always does, has nobody to tell. Spoils are told to everyone. */
function newsWrites(move: Move, transfer: Transfer, { user }: Asker): Write[] {
  const _id = cardIdFor(transfer.step);
  if (game.messages.has(_id) || move.wasAlone || ownsBothEnds(move, user)) return [];
  const goods = transfer.receiver.items.contents.flatMap((item) => {
    const count = sum(lotsOn(item, transfer).map((lot) => lot.count));
    return count ? [{ name: item.name, img: item.img ?? "", count }] : [];
  });
  const giver = findActor(move.from);
  const system = { goods, giver: giver && appearanceOf(giver), receiver: appearanceOf(transfer.receiver) };
  const card = { _id, type: "goods" as const, author: user.id, system };
  return goods.length ? [() => ChatMessage.create(card, { keepId: true })] : [];
}

const MOVING: Handling<Move> = {
  authorise({ from, lots }, user) {
    if (!from) requireGM(user);
    if (new Set(lots.map(({ uuid }) => uuid)).size < lots.length) refuse("goodsGone");
    for (const { uuid, count } of lots) {
      requireCounts({ count }, 1);
      const item = findItem(uuid);
      if (item) requireMayMove(item, user);
      if (item && !isMovable(item)) refuse("notGoods", { name: item.name });
    }
  },
  commit(move, asker) {
    const transfer = transferOf(move, asker);
    const isUnderWay = transfer ? hasBegun(transfer) : false;
    const isLongDone = move.wasAlone && !move.lots.some(({ uuid }) => findItem(uuid));
    if (!isUnderWay && !isLongDone) for (const lot of move.lots) requireLot(lot, move);
    return [];
  },
  followUp(move, asker) {
    const transfer = transferOf(move, asker);
    if (!transfer) return [];
    const writes = transferWrites(transfer);
    return writes.length ? writes : newsWrites(move, transfer, asker);
  },
  cleanUp(move, asker) {
    const transfer = transferOf(move, asker);
    return transfer ? reversalWrites(transfer) : [];
  },
};

/** It names each Item's last move, so that a double click is one move, and a later one is another. */
function stateOf({ uuid, count }: Lot): string {
  const item = findItem(uuid);
  return `${uuid} ${count} ${item && receiptsOn(item).at(-1)}`;
}

const requestMove = defineCommand<Omit<Move, "wasAlone">, Move>("moveItems", {
  ...MOVING,
  subject: ({ to, lots }) => `move ${to} ${lots.map(stateOf).join(" ")}`,
  prepare(asked) {
    const move = { ...asked, wasAlone: !game.users.activeGM && ownsBothEnds(asked, game.user) };
    MOVING.authorise(move, game.user);
    for (const lot of move.lots) requireLot(lot, move);
    return move;
  },
  isDoneWhileQueued: ({ wasAlone }) => wasAlone,
  whileQueued: async (move, asker) => (move.wasAlone ? carryOut(MOVING, move, asker) : undefined),
});

/** Gives a receiver that this user owns the skills for the weapons that have reached it. */
async function linkSkills(receiver: Actor, moved: Item[]): Promise<void> {
  const arrived = moved.filter(({ name, type }) =>
    receiver.items.some((one) => one.name === name && one.type === type),
  );
  if (receiver.isOwner) await inTurn(() => linkWeaponSkills(receiver, arrived));
}

/** Moves an Item, or `count` of a stack, to a character or to a band's hoard. It arrives put away. */
export async function moveItem(item: Item, receiver: Actor, options: { count?: number } = {}): Promise<void> {
  if (!(item instanceof Item)) refuse("noItem");
  const { count = Math.max(1, atHand(item)) } = requireOptions(options);
  const to = requireReceiver(receiver).uuid ?? "";
  if (designOf(item)) await give(item, receiver);
  else if (!isMovable(item)) refuse("notGoods", { name: item.name });
  else await requestMove({ to, from: item.actor?.uuid ?? "", lots: [{ uuid: item.uuid ?? "", count }] });
  await linkSkills(receiver, [item]);
}

/** GM only. Moves all of each of these Items, whoever has them, with one card. An artifact gets a card of its own. */
export async function moveAsSpoils(items: Item[], receiver: Actor): Promise<void> {
  const to = requireReceiver(receiver).uuid ?? "";
  const lots = items.flatMap((item) => (designOf(item) ? [] : [{ uuid: item.uuid ?? "", count: quantityOf(item) }]));
  if (lots.length) await requestMove({ to, from: null, lots });
  for (const item of items.filter(designOf)) await give(item, receiver);
  await linkSkills(receiver, items);
}
