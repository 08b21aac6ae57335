// Passing a band's downtime, and taking it back. The card is the commit of both, and the follow-up writes what it lists.
import { isBand } from "../../data/actor/band";
import type { Band, BandModel } from "../../data/actor/band";
import { findArtifact } from "../../data/item/artifact";
import type { DowntimeCardModel } from "../../data/message/downtime";
import { worldTime } from "../../host/calendar";
import type { Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/request-model";
import { defineCommand } from "../../host/commands/requests";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireGM, requireOptions } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireWeeks } from "../../rules/downtime/activities";
import { requireBoolean } from "../crafting/editing";
import { problemsIn } from "../crafting/prerequisites";
import { tellOfSecretBotch } from "../crafting/work";
import { membersOf, requireBand, retainersOf } from "../band/band";
import { fellingsIn } from "./ailments";
import { effectsOf, findStretch, requireStretch, stepsOf, stretchAt } from "./card";
import { effectUndoWrites, effectWrites, whyEffectsStay } from "./effects";
import { scheduleOf, whyCannotPass } from "./schedule";
import { rollStretch } from "./stretch";

function bandOn({ band }: DowntimeCardModel): Band | null {
  const found = findActor(band.uuid);
  return isBand(found) ? found : null;
}

/** Between requests, this means that a write kept failing. */
const isUnfinished = ({ state }: DowntimeCardModel): boolean => state === "passing" || state === "undoing";

function bandWrite(band: Band, downtime: Partial<BandModel["downtime"]>, also: object = {}): Write {
  const system = { ...also, downtime: { ...downtime, revision: band.system.downtime.revision + 1 } };
  return () => band.update({ system });
}

const clockWrite =
  (time: number): Write =>
  () =>
    game.time.advance(time - worldTime());

/** The card changes its state last, so it never claims what the actors do not show. */
const thenState = (card: DowntimeCardModel, state: DowntimeCardModel["state"], writes: Write[]): Write[] =>
  writes.length ? writes : [() => card.parent.update({ system: { state } })];

function passingWrites(card: DowntimeCardModel): Write[] {
  const band = bandOn(card);
  const latest = card.parent.id ?? "";
  const writes = effectWrites(effectsOf(card), stepsOf(card));
  if (band && band.system.downtime.latest !== latest) {
    const [members, retainers] = [membersOf(band), retainersOf(band)].map((list) => list.map(({ uuid }) => uuid));
    writes.push(bandWrite(band, { weeks: 0, latest }, card.dropped ? { members, retainers } : {}));
  }
  if (worldTime() < card.to) writes.push(clockWrite(card.to));
  return thenState(card, "passed", writes);
}

interface Passing {
  uuid: string;
  /** The band's revision as the GM saw it. */
  revision: number;
  weeks: number;
  keepUp: boolean;
  despiteHarm: boolean;
}

const requestPassing = defineCommand<Passing, Passing>("passTime", {
  subject: ({ uuid, revision }) => `${uuid} time ${revision}`,
  prepare: (passing) => passing,
  authorise: (_passing, user) => requireGM(user),
  async commit({ uuid, revision, weeks, keepUp, despiteHarm }, { id }) {
    const band = requireBand(findActor(uuid));
    if (band.system.downtime.revision !== revision) return [];
    const last = findStretch(band.system.downtime.latest);
    if (last && isUnfinished(last)) refuse("timeUnfinished");
    const schedule = scheduleOf(band);
    refuseIf(whyCannotPass(schedule));
    const fellings = fellingsIn(schedule, weeks);
    if (fellings && !despiteHarm) refuse("timeWouldFell", { fellings });
    const { system, before } = await rollStretch({ band, schedule, weeks, keepUp, id });
    const card = { _id: cardIdFor(id), type: "downtime" as const, speaker: { alias: band.name }, system };
    return [...before, () => ChatMessage.create(card, { keepId: true })];
  },
  isCommitted: (_passing, { id }) => game.messages.has(cardIdFor(id)),
  followUp(_passing, { id }) {
    const card = findStretch(cardIdFor(id));
    return card?.state === "passing" ? passingWrites(card) : [];
  },
  onDone(_passing, { id }) {
    const card = findStretch(cardIdFor(id));
    for (const effect of card ? effectsOf(card) : []) {
      const artifact = findArtifact(effect.target);
      if (artifact && effect.kind === "work") tellOfSecretBotch(artifact, effect.step);
    }
  },
});

export interface TimeOptions {
  /** The weeks that were granted, if left out. */
  weeks?: number;
  /** Keeps up all Maintenance that falls due, and not only what is ticked. */
  keepUp?: boolean;
  /** Passes the time even if a condition will fell someone. */
  despiteHarm?: boolean;
}

/** GM only. Plays out every member's plan, advances the world clock, and gives the card. */
export async function passTime(band: Actor, options: TimeOptions = {}): Promise<ChatMessage> {
  requireGM();
  const { system, uuid } = requireBand(band);
  const {
    weeks = system.downtime.weeks || refuse("noWeeksGranted"),
    keepUp = false,
    despiteHarm = false,
  } = requireOptions(options);
  refuseIf(problemsIn(() => requireWeeks(weeks))[0]);
  requireBoolean("keepUp", keepUp);
  requireBoolean("despiteHarm", despiteHarm);
  const id = await requestPassing({ uuid: uuid ?? "", revision: system.downtime.revision, weeks, keepUp, despiteHarm });
  // Another GM may have passed the same weeks a moment earlier.
  return (findStretch(cardIdFor(id)) ?? stretchAt(requireBand(band).system.downtime.latest)).parent;
}

/** Whether this is the stretch that Undo would take back. One whose writes were left unfinished counts. */
export function isLatest(card: DowntimeCardModel): boolean {
  const latest = bandOn(card)?.system.downtime.latest;
  return card.state !== "undone" && (latest === card.parent.id || (isUnfinished(card) && latest === card.previous));
}

/** Why this stretch cannot be undone, or "". */
export function whyCannotUndoTime(card: DowntimeCardModel): string {
  if (card.state === "undone") return t("Refusal.timeUndone");
  if (!bandOn(card)) return t("Refusal.notABand");
  return isLatest(card) ? whyEffectsStay(effectsOf(card)) : t("Refusal.notLatestTime");
}

/** Time that has been added since the stretch ended stays on the clock. */
function timeBefore({ from, to }: DowntimeCardModel): number {
  const now = worldTime();
  return now >= to ? now - (to - from) : Math.min(now, from);
}

function undoingWrites(card: DowntimeCardModel): Write[] {
  const band = bandOn(card);
  const writes = effectUndoWrites(effectsOf(card), stepsOf(card));
  if (band && band.system.downtime.latest === card.parent.id) {
    writes.push(bandWrite(band, { weeks: band.system.downtime.weeks || card.granted, latest: card.previous }));
  }
  if (worldTime() > card.undo.time) writes.push(clockWrite(card.undo.time));
  return thenState(card, "undone", writes);
}

const requestUndo = defineCommand<string, string>("undoTime", {
  subject: (cardId) => `${cardId} undo`,
  prepare: (cardId) => cardId,
  authorise: (_cardId, user) => requireGM(user),
  commit(cardId, { id }) {
    const card = stretchAt(cardId);
    refuseIf(whyCannotUndoTime(card));
    return [() => card.parent.update({ system: { state: "undoing", undo: { step: id, time: timeBefore(card) } } })];
  },
  // Any Undo counts, so a second one takes up where an unfinished first one stopped.
  isCommitted: (cardId) => !!findStretch(cardId)?.undo.step,
  followUp(cardId) {
    const card = findStretch(cardId);
    return card?.state === "undoing" ? undoingWrites(card) : [];
  },
});

/** GM only. Takes back a band's latest stretch of downtime, the clock included. */
export async function undoTime(card: ChatMessage): Promise<void> {
  requireGM();
  refuseIf(whyCannotUndoTime(requireStretch(card)));
  await requestUndo(card.id ?? "");
}
