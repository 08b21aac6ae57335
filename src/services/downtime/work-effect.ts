// A crafter's weeks, as one update of the project and what follows from it.
import type { ArtifactModel } from "../../data/item/artifact";
import type { Write } from "../../host/commands/command";
import { t } from "../../host/i18n";
import { liveEvents } from "../../rules/crafting/project";
import { aftermathWrites, eventsOf, orphanedAftermathWrites, undoneAftermathWrites } from "../crafting/aftermath";
import { undoing } from "../crafting/amendments";
import { verdictWrites } from "../crafting/approval";
import { orphanedReturnWrites, returnWrites } from "../crafting/components";

export interface WorkEffect {
  kind: "work";
  /** The step that its events carry. */
  step: string;
  /** The `order` of its first event, or of the next to come if no roll fitted. */
  order: number;
  /** The update of the project, by path. */
  changes: Record<string, unknown>;
  /** The days that the world clock counts for the project. */
  days: number;
  before: Pick<ArtifactModel, "downtime" | "readyAt">;
}

export function workWrites({ step, changes, days }: WorkEffect, artifact: ArtifactModel | null): Write[] {
  if (!artifact) return [];
  const { downtime, approval, revision, clock, parent } = artifact;
  if (downtime.step === step) {
    return [...aftermathWrites(artifact, step), ...(approval === "granted" ? verdictWrites(artifact, "granted") : [])];
  }
  const stamp: object = {
    "system.revision": revision + 1,
    "system.lastStep": step,
    "system.clock.days": clock.days + days,
  };
  return [() => parent.update({ ...changes, ...stamp })];
}

export function workUndoWrites(effect: WorkEffect, artifact: ArtifactModel | null, undo: string): Write[] {
  const { step, days, before } = effect;
  if (!artifact) return [...orphanedAftermathWrites(step), ...orphanedReturnWrites(effect.changes)];
  const { downtime, log, revision, clock, parent } = artifact;
  if (downtime.step === step) {
    const own = liveEvents(log).filter(([, event]) => event.step === step);
    const changes = Object.assign({}, ...own.map(([key]) => undoing(artifact, key, undo)), {
      "system.downtime": before.downtime,
      "system.readyAt": before.readyAt,
      "system.clock.days": clock.days - days,
      "system.revision": revision + 1,
      "system.lastStep": undo,
    });
    return [() => parent.update(changes)];
  }
  const undone = eventsOf(log, step).filter(({ undoneBy }) => undoneBy === undo);
  // The design and the construction each have an aftermath, which hangs on their last event.
  const [designWrites = [], buildingWrites = []] = [false, true].map((isBuilding) => {
    const last = undone.findLast(({ task }) => (task === "construction") === isBuilding);
    return last && undoneAftermathWrites(artifact, last);
  });
  return [...(designWrites.length ? designWrites : buildingWrites), ...returnWrites(artifact, undo)];
}

/** Later work was rolled on top of this, so it has to be taken back first. */
export function whyWorkStays({ step, order }: WorkEffect, artifact: ArtifactModel | null): string {
  if (!artifact) return "";
  const later = liveEvents(artifact.log).filter(([, event]) => event.order >= order && event.step !== step);
  const { name } = artifact.parent;
  if (later.some(([, { kind }]) => kind === "restart")) return t("Refusal.restartedSince", { name });
  return later.length ? t("Refusal.workedSince", { name }) : "";
}
