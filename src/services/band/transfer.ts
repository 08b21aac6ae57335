// The effects that carry Items from some actors to another, whatever the Items are and whoever asked.
import { ArtifactModel } from "../../data/item/artifact";
import { designOf } from "../../data/item/find-designs";
import { modelOf } from "../../data/item/model-of";
import { moveRowsOf } from "../../data/item/move-schema";
import { bearerOf, findActor, findItem, isCharacter, SYSTEM_ID } from "../../host/system";
import { arrivals, type Arrival } from "../../rules/band/stacks";
import type { Period } from "../../rules/conditions/lasting";
import { eventEffects, type NewEvents } from "../../rules/conditions/log";
import { effectOn, type Effect } from "../../rules/history/effects";
import { placeOf } from "../../rules/history/sketch";
import { range } from "../../rules/numbers";
import type { Source } from "../../rules/plain-data";
import { isCounted, quantityOf, stackOf, strippedPath } from "./goods";

/** So many of one Item. */
export interface Lot {
  item: Item;
  count: number;
  /** They are what this many fallen members of a troop had. The rest have fled, and keep theirs. */
  fallen?: number;
}

export const LAST_BEARER = `flags.${SYSTEM_ID}.lastBearer`;

/** The uuid under which the uses of an Item's moves are counted. In a hoard, it is the one on its last bearer. */
export const countedUnder = (item: Item): string =>
  (bearerOf(item) ? item.uuid : item.getFlag(SYSTEM_ID, "lastBearer")) ?? "";

function usesOf(uuid: string, key: string, per: Period): number {
  const { parent, id } = placeOf(uuid);
  return findActor(parent)?.system.lasting?.uses[`${id}_${key}`]?.[per] ?? 0;
}

/** Uses belong to the Item, so those that are spent go into the log of whoever it comes to, as `arrived`. */
export function spentUses(item: Item, arrived: string): NewEvents {
  const events = Object.entries(moveRowsOf(item) ?? {}).flatMap(([key, { per, name }]) => {
    const spent = usesOf(countedUnder(item), key, per) - usesOf(arrived, key, per);
    const event = { kind: "use", subject: `${placeOf(arrived).id}_${key}`, note: name || item.name };
    return range(1, spent).map(() => [foundry.utils.randomID(), event]);
  });
  return Object.fromEntries(events);
}

/** What an artifact or plans become in new hands. An artifact arrives put away, as goods do. */
export function designChanges(item: Item): Source {
  const artifact = modelOf(item, ArtifactModel);
  const formerUuids = [...(designOf(item)?.formerUuids ?? []), item.uuid];
  if (!artifact) return { formerUuids };
  const putAway = { equipped: false, thrown: 0 };
  // Attunement is personal. Whoever is given a project takes up the work, and a finished one remembers its maker.
  const crafter = (artifact.isMade && !artifact.readyMade && artifact.maker?.uuid) || "";
  // A request for approval was the giver's, so the recipient makes their own.
  return {
    formerUuids,
    ...putAway,
    attuned: false,
    crafter,
    ...(artifact.approval === "asked" && { approval: "draft" }),
  };
}

/** Goods arrive put away: not in hand, not worn, and not lying on any field. */
function arrivingData(item: Item, { count, cattle }: Arrival): Item.CreateData {
  const data = item.toObject();
  const putAway = {
    ...(isCounted(item) && { quantity: count }),
    ...("equipped" in data.system && { equipped: false }),
    ...("thrown" in data.system && { thrown: 0 }),
  };
  const flags = cattle === null ? {} : { [SYSTEM_ID]: { cattle } };
  foundry.utils.mergeObject(data, { system: designOf(item) ? designChanges(item) : putAway, flags });
  return { ...data, _id: null, sort: 0 };
}

/** A stack is split or merged, and what was left on a deleted token has nowhere to be moved back to. */
const isMadeAnew = (item: Item): boolean => isCounted(item) || !findItem(item.uuid ?? "");

function arrivalEffects(arrival: Arrival, item: Item, uuid: string): Effect[] {
  if (arrival.into) {
    const worth = effectOn("field", uuid, `flags.${SYSTEM_ID}.cattle`, arrival.cattle);
    return [effectOn("count", uuid, "system.quantity", arrival.count), worth];
  }
  const data = arrivingData(item, arrival);
  return [isMadeAnew(item) ? effectOn("made", uuid, "", data) : effectOn("moved", item.uuid, uuid, data)];
}

function leavingEffect({ item, count, fallen }: Lot): Effect {
  if (fallen && findItem(item.uuid ?? "")) return effectOn("field", item.actor?.uuid, strippedPath(item), fallen);
  return count < quantityOf(item)
    ? effectOn("count", item.uuid, "system.quantity", quantityOf(item) - count)
    : { ...effectOn("deleted", item.uuid, ""), from: item.toObject() };
}

export interface Transfer {
  effects: Effect[];
  /** The uuid of the Item that each lot became or joined, by the uuid that it had. */
  arrived: Map<string | null, string>;
}

/** The lots join their like among `joinable`, which is all that the receiver has unless it is given. */
export function transferOf(lots: Lot[], receiver: Actor, joinable: Item[] = receiver.items.contents): Transfer {
  const held = joinable.map((item) => stackOf(item));
  const transfer: Transfer = { effects: [], arrived: new Map() };
  const uses: NewEvents = {};
  for (const arrival of arrivals({ held, incoming: lots.map(({ item, count }) => stackOf(item, count)) })) {
    const uuid = arrival.into ?? `${receiver.uuid}.Item.${foundry.utils.randomID()}`;
    const items = arrival.from.flatMap((from) => lots.find(({ item }) => item.uuid === from)?.item ?? []);
    transfer.effects.push(...arrivalEffects(arrival, items[0]!, uuid));
    for (const item of items) {
      const spent = spentUses(item, uuid);
      transfer.arrived.set(item.uuid, uuid);
      if (isCharacter(receiver)) Object.assign(uses, spent);
      else if (Object.keys(spent).length)
        transfer.effects.push(effectOn("field", uuid, LAST_BEARER, countedUnder(item)));
    }
  }
  if (isCharacter(receiver)) transfer.effects.push(...eventEffects(receiver.uuid, receiver.system, uses));
  transfer.effects.push(...lots.filter(({ item }) => isMadeAnew(item)).map(leavingEffect));
  return transfer;
}
