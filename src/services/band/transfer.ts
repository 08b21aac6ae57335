// The writes that carry Items from some actors to another. The receiver is written first, so nothing is ever lost. Each
// write leaves a receipt on its Item, so that one that is run again finds what is done, and nothing is doubled.
import type { Write } from "../../host/commands/command";
import { isRequestOpen } from "../../host/commands/requests";
import { SYSTEM_ID } from "../../host/system";
import { arrivals } from "../../rules/band/stacks";
import type { Arrival } from "../../rules/band/stacks";
import { sum } from "../../rules/numbers";
import { safeTogether } from "../health/statuses";
import { findItem, isCounted, quantityOf, stackOf } from "./goods";

/** So many of the Item with this uuid. */
export interface Lot {
  uuid: string;
  count: number;
}

export interface Transfer {
  /** The id of its request. */
  step: string;
  receiver: Actor;
  lots: Lot[];
}

const receipt = (step: string, uuid: string): string => `${step} ${uuid}`;

export function receiptsOn(item: Item): string[] {
  const receipts = item.getFlag(SYSTEM_ID, "receipts");
  return Array.isArray(receipts) ? receipts.map(String) : [];
}

/** A receipt is kept only while its request could still be run again. */
const withReceipts = (item: Item, step: string, uuids: string[]): string[] => [
  ...receiptsOn(item).filter((one) => isRequestOpen(one.split(" ")[0] ?? "")),
  ...uuids.map((uuid) => receipt(step, uuid)),
];

/** The lots of this transfer that this Item has taken in, or for a giver's Item given up. */
export const lotsOn = (item: Item, { step, lots }: Transfer): Lot[] =>
  lots.filter(({ uuid }) => receiptsOn(item).includes(receipt(step, uuid)));

const arrivedLots = (transfer: Transfer): Lot[] =>
  transfer.receiver.items.contents.flatMap((item) => lotsOn(item, transfer));

/** The lots that their givers still have. */
function unsentLots(transfer: Transfer): (Lot & { item: Item })[] {
  return transfer.lots.flatMap((lot) => {
    const item = findItem(lot.uuid);
    return item && !receiptsOn(item).includes(receipt(transfer.step, lot.uuid)) ? [{ ...lot, item }] : [];
  });
}

export const hasBegun = (transfer: Transfer): boolean =>
  arrivedLots(transfer).length > 0 ||
  transfer.lots.some(({ uuid }) => {
    const item = findItem(uuid);
    return !!item && lotsOn(item, transfer).length > 0;
  });

/** It arrives put away: not in hand, not worn, and not lying on any field. */
function newStack(model: Item, step: string, { from, count, cattle }: Arrival): Item.CreateData {
  const data = model.toObject();
  const system = {
    ...(isCounted(model) && { quantity: count }),
    ...("equipped" in data.system && { equipped: false }),
    ...("thrown" in data.system && { thrown: 0 }),
  };
  const flags = { [SYSTEM_ID]: { cattle, receipts: from.map((uuid) => receipt(step, uuid)) } };
  foundry.utils.mergeObject(data, { system, flags });
  return { ...data, _id: null, sort: 0 };
}

function receivingWrites(transfer: Transfer): Write[] {
  const { receiver, step } = transfer;
  const arrived = arrivedLots(transfer).map(({ uuid }) => uuid);
  const due = unsentLots(transfer).filter(
    ({ uuid, count, item }) => !arrived.includes(uuid) && count <= quantityOf(item),
  );
  if (!due.length) return [];
  const planned = arrivals({
    held: receiver.items.map((item) => stackOf(item)),
    incoming: due.map(({ item, count }) => stackOf(item, count)),
  });
  const updates = planned.flatMap(({ into, from, count, cattle }) => {
    const item = findItem(into ?? "");
    if (!item) return [];
    const flags = { [SYSTEM_ID]: { cattle, receipts: withReceipts(item, step, from) } };
    return [{ _id: item.id, system: { quantity: count }, flags }];
  });
  const creations = planned.flatMap((arrival) => {
    const model = arrival.into ? null : findItem(arrival.from[0] ?? "");
    return model ? [newStack(model, step, arrival)] : [];
  });
  return safeTogether(receiver, [
    ...(updates.length ? [() => receiver.updateEmbeddedDocuments("Item", updates)] : []),
    ...(creations.length ? [() => receiver.createEmbeddedDocuments("Item", creations)] : []),
  ]);
}

interface Reduction {
  item: Item;
  count: number;
  /** What it is left with, unless it is used up. */
  receipts: string[];
}

/** Takes so many from each Item, and deletes those of which none are left. */
function reducingWrites(reductions: Reduction[]): Write[] {
  return [...new Set(reductions.flatMap(({ item }) => item.actor ?? []))].flatMap((actor) => {
    const own = reductions.filter(({ item }) => item.actor === actor);
    const emptied = own.filter(({ item, count }) => count >= quantityOf(item)).map(({ item }) => item.id ?? "");
    const updates = own
      .filter(({ item }) => !emptied.includes(item.id ?? ""))
      .map(({ item, count, receipts }) => ({
        _id: item.id,
        system: { quantity: quantityOf(item) - count },
        flags: { [SYSTEM_ID]: { receipts } },
      }));
    return safeTogether(actor, [
      ...(updates.length ? [() => actor.updateEmbeddedDocuments("Item", updates)] : []),
      ...(emptied.length ? [() => actor.deleteEmbeddedDocuments("Item", emptied)] : []),
    ]);
  });
}

/** The lots that are with both the receiver and their giver. */
function lotsInBothHands(transfer: Transfer): (Lot & { item: Item })[] {
  const arrived = arrivedLots(transfer).map(({ uuid }) => uuid);
  return unsentLots(transfer).filter(({ uuid }) => arrived.includes(uuid));
}

/** The writes that come next. It gives none once everything has changed hands. */
export function transferWrites(transfer: Transfer): Write[] {
  const receiving = receivingWrites(transfer);
  if (receiving.length) return receiving;
  return reducingWrites(
    lotsInBothHands(transfer).map(({ uuid, item, count }) => ({
      item,
      count,
      receipts: withReceipts(item, transfer.step, [uuid]),
    })),
  );
}

/** Takes back from the receiver whatever its giver would not give up, as when a module forbids the deletion. */
export function reversalWrites(transfer: Transfer): Write[] {
  const doubled = { ...transfer, lots: lotsInBothHands(transfer) };
  return reducingWrites(
    transfer.receiver.items.contents.flatMap((item) => {
      const lots = lotsOn(item, doubled);
      const voided = lots.map(({ uuid }) => receipt(transfer.step, uuid));
      const receipts = receiptsOn(item).filter((one) => !voided.includes(one));
      return lots.length ? [{ item, count: sum(lots.map(({ count }) => count)), receipts }] : [];
    }),
  );
}
