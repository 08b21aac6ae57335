// What the rolls of a project do: to its log, and to components, originals, plans and the crafter's record.
import type { StepCard } from "../../data/history/journal";
import { ArtifactModel } from "../../data/item/artifact";
import type { WorkEvent } from "../../data/item/artifact-schema";
import { maintenanceKeys } from "../../data/item/artifact-upkeep";
import { componentsOn, isWithinReach } from "../../data/item/artifact-workshop";
import { wholeFeature } from "../../data/item/blueprint";
import { findDesign } from "../../data/item/find-designs";
import { t } from "../../host/i18n";
import { findActor, icon, SYSTEM_ID } from "../../host/system";
import { eventPath } from "../../rules/conditions/log";
import { applyEvent, currentTask, isStage, liveEvents } from "../../rules/crafting/project";
import { effectOn, inPart, type Effect } from "../../rules/history/effects";
import { placeOf } from "../../rules/history/sketch";
import type { UndoRequest } from "../../rules/history/undo";
import { nextOrder } from "../../rules/log";
import { valueAt } from "../../rules/plain-data";
import { newsCard } from "../band/moving";
import { roomForAnyFlaw } from "./botch-table";
import { knownProject, NO_OUTCOME, sealRoll, secretsUnder, type Flaw } from "./secrets";
import { originalOf, sourceOf, type DesignSource } from "./sources";

export type NewWorkEvent = Omit<WorkEvent, "order" | "step" | "undoneBy" | "spareDays"> & {
  flaw?: Flaw;
  spareDays?: number;
};

const workKey = (step: string, index: number): string => `${step}${index}`;

/** Each roll is a part of its step, so that the latest can be undone by itself. */
export const workPart = (artifactUuid: string | null, index: number | ""): string => `work ${artifactUuid} ${index}`;

const recordPath = (step: string): string => `flags.${SYSTEM_ID}.made.${step}`;

/** The uuid of the plans that a step draws. */
export function plansUuid({ parent, maker }: ArtifactModel, step: string): string {
  const holder = parent.actor ?? maker;
  return holder ? `${holder.uuid}.Item.${step}` : "";
}

function plansData({ name, img, description, crafter, specialty, pattern }: DesignSource): Item.CreateData {
  const system = { ...pattern, description, specialty, designer: crafter, artifactName: name, artifactImg: img };
  return { type: "plans", name: t("Craft.plansOf", { name }), img: icon("scroll-unfurled"), system };
}

/** The roll with this key uses up every component that is ready. The project keeps each whole, for Undo. */
function usingUpEffects(artifact: ArtifactModel, event: string): Effect[] {
  return componentsOn(artifact).flatMap(({ key, name, img, countsAs, item }) => {
    if (!item) return [];
    const row = {
      uuid: item.uuid,
      holder: item.actor?.uuid,
      data: JSON.stringify(item.toObject()),
      name,
      img,
      countsAs,
      event,
    };
    const deletion = { ...effectOn("deleted", item.uuid, ""), heir: artifact.maker?.uuid ?? undefined };
    return [effectOn("field", artifact.parent.uuid, `system.usedUp.${key}`, row), deletion];
  });
}

/** What the end of the construction does. Undoing it also takes back any attunement since, and the note on its flaw. */
function finishingEffects(
  artifact: ArtifactModel,
  { ending }: NewWorkEvent,
  step: string,
  source: DesignSource,
): Effect[] {
  const { parent, maker, design } = artifact;
  const isRecorded = ending === "passed" && design.route !== "madeBefore" && maker;
  return [
    ...["attuned", "flawNote"].map((field) => effectOn("kept", parent.uuid, `system.${field}`)),
    ...maintenanceKeys(artifact).map((key) => effectOn("field", parent.uuid, `system.untended.${key}`, 0)),
    ...(isRecorded ? [effectOn("field", maker.uuid, recordPath(step), JSON.stringify(source))] : []),
  ];
}

/** The sealed text of each secret event, by its key. */
async function sealEvents(events: NewWorkEvent[], step: string): Promise<Record<string, string>> {
  // A flaw in the construction is there for all to see, so only a stage of the design can hide one.
  const flawRoom = events.some(({ task }) => isStage(task)) ? await roomForAnyFlaw() : 0;
  const secrets = events.flatMap((event, index) => {
    const [flaw, room] = isStage(event.task) ? [event.flaw, flawRoom] : [undefined, 0];
    return event.sealed ? [[workKey(step, index), sealRoll({ ...event, flaw }, room)]] : [];
  });
  return Object.fromEntries(secrets);
}

/** The effects of adding these events to a project's log, and the card of an original that they destroy. */
export async function logWork(
  artifact: ArtifactModel,
  events: NewWorkEvent[],
  step: string,
): Promise<{ effects: Effect[]; cards: StepCard[] }> {
  const { parent, design, maker, log, features } = artifact;
  const { uuid } = parent;
  const secrets = await sealEvents(events, step);
  const source = sourceOf(artifact);
  const stageKeys = events.flatMap(({ task }, index) => (isStage(task) ? workKey(step, index) : []));
  source.pattern.inherited.push(...stageKeys);
  Object.assign(source.pattern.secrets, secretsUnder(stageKeys, secrets));
  const original = events[0]?.task === "copy" && design.takeApart ? originalOf(artifact) : null;
  const doomed = original && !original.destroyedBy ? original : null;
  const firstBuilt = events.findIndex(({ kind, task }) => kind === "roll" && task === "construction");
  const project = knownProject(artifact);
  let { spareDays: spareLeft } = artifact.downtime;

  const effects = events.flatMap((event, index) => {
    const { flaw, spareDays = 0, ...rolled } = event;
    const { task, ending, sealed, kind } = event;
    const key = workKey(step, index);
    const row = { ...rolled, ...(sealed && NO_OUTCOME), spareDays, order: nextOrder(log) + index, step, undoneBy: "" };
    const own = [effectOn("roll", uuid, eventPath(key), row)];
    applyEvent(project, event);
    if (spareDays) own.push(effectOn("count", uuid, "system.downtime.spareDays", (spareLeft -= spareDays)));
    if (!index && (kind === "roll" || kind === "complete"))
      own.push(effectOn("field", uuid, "system.approval", "granted"));
    if (!index && doomed) own.push(effectOn("field", doomed.parent.uuid, "system.destroyedBy", step));
    // The GM may reveal a secret roll's flaw. Every secret roll has this effect, so that it gives no botch away.
    if (sealed) own.push(effectOn("kept", uuid, `system.features.${key}`));
    if (index === firstBuilt) own.push(...usingUpEffects(artifact, key));
    if (flaw && ending === "botch")
      own.push(
        effectOn("field", uuid, `system.features.${key}`, wholeFeature({ ...flaw, order: nextOrder(features) })),
      );
    if (task === "construction" && (ending === "passed" || ending === "botch"))
      own.push(...finishingEffects(artifact, event, step, source));
    const hasDesigned = task !== "construction" && currentTask(project, design) === "construction";
    if (hasDesigned && plansUuid(artifact, step))
      own.push(effectOn("made", plansUuid(artifact, step), "", plansData(source)));
    return inPart(workPart(uuid, index), own);
  });
  const cards = doomed
    ? [newsCard(doomed, maker, null, { event: "destroyed", copy: parent.name, part: workPart(uuid, 0) })]
    : [];
  // The secrets outlast an undo, so that the GM can still read the rolls that were taken back.
  const kept = Object.entries(secrets).map(([key, text]) => effectOn("final", uuid, `system.secrets.${key}`, text));
  return { effects: [...kept, ...effects], cards };
}

/** The effects of one roll that stands. They are rebuilt from the log, since the roll may be older than the history. */
export function rollEffects(artifact: ArtifactModel, key: string): Effect[] {
  const { parent, log, usedUp, maker, design } = artifact;
  const [event, live] = [log[key]!, liveEvents(log)];
  const { step, task, ending, spareDays } = event;
  const made = (uuid: string | null | undefined, path: string, from: unknown, to: unknown): Effect => ({
    ...effectOn("field", uuid, path, to),
    from,
  });
  const components = Object.values(usedUp).flatMap((row): Effect[] => {
    const holder = [findActor(row.holder), maker].find((actor) => isWithinReach(artifact, actor));
    const effect = effectOn("deleted", `${holder?.uuid}.Item.${placeOf(row.uuid).id}`, "");
    return row.event === key && holder ? [{ ...effect, from: JSON.parse(row.data) }] : [];
  });
  const isFirstOfStep = live.find(([, other]) => other.step === step)?.[0] === key;
  const original = isFirstOfStep && design.takeApart ? originalOf(artifact) : null;
  const isLastOfDesign = live.findLast(([, other]) => other.task !== "construction")?.[0] === key;
  const hasDesigned = isLastOfDesign && artifact.task === "construction";
  const plans = hasDesigned ? findDesign(plansUuid(artifact, step)) : null;
  const isFinishing = task === "construction" && ending !== "none";
  return [
    effectOn("roll", parent.uuid, eventPath(key), event),
    { ...effectOn("count", parent.uuid, "system.downtime.spareDays", 0), from: spareDays },
    made(parent.uuid, `system.features.${key}`, undefined, {}),
    ...components,
    ...(original ? [made(original.parent.uuid, "system.destroyedBy", "", step)] : []),
    ...(plans ? [effectOn("made", plans.parent.uuid, "")] : []),
    ...(isFinishing
      ? [made(parent.uuid, "system.attuned", false, true), made(parent.uuid, "system.flawNote", "", artifact.flawNote)]
      : []),
    ...(isFinishing && maker
      ? [made(maker.uuid, recordPath(step), undefined, valueAt(maker._source, recordPath(step)))]
      : []),
  ];
}

/** What undoing a project's last roll starts from. */
export function lastRollToUndo(artifact: ArtifactModel): UndoRequest {
  const [key] = liveEvents(artifact.log).at(-1) ?? [];
  return key ? { made: rollEffects(artifact, key) } : {};
}
