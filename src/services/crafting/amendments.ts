// Steps that roll no dice: undoing, adjusting, starting again and advancing the clock.
import { markOn, storedHistory } from "../../data/history/journal";
import { ArtifactModel } from "../../data/item/artifact";
import { isUsedUp } from "../../data/item/artifact-workshop";
import { worldTime } from "../../host/calendar";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireGM } from "../../host/refusal";
import { endingOf, isStage, liveEvents } from "../../rules/crafting/project";
import { requireCounts } from "../../rules/errors";
import { effectOn, inPart } from "../../rules/history/effects";
import { MAX_COUNT } from "../../rules/limits";
import { passingEffects, secondsIn } from "../conditions/days";
import { withHarmCard } from "../conditions/harm";
import { stepWords } from "../history/steps";
import { undoing } from "../history/undo";
import { ratingProblems, whyEnded } from "./prerequisites";
import { defineProjectStep } from "./project-step";
import { duration, termsFor } from "./roll-terms";
import { knownProject, NO_OUTCOME } from "./secrets";
import { lastRollToUndo, logWork, workPart } from "./work-effects";

const NO_ROLL = { ...NO_OUTCOME, difficulty: 0, days: 0, sealed: false, whispered: false };

/** Why there is nothing to undo, or "". Only its step knows what Start again cleared. */
export function whyCannotUndoWork(artifact: ArtifactModel): string {
  const [, last] = liveEvents(artifact.log).at(-1) ?? [];
  return last && (last.kind !== "restart" || storedHistory().find(last.step)) ? "" : t("Refusal.noRollToUndo");
}

const requestWorkUndo = defineProjectStep<null>("undoWork", {
  isGMOnly: true,
  decide(artifact, _details, { user }) {
    refuseIf(whyCannotUndoWork(artifact));
    return undoing(lastRollToUndo(artifact), user);
  },
});

/** Takes back the last roll, adjustment or new start, with its time, its flaw, its components and whatever it ended. */
export const undoWork = (artifact: ArtifactModel): Promise<void> => requestWorkUndo(artifact, () => null);

const requestAdjustment = defineProjectStep<{ gain: number; note: string }>("adjustWork", {
  isGMOnly: true,
  isSecret: () => true,
  async decide(artifact, { gain, note }, { id }) {
    requireCounts({ gain }, -MAX_COUNT);
    refuseIf(whyEnded(artifact) ?? ratingProblems(artifact)[0]);
    const { task, goal } = termsFor(artifact, artifact.maker ?? refuse("noCrafter"), artifact.task);
    const change = { ...NO_ROLL, kind: "adjust" as const, task, gain, note, sealed: isStage(task) };
    const ending = endingOf(knownProject(artifact), change, goal);
    return {
      summary: stepWords("adjustWork", { item: artifact.parent.name }),
      ...(await logWork(artifact, [{ ...change, ending }], id)),
    };
  },
});

/** Adds to the total under way, or takes from it. */
export async function adjustProgress(artifact: ArtifactModel, gain: number, note: string): Promise<void> {
  requireGM();
  if (!gain) refuse("noAdjustment");
  requireCounts({ successes: gain }, -MAX_COUNT);
  if (typeof note !== "string") refuse("needsWords", { field: "note" });
  await requestAdjustment(artifact, () => ({ gain, note }));
}

const restart = defineProjectStep<null>("restartWork", {
  async decide(artifact, _details, { id }) {
    if (artifact.status !== "failed") refuse("notFailed");
    const { parent, exceptional, usedUp } = artifact;
    const used = Object.keys(usedUp);
    const lost = [
      ...Object.keys(exceptional).map((key) => `exceptional.${key}`),
      ...used.map((key) => `usedUp.${key}`),
      ...used.flatMap((key) => (isUsedUp(artifact, key) ? `setAside.${key}` : [])),
    ];
    const losses = [
      effectOn("field", parent.uuid, "system.components", 0),
      effectOn("field", parent.uuid, "system.componentNotes", ""),
      ...lost.map((path) => effectOn("field", parent.uuid, `system.${path}`)),
    ];
    const { effects } = await logWork(
      artifact,
      [{ ...NO_ROLL, kind: "restart", task: "construction", ending: "none" }],
      id,
    );
    return {
      summary: stepWords("startAgain", { item: parent.name }),
      effects: [...effects, ...inPart(workPart(parent.uuid, 0), losses)],
    };
  },
});

/** After a stall: the design is kept, and the components and progress are lost. */
export const startAgain = (artifact: ArtifactModel): Promise<void> => restart(artifact, () => null);

/** The days worked that the world clock has not been advanced by. */
export const unclockedDays = ({ project, downtime, clock }: ArtifactModel): number =>
  Math.max(0, project.days + downtime.spareDays - clock.days);

const advance = defineProjectStep<null>("advanceClock", {
  isGMOnly: true,
  decide(artifact, _details, { id }) {
    const { parent, clock } = artifact;
    const days = unclockedDays(artifact);
    if (!days) return null;
    // The time that it took to make does not count toward its own Maintenance.
    const passing = passingEffects(worldTime() + secondsIn(days), id).filter(({ uuid }) => uuid !== parent.uuid);
    return {
      summary: stepWords("advanceClock", { item: parent.name, time: duration(days) }),
      reads: [markOn(parent.uuid, "system.log")],
      ...withHarmCard([...passing, effectOn("count", parent.uuid, "system.clock.days", clock.days + days)]),
      isPublic: parent.hasPlayerOwner,
    };
  },
});

export async function advanceClock(artifact: ArtifactModel): Promise<void> {
  requireGM();
  if (unclockedDays(artifact)) await advance(artifact, () => null);
}
