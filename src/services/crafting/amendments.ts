// Steps that roll no dice: undoing, adjusting, starting again and advancing the clock.
import type { ArtifactModel } from "../../data/item/artifact";
import { daySeconds, worldTime } from "../../host/calendar";
import { removal } from "../../host/generation";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireGM } from "../../host/refusal";
import { endingOf, isStage, liveEvents } from "../../rules/crafting/project";
import { MAX_COUNT } from "../../rules/limits";
import { requireCounts } from "../../rules/errors";
import { aftermathWrites, undoneAftermathWrites } from "./aftermath";
import { losingUsed, returnWrites } from "./components";
import { ratingProblems, whyEnded } from "./prerequisites";
import { knownProject, NO_OUTCOME } from "./secrets";
import { defineStep, logEvents } from "./step";
import { termsFor } from "./roll-terms";

const NO_ROLL = { ...NO_OUTCOME, difficulty: 0, days: 0, sealed: false, whispered: false };

/** Why there is nothing to undo, or "". Start again cannot be undone, because the components that it cleared are not kept. */
export function whyCannotUndo({ log }: ArtifactModel): string {
  const [, last] = liveEvents(log).at(-1) ?? [];
  return last && last.kind !== "restart" ? "" : t("Refusal.noRollToUndo");
}

/** The changes by which the request `undo` takes back the event with this key, with its flaw and its ending. */
export const undoing = ({ log, features }: ArtifactModel, key: string, undo: string): Record<string, unknown> => ({
  [`system.log.${key}.undoneBy`]: undo,
  ...(features[key] && removal("system.features", key)),
  ...(log[key]?.task === "construction" && { "system.attuned": false, "system.flawNote": "" }),
});

const undo = defineStep<null>("undoWork", {
  isGMOnly: true,
  decide(artifact, _details, { id }) {
    refuseIf(whyCannotUndo(artifact));
    const [key, { spareDays }] = liveEvents(artifact.log).at(-1)!;
    const returned = { "system.downtime.spareDays": artifact.downtime.spareDays + spareDays };
    return { changes: { ...undoing(artifact, key, id), ...returned } };
  },
  followUp(artifact, _details, { id }) {
    const event = Object.values(artifact.log).find(({ undoneBy }) => undoneBy === id);
    return event ? [...undoneAftermathWrites(artifact, event), ...returnWrites(artifact, id)] : [];
  },
});

/** Takes back the last roll or adjustment, with its time, its flaw, its components and whatever it ended. */
export async function undoWork(artifact: ArtifactModel): Promise<void> {
  await undo(artifact, () => null);
}

const adjust = defineStep<{ gain: number; note: string }>("adjustWork", {
  isGMOnly: true,
  decide(artifact, { gain, note }, { id }) {
    requireCounts({ gain }, -MAX_COUNT);
    refuseIf(whyEnded(artifact) ?? ratingProblems(artifact)[0]);
    const { task, goal } = termsFor(artifact, artifact.maker ?? refuse("noCrafter"), artifact.task);
    const change = { ...NO_ROLL, kind: "adjust" as const, task, gain, note, sealed: isStage(task) };
    const ending = endingOf(knownProject(artifact), change, goal);
    return logEvents(artifact, [{ ...change, ending }], id, { "system.readyAt": worldTime() });
  },
  followUp: (artifact, _details, { id }) => aftermathWrites(artifact, id),
});

/** Adds to the total under way, or takes from it. */
export async function adjustProgress(artifact: ArtifactModel, gain: number, note: string): Promise<void> {
  requireGM();
  if (!gain) refuse("noAdjustment");
  requireCounts({ successes: gain }, -MAX_COUNT);
  if (typeof note !== "string") refuse("needsWords", { field: "note" });
  await adjust(artifact, () => ({ gain, note }));
}

const restart = defineStep<null>("restartWork", {
  decide(artifact, _details, { id }) {
    if (artifact.status !== "failed") refuse("notFailed");
    const lost = Object.keys(artifact.exceptional).map((key) => removal("system.exceptional", key));
    const changes = Object.assign(
      { "system.components": 0, "system.componentNotes": "" },
      ...lost,
      losingUsed(artifact),
    );
    return logEvents(artifact, [{ ...NO_ROLL, kind: "restart", task: "construction", ending: "none" }], id, changes);
  },
});

/** After a stall: the design is kept, and the components and progress are lost. */
export const startAgain = (artifact: ArtifactModel): Promise<void> => restart(artifact, () => null);

const daysSpent = ({ project, downtime }: ArtifactModel): number => project.days + downtime.spareDays;

/** The days worked that the world clock has not been advanced by. */
export const unclockedDays = (artifact: ArtifactModel): number =>
  Math.max(0, daysSpent(artifact) - artifact.clock.days);

const advance = defineStep<null>("advanceClock", {
  isGMOnly: true,
  decide(artifact) {
    const time = worldTime() + unclockedDays(artifact) * daySeconds();
    const days = Math.max(daysSpent(artifact), artifact.clock.days);
    // The time that it took to make does not count toward its Maintenance, so every interval starts at the new time.
    const untended = Object.keys(artifact.upkeep).map((key) => [`system.upkeep.${key}.tendedAt`, null]);
    return { changes: { ...Object.fromEntries(untended), "system.clock": { days, time }, "system.readyAt": time } };
  },
  followUp: ({ clock }) => (worldTime() < clock.time ? [() => game.time.advance(clock.time - worldTime())] : []),
});

export async function advanceClock(artifact: ArtifactModel): Promise<void> {
  requireGM();
  if (unclockedDays(artifact)) await advance(artifact, () => null);
}
