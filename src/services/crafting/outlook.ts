// The chance and the time of a whole project, from what this user is allowed to know.
import { CRAFTING_SETTINGS } from "../../data/crafting-settings";
import type { ArtifactModel } from "../../data/item/artifact";
import { refuse, requireOwner } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import { taskTerms, type WorkSetup } from "../../rules/crafting/terms";
import { forecastWhole, NEVER_FINISHED, type WholeForecast, type WorkAhead } from "../../rules/crafting/whole-forecast";
import { assistantProblems, ratingProblems, skillsTooLow, whyCrafterIsOut } from "./prerequisites";
import { calendar, setupOf } from "./roll-terms";
import { knownProject } from "./secrets";
import { sourceProblem } from "./sources";

export interface ProjectForecast {
  finish: number;
  /** The mean weeks of work that are left if it is finished, or Infinity if it cannot be. */
  weeks: number;
}

export const workAhead = (artifact: ArtifactModel, setup: WorkSetup): WorkAhead => ({
  project: knownProject(artifact),
  design: artifact.design,
  spareDays: artifact.downtime.spareDays,
  termsOf: (task) => taskTerms(setup, task),
});

/** Why the rules allow no work on the project as it is written, or "". What is only missing is counted as if found. */
export const whyUnworkable = (artifact: ArtifactModel, maker: Actor): string =>
  ratingProblems(artifact)[0] ?? assistantProblems(artifact)[0] ?? skillsTooLow(artifact, maker)[0] ?? "";

/** What keeps a project from the work that its forecast counts on, or "". */
export const whyHeldUp = (artifact: ArtifactModel): string =>
  whyCrafterIsOut(artifact) || (artifact.parent.isOwner ? sourceProblem(artifact, game.user) : "");

/** For a project that is under way. */
export const wholeForecastOf = (artifact: ArtifactModel, maker: Actor): WholeForecast =>
  whyUnworkable(artifact, maker) ? NEVER_FINISHED : forecastWhole(workAhead(artifact, setupOf(artifact, maker)));

export const inForecastWeeks = ({ finish, days }: WholeForecast): ProjectForecast => ({
  finish,
  weeks: days / calendar().week,
});

export function forecastProject(artifact: ArtifactModel): ProjectForecast {
  if (!artifact.parent.testUserPermission(game.user, "OBSERVER")) requireOwner(artifact.parent);
  if (artifact.status === "finished") return { finish: 1, weeks: 0 };
  if (!artifact.isUnderWay) return inForecastWeeks(NEVER_FINISHED);
  return inForecastWeeks(wholeForecastOf(artifact, artifact.maker ?? refuse("noCrafter")));
}

/** The uuids of the documents, and the keys of the settings, that a project's forecast reads. An actor stands for their Items too. */
export function forecastInputs({ parent, maker, namedAssistants, setAside }: ArtifactModel): string[] {
  const named = [...Object.values(namedAssistants), ...Object.values(setAside)];
  const settings = Object.keys(CRAFTING_SETTINGS).map((key) => `${SYSTEM_ID}.${key}`);
  return [...[parent, maker, ...named].flatMap((one) => one?.uuid ?? []), ...settings];
}
