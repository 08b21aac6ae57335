// The facts that a public card holds. A step's cards and an older world's chat log are both read here.
import { isBand } from "../../data/actor/band";
import { findTrait } from "../../data/actor/traits";
import { findDesign } from "../../data/item/find-designs";
import type { NewsCardModel } from "../../data/message/artifact-news";
import type { AwardCardModel } from "../../data/message/award";
import type { DowntimeCardModel, DowntimeLine } from "../../data/message/downtime";
import type { GoodsCardModel } from "../../data/message/goods";
import { dateRangeWords } from "../../host/calendar";
import { findActor, findDocument, isCharacter } from "../../host/system";
import type { Thing, Wintering } from "../../rules/chronicle/facts";
import { markOf } from "../../rules/history/effects";
import { inOrder } from "../../rules/log";
import { isDead, membersOf } from "../band/band";
import { linePath } from "../character/ledger";
import { hasFound } from "../downtime/finds";
import { thingOf, type Scribe } from "./scribe";

/** A card's stored data. */
export interface ToldCard {
  _id: string;
  type?: string | null;
  system?: object;
  whisper?: unknown;
}

export const isPublicCard = ({ whisper }: ToldCard): boolean => ![whisper ?? []].flat().length;

function noteAward(scribe: Scribe, award: string, { band, shares, note }: AwardCardModel): void {
  const found = findActor(band.uuid);
  const living = isBand(found) ? membersOf(found).filter((member) => !isDead(member)) : [];
  const isForAll = living.length === shares.length || undefined;
  for (const share of shares.filter(({ experience, passion }) => experience || passion)) {
    const { uuid, experience } = share;
    scribe.add(markOf(uuid, linePath(award)), {
      kind: "award",
      award,
      who: scribe.person(share),
      experience,
      note,
      isForAll,
    });
  }
}

function noteGoods(scribe: Scribe, id: string, { giver, receiver, goods }: GoodsCardModel): void {
  const giving = findActor(giver?.uuid);
  // What the living hand to each other is no news.
  if (giver && !(isCharacter(giving) && isDead(giving))) return;
  scribe.add(id, {
    kind: "spoils",
    to: scribe.person(receiver),
    isToHoard: isBand(findActor(receiver.uuid)),
    goods: goods.map(({ name, count }) => ({ name, count })),
    from: giver ? scribe.person(giver) : undefined,
  });
}

/** A card names the skill that was trained only within a sentence, so it is read from the plan. */
function skillTrainedBy(uuid: string): string | undefined {
  const actor = findActor(uuid);
  return isCharacter(actor) ? findTrait(actor, actor.system.plan.trait)?.name : undefined;
}

function winteringOf(scribe: Scribe, line: DowntimeLine): Wintering {
  const { who, activity, project, note, health } = line;
  const isIdle = project && !project.wasWorked;
  return {
    who: scribe.person(who),
    activity: isIdle ? "idle" : activity,
    subject: activity === "train" ? skillTrainedBy(who.uuid) : project?.name || note || undefined,
    hasHealed: health?.hasHealed || undefined,
    hasFound: hasFound(line) || undefined,
  };
}

function noteDowntime(scribe: Scribe, stretch: string, { band, weeks, from, to, lines }: DowntimeCardModel): void {
  const shown = inOrder(lines).flatMap(([, line]) => (line.isShown && line.activity !== "dead" ? line : []));
  scribe.add(stretch, {
    kind: "downtime",
    stretch,
    band: { id: band.uuid, name: band.name },
    weeks,
    dates: dateRangeWords(from, to),
    lines: shown.map((line) => winteringOf(scribe, line)),
  });
  for (const { who, search } of shown)
    if (search?.found)
      scribe.add(`${stretch} ${who.uuid}`, { kind: "find", stretch, who: who.uuid, name: search.found });
}

/** `earlier` gives the uuid that an Item has until the step is written. */
function notePassing(scribe: Scribe, id: string, card: NewsCardModel, earlier: (uuid: string) => string): void {
  const { uuid, name, event, by, recipient, copy } = card;
  const design = findDesign(earlier(uuid)) ?? findDesign(uuid);
  if (design?.parent.type === "plans") return;
  const artifact: Thing = { id: design ? thingOf(design).id : uuid, name };
  const isHoard = (who: { uuid: string } | null): boolean => isBand(findDocument(who?.uuid));
  scribe.add(id, {
    kind: "passing",
    artifact,
    from: by && !isHoard(by) ? scribe.person(by) : undefined,
    to: recipient ? scribe.person(recipient) : undefined,
    isToHoard: isHoard(recipient) || undefined,
    copy: event === "destroyed" ? copy : undefined,
  });
}

export function noteCard(scribe: Scribe, card: ToldCard, earlier = (uuid: string): string => uuid): void {
  const { _id: id, type, system } = card;
  if (!isPublicCard(card)) return;
  if (type === "award") noteAward(scribe, id, system as AwardCardModel);
  if (type === "goods") noteGoods(scribe, id, system as GoodsCardModel);
  if (type === "downtime") noteDowntime(scribe, id, system as DowntimeCardModel);
  if (type === "artifactNews") notePassing(scribe, id, system as NewsCardModel, earlier);
}
