// Who in a band will do what with its downtime, and what stands in the way. The window and the stretch both read this.
import { publicName } from "../../data/actor/appearance";
import type { Band } from "../../data/actor/band";
import { ArtifactModel } from "../../data/item/artifact";
import { isLaidLow, namedAssistantsOf, rowKeyOf, tierOf } from "../../data/item/artifact-workshop";
import { findDesign } from "../../data/item/find-designs";
import { t } from "../../host/i18n";
import type { Tier } from "../../rules/crafting/workshop";
import { joinedBy } from "../../rules/crafting/workshop-changes";
import {
  ACTIVITIES,
  activityRules,
  defaultActivity,
  isAssisting,
  isCrafting,
  type Activity,
} from "../../rules/downtime/activities";
import type { Labour } from "../../rules/downtime/labour";
import { sum } from "../../rules/numbers";
import { isDead, membersOf, retainersOf } from "../band/band";
import { sharedAssistants, whyCannotAssist, whyTooMany } from "../crafting/assistants";
import { sharedComponents } from "../crafting/components";
import { awaitsApproval, awaitsChange, needsOf, type Needs } from "../crafting/prerequisites";
import { calendar, termsFor } from "../crafting/roll-terms";
import { knownProject } from "../crafting/secrets";
import { originalOf, originalWarning } from "../crafting/sources";
import { pursuitOf } from "./pursuits";

/** What one of the band will do. */
export interface Assignment {
  actor: Actor;
  isMember: boolean;
  /** False if nobody chose it, and it is only what happens by default. */
  isChosen: boolean;
  activity: Activity;
  /** For crafting and assisting. */
  project: ArtifactModel | null;
  trait: string;
  note: string;
}

/** A plan stands from one downtime to the next, and lapses once its project has ended or its trait is of no use. */
function chosenBy(actor: Actor): Assignment | null {
  const { trait, note, project: uuid } = actor.system.plan;
  const activity = ACTIVITIES.find((one) => one === actor.system.plan.activity);
  if (!activity || isDead(actor) || pursuitOf(activity)?.whyNot?.(actor, trait)) return null;
  const { role } = activityRules(activity);
  const found = role && findDesign(uuid);
  const project = found instanceof ArtifactModel && found.isUnderWay ? found : null;
  return role && !project ? null : { actor, isMember: true, isChosen: true, activity, project, trait, note };
}

/** Members first. Whoever has chosen nothing assists on a project that names them and is worked on, or else rests. */
export function scheduleOf(band: Band): Assignment[] {
  const members = membersOf(band);
  const chosen = new Map(members.map((actor) => [actor, chosenBy(actor)]));
  const crafted = [...chosen.values()].flatMap((one) => (one && isCrafting(one) && one.project) || []);
  const byDefault = (actor: Actor): Assignment => {
    const project = (!isLaidLow(actor) && crafted.find((one) => rowKeyOf(actor) in one.namedAssistants)) || null;
    const isMember = members.includes(actor);
    return { actor, isMember, isChosen: false, activity: defaultActivity(!!project), project, trait: "", note: "" };
  };
  return [...new Set([...members, ...retainersOf(band)])].map((actor) => chosen.get(actor) ?? byDefault(actor));
}

/** The schedule as it would be if this one did otherwise. */
export const scheduleWith = (schedule: Assignment[], changed: Assignment): Assignment[] =>
  schedule.map((one) => (one.actor === changed.actor ? changed : one));

export const isCrafted = (project: ArtifactModel, schedule: Assignment[]): boolean =>
  schedule.some((one) => isCrafting(one) && one.project === project);

/** Someone whose sheet gives no tier has the one that the project names them in. */
export const tierOn = (project: ArtifactModel, actor: Actor): Tier =>
  tierOf(actor) ?? project.namedAssistants[rowKeyOf(actor)]?.tier ?? "mortal";

/** A project's assistants for the stretch. One of the band counts only by spending their downtime on it. */
export function teamFor(project: ArtifactModel, schedule: Assignment[]): Record<Tier, number> {
  const outsiders = namedAssistantsOf(project).filter(
    ({ actor, absence }) => !absence && !schedule.some((one) => one.actor === actor),
  );
  const ofBand = schedule
    .filter((one) => isAssisting(one) && one.project === project)
    .map(({ actor }) => tierOn(project, actor));
  return joinedBy(project.assistants, [...outsiders.map(({ tier }) => tier), ...ofBand]);
}

const whyCrowded = (project: ArtifactModel, schedule: Assignment[]): string =>
  whyTooMany(sum(Object.values(teamFor(project, schedule))));

/** The GM has seen what an approved project follows. Any other may use only what its player could. */
function needsFor(project: ArtifactModel, schedule: Assignment[]): Needs {
  const player = game.users.find((user) => !user.isGM && project.parent.testUserPermission(user, "OWNER"));
  const gm = game.users.find(({ isGM }) => isGM);
  return needsOf(project, (project.approval === "granted" ? gm : player) ?? gm, teamFor(project, schedule));
}

/** Why this cannot be chosen at all, or "". */
export function whyCannotChoose({ actor, activity, project, trait }: Assignment, schedule: Assignment[]): string {
  const name = publicName(actor);
  const { isStrenuous, role } = activityRules(activity);
  if (isStrenuous && isLaidLow(actor)) return t("Refusal.laidLow", { name });
  if (!project) return pursuitOf(activity)?.whyNot?.(actor, trait) ?? "";
  const words = { name, project: project.parent.name };
  if (role === "crafter") return project.maker === actor ? "" : t("Refusal.notTheirProject", words);
  if (!schedule.some((one) => one.isMember && one.actor === project.maker))
    return t("Refusal.notTheBandsProject", words);
  return whyCannotAssist(actor, project) || whyCrowded(project, schedule);
}

/** Says so if another of the band is to destroy the original that this copy studies, and is otherwise "". */
function whyOriginalGoes(project: ArtifactModel, schedule: Assignment[]): string {
  const original = project.task === "copy" ? originalOf(project) : null;
  const takesItApart = (other: ArtifactModel | null): boolean =>
    !!other && other !== project && originalOf(other) === original && !!originalWarning(other);
  const rival = original && schedule.find((one) => isCrafting(one) && takesItApart(one.project));
  return rival ? t("Refusal.originalGoes", { name: publicName(rival.actor), original: original.parent.name }) : "";
}

/** Why no roll can be made on this project, or "". A want of components is not among them: the crafter waits. */
export function whyStuck(project: ArtifactModel, schedule: Assignment[]): string {
  const { rating, design } = needsFor(project, schedule);
  const shared = [...sharedAssistants(project), ...sharedComponents(project)];
  return (
    [...rating, ...design, whyOriginalGoes(project, schedule), whyCrowded(project, schedule), ...shared].find(
      Boolean,
    ) ?? ""
  );
}

/** Why the time cannot pass while this stands, or "". */
export function problemWith(assignment: Assignment, schedule: Assignment[]): string {
  const { project } = assignment;
  const refusal = whyCannotChoose(assignment, schedule);
  if (refusal || !isCrafting(assignment) || !project) return refusal;
  const { name } = project.parent;
  const unanswered = awaitsApproval(project) ? t("Refusal.projectUnapproved", { name }) : "";
  return whyStuck(project, schedule) || unanswered || (awaitsChange(project) ? t("Workshop.waits") : "");
}

/** Why this schedule's time cannot pass, with the name of whom that concerns, or "". */
export function whyCannotPass(schedule: Assignment[]): string {
  const reasons = schedule.map((assignment) => {
    const [name, problem] = [publicName(assignment.actor), problemWith(assignment, schedule)];
    return problem && (problem.startsWith(name) ? problem : `${name}: ${problem}`);
  });
  return reasons.find(Boolean) ?? "";
}

/** What construction is waiting for, or "". */
export const lacksOf = (project: ArtifactModel, schedule: Assignment[]): string =>
  needsFor(project, schedule).tools.join(" ");

/** The weeks of a project that is not stuck, from what this user may know of it. Rolls and forecasts both start here. */
export function labourOn(project: ArtifactModel, maker: Actor, schedule: Assignment[], weeks: number): Labour {
  const assistants = teamFor(project, schedule);
  return {
    project: knownProject(project),
    design: project.design,
    days: weeks * calendar().week,
    spareDays: project.downtime.spareDays,
    canBuild: !lacksOf(project, schedule),
    termsOf: (task) => termsFor(project, maker, task, { assistants }),
  };
}
