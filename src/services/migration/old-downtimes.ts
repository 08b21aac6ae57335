// Builds the history's steps for the downtime cards of format 2, which listed their effects as JSON.
import type { StoredStep } from "../../data/history/journal";
import { ArtifactModel } from "../../data/item/artifact";
import type { WorkEvent } from "../../data/item/artifact-schema";
import { maintenanceKeys } from "../../data/item/artifact-upkeep";
import { everyArtifact, findDesign, ownItems } from "../../data/item/find-designs";
import { DowntimeCardModel, healingPart } from "../../data/message/downtime";
import { actorsInPlay, actorsWith } from "../../host/actors-in-play";
import { dateWords, daySeconds, worldTime } from "../../host/calendar";
import { cardIdFor } from "../../host/commands/stored-requests";
import { counted } from "../../host/i18n";
import { findActor } from "../../host/system";
import { eventPath } from "../../rules/conditions/log";
import { liveEvents } from "../../rules/crafting/project";
import { daysIn, LIVED_BY_ALL } from "../../rules/history/days";
import { inPart, type Effect } from "../../rules/history/effects";
import { WORLD } from "../../rules/history/sketch";
import { sum } from "../../rules/numbers";
import { valueAt } from "../../rules/plain-data";
import { duration } from "../crafting/roll-terms";
import { rollEffects, workPart } from "../crafting/work-effects";
import { markOnCard } from "../exchange/card";
import { stepWords } from "../history/steps";
import { cardsOf, pastEffect, pastEvents, stepOfOldCard } from "./old-steps";

/** The kinds that cannot be found from the actors' logs. `target` is the uuid of an artifact, or of the band. */
interface OldEffects {
  work: {
    step: string;
    /** Of its first roll, or of the next to come if none fitted. */
    order: number;
    changes: { "system.downtime": { spareDays: number } };
    days: number;
    before: { downtime: { spareDays: number } };
  };
  maintain: { key: string; from: number | null; to: number };
  find: { foundBy: string };
}

function listedOn<Kind extends keyof OldEffects>(
  card: DowntimeCardModel,
  kind: Kind,
): (OldEffects[Kind] & { target: string; artifact: ArtifactModel | null })[] {
  return [...Object.values(card.lines), card]
    .flatMap(({ effects }) => JSON.parse(effects || "[]"))
    .filter((effect) => effect.kind === kind)
    .map((effect) => {
      const design = findDesign(effect.target);
      return { ...effect, artifact: design instanceof ArtifactModel ? design : null };
    });
}

/** Its tab was closed while its effects were being written or taken back. */
export const isUnfinishedStretch = ({ state }: DowntimeCardModel): boolean =>
  state === "passing" || state === "undoing";

const daysBetween = (from: number, to: number): number => daysIn({ from, to, day: daySeconds() });

const rollsFrom = (artifact: ArtifactModel | null, first: number): [string, WorkEvent][] =>
  liveEvents(artifact?.log ?? {}).filter(([, { order }]) => order >= first);

/** What the days did to everyone's conditions. A later count of a condition's days includes these. */
function conditionEffects({ from, to }: DowntimeCardModel): Effect[] {
  return actorsInPlay().flatMap((actor) => {
    const { log } = actor.system;
    return Object.entries(log).flatMap(([key, { kind, time, subject }]) => {
      if (!/-days?-\d+$/.test(key) || time <= from) return [];
      if (time <= to) return pastEvents(actor, [key]);
      const spansIt = kind === "days" && (log[subject]?.time ?? Infinity) <= from;
      return spansIt ? pastEffect("count", actor.uuid, `${eventPath(key)}.amount`, 0, daysBetween(from, to)) : [];
    });
  });
}

function upkeepEffects(card: DowntimeCardModel): Effect[] {
  const keptUp = listedOn(card, "maintain");
  const hasClockMoved = !isUnfinishedStretch(card) || worldTime() >= card.to;
  return everyArtifact().flatMap((artifact) =>
    maintenanceKeys(artifact).map((key) => {
      const tendedAt = artifact.upkeep[key]?.tendedAt ?? -Infinity;
      const kept = keptUp.find((one) => one.artifact === artifact && one.key === key && tendedAt >= one.to);
      const [from, to] = kept
        ? [daysBetween(kept.from ?? artifact.readyAt, card.from), 0]
        : [0, hasClockMoved ? daysBetween(card.from, card.to) : 0];
      return pastEffect("count", artifact.parent.uuid, `system.untended.${key}`, from, to);
    }),
  );
}

function projectEffects(card: DowntimeCardModel): Effect[] {
  return listedOn(card, "work").flatMap(({ artifact, target, step, order, changes, days, before }) => {
    const { spareDays } = changes["system.downtime"];
    if (!artifact || (isUnfinishedStretch(card) && artifact.downtime.spareDays !== spareDays)) return [];
    const rolls = rollsFrom(artifact, order).filter(([, event]) => event.step === step);
    if (isUnfinishedStretch(card) && !rolls.length && spareDays === before.downtime.spareDays) return [];
    return [
      ...rolls.flatMap(([key], index) => inPart(workPart(target, index), rollEffects(artifact, key))),
      pastEffect("count", artifact.parent.uuid, "system.downtime.spareDays", before.downtime.spareDays, spareDays),
      pastEffect("count", artifact.parent.uuid, "system.clock.days", 0, days),
    ];
  });
}

/** A found component may be in any hands by now, or used up by a later roll, whose undo gives it back first. */
function findEffects(card: DowntimeCardModel): Effect[] {
  const held = actorsWith((own) => own?.items?.length).flatMap(ownItems);
  const usedUp = everyArtifact().flatMap((artifact) => Object.values(artifact.usedUp));
  return listedOn(card, "find")
    .flatMap(({ foundBy }) => [
      ...held.filter((item) => valueAt(item._source, "system.foundBy") === foundBy),
      ...usedUp.filter(({ data }) => data.includes(foundBy)),
    ])
    .map(({ uuid }) => pastEffect("made", uuid, ""));
}

/** `clockAfterUndo` is what the clock will read once this stretch and all later ones are undone. */
function stretchStep(card: DowntimeCardModel, clockAfterUndo: number): StoredStep {
  const { parent, band, from, to } = card;
  const request = cardIdFor(parent.id ?? "");
  const members = Object.entries(card.lines).flatMap(([id, { who }]) => [
    ...inPart(healingPart(id), pastEvents(findActor(who.uuid), [`heal-${request}`, `care-${request}`])),
    ...pastEvents(findActor(who.uuid), [`break-${request}`]),
  ]);
  const effects = [
    pastEffect("clock", WORLD, "time", from, to),
    pastEffect("moment", WORLD, LIVED_BY_ALL, clockAfterUndo, Math.min(to, worldTime())),
    ...[conditionEffects(card), members, projectEffects(card), findEffects(card), upkeepEffects(card)].flat(),
    pastEffect("field", band.uuid, "system.downtime.weeks", card.granted, 0),
    pastEffect("field", band.uuid, "system.downtime.latest", card.previous, parent.id),
  ];
  const decision = {
    summary: stepWords("passTime", { name: band.name, time: counted("Craft.Time.week", card.weeks) }),
    actors: [band, ...Object.values(card.lines).map(({ who }) => who)].map(({ uuid }) => uuid),
    effects,
    writes: [markOnCard(parent.id, "searches")],
  };
  return { ...stepOfOldCard(parent, "passTime", decision, card.toObject()), date: dateWords(from) };
}

/** Rolls made at the Work button since a stretch rest on it, so they need a step too. `told` are in one already. */
function laterWorkSteps(card: DowntimeCardModel, stretch: StoredStep, told: StoredStep[]): StoredStep[] {
  const paths = new Set(told.flatMap(({ effects }) => effects.map(({ path }) => path)));
  return listedOn(card, "work").flatMap(({ artifact, step: id, order }) => {
    const rolls = rollsFrom(artifact, order).filter(([key]) => !paths.has(eventPath(key)));
    if (!artifact || !rolls.length) return [];
    const { parent, maker } = artifact;
    const time = duration(sum(rolls.map(([, { days }]) => days)));
    const summary = stepWords("work", { name: maker?.name ?? "", item: parent.name, time });
    const effects = rolls.flatMap(([key], index) => inPart(workPart(parent.uuid, index), rollEffects(artifact, key)));
    const { userId, at } = stretch;
    return { id, order: 0, kind: "work", summary, userId, at, date: "", actors: [maker?.uuid ?? ""], effects };
  });
}

/** Format 2 did not keep what Start again cleared, so the work before it is final. */
const wasRestartedSince = (card: DowntimeCardModel): boolean =>
  listedOn(card, "work").some(({ artifact, order }) =>
    rollsFrom(artifact, order).some(([, { kind }]) => kind === "restart"),
  );

/** Each band's stretches, oldest first. Time that was added between them stays on the clock when they are undone. */
export function oldStretchSteps(): StoredStep[] {
  const steps: StoredStep[] = [];
  const closedBands = new Set<string>();
  let clock = worldTime();
  for (const card of cardsOf(DowntimeCardModel).sort((a, b) => b.parent.timestamp! - a.parent.timestamp!)) {
    if (card.isUndone || !card.effects || !findActor(card.band.uuid)) continue;
    if (wasRestartedSince(card)) closedBands.add(card.band.uuid);
    if (closedBands.has(card.band.uuid)) continue;
    clock = clock >= card.to ? clock - (card.to - card.from) : Math.min(clock, card.from);
    const step = stretchStep(card, clock);
    steps.unshift(step, ...laterWorkSteps(card, step, [step, ...steps]));
  }
  return steps;
}
