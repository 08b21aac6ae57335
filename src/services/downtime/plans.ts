// Granting downtime, and choosing what to do with it. Each is one update by an owner, so a player needs no GM online.
import { publicName } from "../../data/actor/appearance";
import { bandOf, type Band } from "../../data/actor/band";
import { findTrait, traitOf } from "../../data/actor/traits";
import { ArtifactModel } from "../../data/item/artifact";
import { rowKeyOf } from "../../data/item/artifact-workshop";
import { everyArtifact } from "../../data/item/find-designs";
import { modelOf } from "../../data/item/model-of";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireGM, requireOptions } from "../../host/refusal";
import { findDocument } from "../../host/system";
import {
  ACTIVITIES,
  activityRules,
  isAssisting,
  isCrafting,
  MAX_WEEKS,
  type Activity,
} from "../../rules/downtime/activities";
import { requireIntegers, requireLevels, requireOneOf } from "../../rules/errors";
import { clamp } from "../../rules/numbers";
import { isDead, requireBand } from "../band/band";
import { problemsIn, whyEnded } from "../crafting/prerequisites";
import { calendar } from "../crafting/roll-terms";
import { requireControl, requireTrait } from "../rolls/rolls";
import { pursuitOf } from "./pursuits";
import { isCrafted, scheduleOf, scheduleWith, whyCannotChoose, type Assignment } from "./schedule";

/** The band of which this actor is a member, and not just a retainer. */
export function memberBandOf(actor: Actor | null): Band | null {
  const band = bandOf(actor);
  return band?.system.members.includes(actor?.uuid ?? "") ? band : null;
}

/** Whether this user may look in on a band's downtime: they can see the band, or play someone in it. */
export const mayPlan = (band: Band): boolean =>
  band.testUserPermission(game.user, "OBSERVER") || scheduleOf(band).some(({ actor }) => actor.isOwner);

/** The weeks that are granted, or a season's if none are. */
export function weeksAhead({ system }: Band): number {
  const { week, season } = calendar();
  return system.downtime.weeks || clamp(Math.round(season / week), 1, MAX_WEEKS);
}

export interface Grant {
  /** 0 takes the grant back. */
  weeks?: number;
  /** What a search must reach. */
  difficulty?: number;
}

/** GM only. Offers the band some weeks, which opens the downtime window for its players. No time passes yet. */
export async function grantDowntime(band: Actor, grant: Grant): Promise<void> {
  requireGM();
  const { downtime } = requireBand(band).system;
  const { weeks = downtime.weeks, difficulty = downtime.difficulty } = requireOptions(grant);
  refuseIf(problemsIn(() => requireIntegers({ weeks }, 0, MAX_WEEKS))[0]);
  requireLevels({ difficulty });
  await band.update({ system: { downtime: { weeks, difficulty } } });
}

/** The projects that this member could craft or assist on, the likeliest first. */
export function projectsFor(actor: Actor, activity: Activity, schedule: Assignment[]): ArtifactModel[] {
  const makers = schedule
    .filter((one) => one.isMember && (one.actor === actor) === isCrafting({ activity }))
    .map((one) => one.actor);
  const likelihood = (project: ArtifactModel): number =>
    [rowKeyOf(actor) in project.namedAssistants, isCrafted(project, schedule), project.project.begun, project.isFixed]
      .map(Number)
      .reduce((rank, mark) => rank * 2 + mark);
  return everyArtifact()
    .filter(({ isUnderWay, maker }) => isUnderWay && makers.some((one) => one === maker))
    .sort((a, b) => likelihood(b) - likelihood(a));
}

/** A skill is kept by its name where that finds it, so that one which is deleted becomes an untrained one of that name. */
function lastingName(actor: Actor, trait: string): string {
  const { item, id, name } = traitOf(actor, trait);
  return item && findTrait(actor, name)?.id === id ? name : trait;
}

export interface Plan {
  activity: Activity;
  /** What to craft, or to assist on. If left out, it is the likeliest one. */
  project?: Item;
  /** The trait of an activity that needs one, by name or id. If left out, it is their best for the purpose. */
  trait?: string;
  /** What is sought, or what the member does. */
  note?: string;
}

function requireProject(item: Item): ArtifactModel {
  const project = modelOf(item, ArtifactModel) ?? refuse("notAnArtifact");
  if (item.pack || !findDocument(item.uuid)) refuse("artifactGone");
  refuseIf(whyEnded(project));
  return project;
}

/** A plan with its blanks filled in. It has no project if there is none to choose. */
export function assignmentFor(actor: Actor, plan: Plan, schedule: Assignment[]): Assignment {
  const { activity, note = "" } = plan;
  const projectOf = (): ArtifactModel | undefined =>
    plan.project ? requireProject(plan.project) : projectsFor(actor, activity, schedule)[0];
  const project = (activityRules(activity).role && projectOf()) || null;
  const pursuit = pursuitOf(activity);
  const named = plan.trait ?? pursuit?.usual(actor)?.id;
  const trait = pursuit && named !== undefined ? lastingName(actor, requireTrait(named)) : "";
  return { actor, isMember: true, isChosen: true, activity, project, trait, note: note.trim() };
}

/** Why this member cannot take this up, or "". */
export function whyCannotPlan(assignment: Assignment, schedule: Assignment[]): string {
  const { actor, project } = assignment;
  const name = publicName(actor);
  if (isDead(actor)) return t("Refusal.deadCannotPlan", { name });
  if (isCrafting(assignment) && !project) return t("Refusal.nothingToCraft", { name });
  if (isAssisting(assignment) && !project) return t("Refusal.nothingToAssist");
  return whyCannotChoose(assignment, scheduleWith(schedule, assignment));
}

/** Stores several members' plans, or none if any is refused. Each is checked against what the others will then do. */
export async function planTogether(band: Band, plans: (Plan & { actor: Actor })[]): Promise<void> {
  const before = scheduleOf(band);
  const chosen = plans.map(({ actor, ...plan }) => {
    if (memberBandOf(actor) !== band || !findDocument(actor.uuid)) refuse("notAMember", { name: publicName(actor) });
    requireControl(actor);
    return assignmentFor(actor, plan, before);
  });
  const after = chosen.reduce(scheduleWith, before);
  for (const assignment of chosen) refuseIf(whyCannotPlan(assignment, after));
  await Promise.all(
    chosen.map(({ actor, activity, project, trait, note }) =>
      actor.update({ system: { plan: { activity, project: project?.parent.uuid ?? "", trait, note } } }),
    ),
  );
}

/** Chooses what a member does with downtime. The choice stands until it is changed, or its project ends. */
export async function planDowntime(actor: Actor, plan: Plan): Promise<void> {
  requireControl(actor);
  const activity = requireOneOf("activity", requireOptions(plan).activity, ACTIVITIES);
  if (typeof (plan.note ?? "") !== "string") refuse("needsWords", { field: "note" });
  const band = memberBandOf(actor) ?? refuse("notAMember", { name: publicName(actor) });
  await planTogether(band, [{ ...plan, actor, activity, note: plan.note ?? "" }]);
}
