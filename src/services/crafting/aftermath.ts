// What a step means for documents other than the artifact. Each function gives the writes still missing.
import type { ArtifactModel } from "../../data/item/artifact";
import type { WorkEvent } from "../../data/item/artifact-schema";
import { WorkCardModel } from "../../data/message/work";
import type { Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/request-model";
import { removal } from "../../host/generation";
import { t } from "../../host/i18n";
import { icon, SYSTEM_ID } from "../../host/system";
import { usedUpWrites } from "./components";
import { everyArtifact, plansDrawnBy } from "./find-designs";
import { destructionNewsWrites, restorationNewsWrites } from "./news";
import { madeBy, originalOf, sourceOf } from "./sources";

export const eventsOf = (log: Record<string, WorkEvent>, step: string): WorkEvent[] =>
  Object.values(log)
    .filter((event) => event.step === step)
    .sort((a, b) => a.order - b.order);

function plansWrites(artifact: ArtifactModel, _id: string): Write[] {
  const parent = artifact.parent.actor ?? artifact.maker;
  if (!parent || plansDrawnBy(_id).length) return [];
  const { name, img, description, crafter, specialty, pattern } = sourceOf(artifact);
  // One stretch of downtime can finish the design and then botch the construction, which is no fault of the plans.
  const designed = Object.entries(pattern.features).filter(([key]) => artifact.log[key]?.task !== "construction");
  const system = {
    ...pattern,
    features: Object.fromEntries(designed),
    description,
    specialty,
    designer: crafter,
    artifactName: name,
    artifactImg: img,
  };
  const plans = {
    _id,
    type: "plans" as const,
    name: t("Craft.plansOf", { name }),
    img: icon("scroll-unfurled"),
    system,
  };
  return [() => Item.create(plans, { parent, keepId: true })];
}

const isInRecord = (maker: Actor | null, step: string): boolean => madeBy(maker).some(({ id }) => id === step);

/** Uses up components, takes the original apart, hands over the plans, or adds to the crafter's record. */
export function aftermathWrites(artifact: ArtifactModel, step: string): Write[] {
  const { design, status, maker } = artifact;
  const events = eventsOf(artifact.log, step);
  const passed = events.filter(({ ending }) => ending === "passed").map(({ task }) => task);
  const original = events[0]?.task === "copy" && design.takeApart ? originalOf(artifact) : null;
  const writes = usedUpWrites(artifact, step);
  if (original && !original.destroyedBy) writes.push(() => original.parent.update({ system: { destroyedBy: step } }));
  if (original?.destroyedBy === step) writes.push(...destructionNewsWrites(step, original, artifact));
  const hasDesigned = artifact.task === "construction" && passed.some((task) => task !== "construction");
  if (hasDesigned) writes.push(...plansWrites(artifact, step));
  if (
    passed.includes("construction") &&
    status === "finished" &&
    design.route !== "madeBefore" &&
    maker &&
    !isInRecord(maker, step)
  ) {
    writes.push(() => maker.setFlag(SYSTEM_ID, "made", { [step]: JSON.stringify(sourceOf(artifact)) }));
  }
  return writes;
}

const plansUndoWrites = (step: string): Write[] =>
  plansDrawnBy(step).map(
    ({ parent }) =>
      () =>
        parent.delete(),
  );

const recordUndoWrites = (maker: Actor | null, step: string): Write[] =>
  maker && isInRecord(maker, step) ? [() => maker.update(removal(`flags.${SYSTEM_ID}.made`, step))] : [];

const restoring =
  ({ parent }: ArtifactModel): Write =>
  () =>
    parent.update({ system: { destroyedBy: "" } });

/** Takes back all the aftermath of a step whose project has since been deleted. */
export const orphanedAftermathWrites = (step: string): Write[] => [
  ...everyArtifact()
    .filter(({ destroyedBy }) => destroyedBy === step)
    .map(restoring),
  ...restorationNewsWrites(step),
  ...plansUndoWrites(step),
  ...game.actors.contents.flatMap((actor: Actor) => recordUndoWrites(actor, step)),
];

/** Takes back the aftermath of an event that has been undone, and says so on its card. */
export function undoneAftermathWrites(artifact: ArtifactModel, { step, task, ending }: WorkEvent): Write[] {
  const { maker, log } = artifact;
  const events = eventsOf(log, step);
  const undone = events.filter((event) => event.undoneBy).length;
  const original = originalOf(artifact);
  const card = game.messages.get(cardIdFor(step));
  const writes: Write[] = [];
  if (original?.destroyedBy === step && undone === events.length) writes.push(restoring(original));
  if (original && undone === events.length) writes.push(...restorationNewsWrites(step));
  if (ending === "passed")
    writes.push(...(task === "construction" ? recordUndoWrites(maker, step) : plansUndoWrites(step)));
  if (card?.system instanceof WorkCardModel && card.system.undone !== undone) {
    writes.push(() => card.update({ system: { undone } }));
  }
  return writes;
}
