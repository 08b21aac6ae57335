// Splitting a stack in two, and joining stacks again, without anything changing hands.
import { publicName } from "../../data/actor/appearance";
import { whySpokenFor } from "../../data/item/find-designs";
import { refuse, refuseIf, requireOwner } from "../../host/refusal";
import { findItem } from "../../host/system";
import { arrivals } from "../../rules/band/stacks";
import { requireCounts } from "../../rules/errors";
import { defineStep, stepWords } from "../history/steps";
import { atHand, isCounted, isMovable, quantityOf, stackOf } from "./goods";
import { transferOf, type Lot } from "./transfer";

const isStack = (item: Item): boolean => isMovable(item) && isCounted(item);

/** Why this stack must stay as it is, or "". */
const whyFixed = (item: Item): string => (item.type === "component" ? whySpokenFor(item) : "");

/** The most that can be split off. One stays, and so do any that were thrown. */
export const mostToSplit = (item: Item): number =>
  isStack(item) ? Math.max(0, Math.min(atHand(item), quantityOf(item) - 1)) : 0;

/** What is at hand in its holder's other stacks of the very same thing, as far as this one can take it in. */
export function lotsToJoin(item: Item): Lot[] {
  const isAlike = (other: Item): boolean => other !== item && other.name === item.name && isStack(other);
  const others = isStack(item) ? item.actor!.items.filter(isAlike) : [];
  const lots = others
    .map((one) => ({ item: one, count: atHand(one) }))
    .filter((one) => one.count && !whyFixed(one.item));
  if (!lots.length) return [];
  const grown = arrivals({ held: [stackOf(item)], incoming: lots.map((one) => stackOf(one.item, one.count)) });
  const joining = grown.find(({ into }) => into)?.from ?? [];
  return lots.filter((one) => joining.includes(one.item.uuid ?? ""));
}

function stackAt(uuid: string): Item {
  const item = findItem(uuid) ?? refuse("goodsGone");
  return isStack(item) ? item : refuse("notAStack", { name: item.name });
}

function requireStack(item: Item): string {
  if (!(item instanceof Item)) refuse("noItem");
  if (!isStack(item)) refuse("notAStack", { name: item.name });
  return item.uuid ?? "";
}

interface Split {
  uuid: string;
  count: number;
}

function lotToSplit({ uuid, count }: Split): Lot {
  const item = stackAt(uuid);
  const most = mostToSplit(item);
  requireCounts({ count }, 1);
  refuseIf(whyFixed(item));
  if (!most) refuse("tooFewToSplit", { name: item.name });
  if (count > most) refuse("tooManyToSplit", { name: item.name, count, most });
  return { item, count };
}

const requestSplit = defineStep<Split>("splitStack", {
  // The stack's size is part of it, so that a double click splits once.
  subject: ({ uuid, count }) => `split ${uuid} ${count} ${quantityOf(stackAt(uuid))}`,
  prepare: (split) => ({ uuid: split.uuid, count: lotToSplit(split).count }),
  authorise: ({ uuid }, user) => requireOwner(stackAt(uuid), user),
  decide(split) {
    const { item, count } = lotToSplit(split);
    return {
      summary: stepWords("splitStack", { name: publicName(item.actor!), item: item.name, count }),
      effects: transferOf([{ item, count }], item.actor!, []).effects,
      isOwnersToUndo: true,
    };
  },
  worksWithoutGM: true,
});

const requestJoinStacks = defineStep<string>("joinStacks", {
  subject: (uuid) => `join ${uuid} ${quantityOf(stackAt(uuid))}`,
  authorise: (uuid, user) => requireOwner(stackAt(uuid), user),
  decide(uuid) {
    const item = stackAt(uuid);
    const lots = lotsToJoin(item);
    if (!lots.length) refuse("nothingToJoin", { name: item.name });
    return {
      summary: stepWords("joinStacks", { name: publicName(item.actor!), item: item.name }),
      effects: transferOf(lots, item.actor!, [item]).effects,
      isOwnersToUndo: true,
    };
  },
  worksWithoutGM: true,
});

/** Takes `count` out of a stack, as a second one that its holder has put away. */
export async function splitStack(item: Item, count: number): Promise<void> {
  await requestSplit({ uuid: requireStack(item), count });
}

/** Gathers its holder's other stacks of the very same thing into this one. */
export async function joinStacks(item: Item): Promise<void> {
  await requestJoinStacks(requireStack(item));
}
