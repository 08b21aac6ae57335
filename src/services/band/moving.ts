// Moving Items between actors: a gift, a share of the hoard, or the spoils of a fight.
import { appearanceOf, publicName, speakerOf } from "../../data/actor/appearance";
import { isBand } from "../../data/actor/band";
import { findLeftItem } from "../../data/combat/cleared";
import type { StepCard } from "../../data/history/journal";
import { ArtifactModel } from "../../data/item/artifact";
import { designOf, whySpokenFor, type Design } from "../../data/item/find-designs";
import { modelOf } from "../../data/item/model-of";
import { NewsCardModel } from "../../data/message/artifact-news";
import type { Asker } from "../../host/commands/command";
import { isWaiting } from "../../host/commands/requests";
import { gmIds } from "../../host/generation";
import { listWords } from "../../host/i18n";
import { refuse, refuseIf, requireGM, requireOptions } from "../../host/refusal";
import { findActor, findItem, isCharacter } from "../../host/system";
import { fatalWound } from "../../rules/chronicle/wounds";
import { eventPath } from "../../rules/conditions/log";
import { requireCounts } from "../../rules/errors";
import { effectOn, markOf, type Effect } from "../../rules/history/effects";
import { sum } from "../../rules/numbers";
import { refuseSecond } from "../character/entries";
import { abilityKindsOf, whyAbilitiesRefused } from "../character/limits";
import { missingSkills } from "../character/weapon-skill";
import { defineStep, stepWords, type Decision } from "../history/steps";
import { atHand, isMovable, quantityOf, requireMayMove, spoilsCountOf } from "./goods";
import { transferOf, type Lot, type Transfer } from "./transfer";

interface Handover {
  /** The uuid of the receiver. */
  to: string;
  lots: ({ uuid: string } & Omit<Lot, "item">)[];
  isSpoils?: boolean;
  /** They are the spoils of one of the band's own dead, whose player may move them. */
  isLegacy?: boolean;
}

const findGoods = (uuid: string): Item | null => findItem(uuid) ?? findLeftItem(uuid);

export function requireReceiver(value: unknown): Actor {
  return (isCharacter(value) || isBand(value)) && !value.pack && findActor(value.uuid) ? value : refuse("noReceiver");
}

/** Someone who moves their own things, as the GM always does, has nobody to tell and needs no GM online. */
const ownsBothEnds = ({ to, lots }: Handover, user: User): boolean =>
  [findActor(to), ...lots.map(({ uuid }) => findItem(uuid)?.actor)].every((actor) =>
    actor?.testUserPermission(user, "OWNER"),
  );

function requireLot({ uuid, count, fallen }: Handover["lots"][number], { to, isSpoils }: Handover): Lot {
  const receiver = requireReceiver(findActor(to));
  const item = (isSpoils ? findGoods(uuid) : findItem(uuid)) ?? refuse("goodsGone");
  requireCounts({ count }, 1);
  if (designOf(item)) return { item, count: 1 };
  if (!isMovable(item)) refuse("notGoods", { name: item.name });
  if (item.actor === receiver) refuse("alreadyTheirs", { name: publicName(receiver), item: item.name });
  // A project would lose the component without its crafter knowing. The fallen have no such claim.
  if (!isSpoils && item.type === "component") refuseIf(whySpokenFor(item));
  // Whoever takes spoils also gathers what was thrown.
  const stock = isSpoils ? spoilsCountOf(item, fallen) : atHand(item);
  if (!stock) refuse("noneAtHand", { name: item.name });
  if (count > stock) refuse("tooFewAtHand", { name: item.name, count, stock });
  if (!isBand(receiver)) {
    refuseSecond(receiver, item.type, item.name);
    refuseIf(whyAbilitiesRefused(receiver, abilityKindsOf([...receiver.items, item])));
  }
  return { item, count, ...(isSpoils && { fallen }) };
}

/** A card about an artifact or plans. What passes among the GM's own characters is not the players' to know. */
export function newsCard(
  { parent, rating }: Design,
  by: Actor | null,
  recipient: Actor | null,
  more: Partial<NewsCardModel>,
): StepCard {
  const { uuid, name, img } = parent;
  const people = { by: by && appearanceOf(by), recipient: recipient && appearanceOf(recipient) };
  return {
    _id: foundry.utils.randomID(),
    type: "artifactNews",
    speaker: by ? speakerOf(by) : {},
    whisper: by?.hasPlayerOwner || recipient?.hasPlayerOwner ? [] : gmIds(),
    system: { uuid, name, img, rating, ...people, ...more },
  } as StepCard;
}

function goodsCard(lots: Lot[], { arrived }: Transfer, giver: Actor | null, receiver: Actor, user: User): StepCard {
  const stacks = Map.groupBy(lots, ({ item }) => arrived.get(item.uuid)).values();
  const goods = [...stacks].map((own) => ({
    name: own[0]!.item.name,
    img: own[0]!.item.img ?? "",
    count: sum(own.map(({ count }) => count)),
  }));
  const system = { goods, giver: giver && appearanceOf(giver), receiver: appearanceOf(receiver) };
  return { _id: foundry.utils.randomID(), type: "goods", author: user.id, system };
}

/** A project that changes hands no longer asks the GM. */
function withdrawalEffects({ item }: Lot): Effect[] {
  const { approval, approvalCard = "" } = modelOf(item, ArtifactModel) ?? {};
  return approval === "asked" && game.messages.has(approvalCard)
    ? [effectOn("field", `ChatMessage.${approvalCard}`, "system.verdict", "withdrawn")]
    : [];
}

async function decideHandover(handover: Handover, { user }: Asker): Promise<Decision | null> {
  const receiver = requireReceiver(findActor(handover.to));
  const lots = handover.lots.map((lot) => requireLot(lot, handover)).filter(({ item }) => item.actor !== receiver);
  if (!lots.length) return null;
  const items = lots.map(({ item }) => item);
  const skills = receiver.testUserPermission(user, "OWNER") ? await missingSkills(receiver, items) : [];
  const transfer = transferOf(lots, receiver);
  const giver = handover.isSpoils && !handover.isLegacy ? null : items[0]!.actor;
  const goods = lots.filter(({ item }) => !designOf(item));
  const isTold = goods.length > 0 && (handover.isSpoils || !ownsBothEnds(handover, user));
  const gifts = items
    .flatMap((item) => designOf(item) ?? [])
    .map((design) =>
      newsCard(design, giver, receiver, {
        event: "given",
        uuid: transfer.arrived.get(design.parent.uuid),
      }),
    );
  const things = [...Map.groupBy(lots, ({ item }) => item.name)].map(([name, alike]) => {
    const count = sum(alike.map((lot) => lot.count));
    return count > 1 ? `${name} × ${count}` : name;
  });
  return {
    summary: stepWords(giver ? "moveItems" : "receiveItems", {
      things: listWords(things),
      name: publicName(receiver),
      giver: giver ? publicName(giver) : "",
    }),
    effects: [
      ...transfer.effects,
      ...lots.flatMap(withdrawalEffects),
      ...skills.map((skill) => effectOn("made", `${receiver.uuid}.Item.${foundry.utils.randomID()}`, "", skill)),
    ],
    cards: [...(isTold ? [goodsCard(goods, transfer, giver, receiver, user)] : []), ...gifts],
    reads: [
      // What is taken from a deleted token rests on its deletion.
      ...items.flatMap(({ uuid, actor }) => (findItem(uuid ?? "") ? [] : markOf(actor?.uuid ?? ""))),
      // A legacy rests on the wound that killed its giver.
      ...(handover.isLegacy && giver ? [markOf(giver.uuid ?? "", eventPath(fatalWound(giver.system.health)))] : []),
    ],
    isOwnersToUndo: !gifts.length,
  };
}

const requestHandover = defineStep<Handover>("moveItems", {
  // It has each stack's size, so that a double click is one move, and a later one is another.
  subject: ({ to, lots }) =>
    `move ${to} ${lots.map(({ uuid, count }) => `${uuid} ${count} ${quantityOf(findGoods(uuid) ?? refuse("goodsGone"))}`)}`,
  prepare(handover) {
    for (const lot of handover.lots) requireLot(lot, handover);
    return handover;
  },
  authorise({ lots, isSpoils, isLegacy }, user) {
    const isOfTheDead = isLegacy && lots.every(({ uuid }) => findItem(uuid)?.actor?.system.health?.dead);
    if ((isSpoils || lots.length > 1) && !isOfTheDead) requireGM(user);
    for (const { uuid } of lots) requireMayMove(findGoods(uuid) ?? refuse("goodsGone"), user);
  },
  decide: decideHandover,
  worksWithoutGM: (handover) =>
    !handover.isLegacy &&
    ownsBothEnds(handover, game.user) &&
    !handover.lots.some(({ uuid }) => designOf(findItem(uuid))),
});

/** Moves an Item, or `count` of a stack, to a character or to a band's hoard. Goods arrive put away. */
export async function moveItem(item: Item, receiver: Actor, options: { count?: number } = {}): Promise<void> {
  if (!(item instanceof Item)) refuse("noItem");
  const { count = Math.max(1, atHand(item)) } = requireOptions(options);
  const to = requireReceiver(receiver).uuid ?? "";
  if (item.pack || !(designOf(item) || isMovable(item))) refuse("notGoods", { name: item.name });
  requireMayMove(findItem(item.uuid ?? "") ?? refuse("goodsGone"));
  if (item.system instanceof ArtifactModel && isWaiting(item.system.subject)) refuse("rollWaits");
  await requestHandover({ to, lots: [{ uuid: item.uuid ?? "", count }] });
}

/** Moves an artifact or plans to another actor, with its history and its link to the GM's secrets. */
export async function give(item: Item, recipient: Actor): Promise<void> {
  if (!designOf(item)) refuse("notAnArtifact");
  if (!(recipient instanceof Actor)) refuse("noRecipient");
  if (findItem(item.uuid ?? "")) await moveItem(item, recipient);
}

/** Moves these lots, whoever has them, with one card and one for each artifact. Only the GM may, unless it `isLegacy`. */
export async function moveAsSpoils(spoils: Lot[], receiver: Actor, isLegacy = false): Promise<void> {
  const lots = spoils.map(({ item, ...share }) => ({ uuid: item.uuid ?? "", ...share }));
  await requestHandover({ to: requireReceiver(receiver).uuid ?? "", lots, isSpoils: true, isLegacy });
}
