// What the downtime window shows this user.
import { ownViewOf } from "../../data/actor/appearance";
import type { Band } from "../../data/actor/band";
import { traitOf, traitOptions } from "../../data/actor/traits";
import type { ArtifactModel } from "../../data/item/artifact";
import { dateRangeWords, dateWords } from "../../host/calendar";
import { counted, ladderWord, storedText, t } from "../../host/i18n";
import { ACTIVITIES, activityRules, isCrafting, MAX_WEEKS, type Activity } from "../../rules/downtime/activities";
import { isDead, lostFrom, seesFiguresIn } from "../../services/band/band";
import { awaitsApproval, awaitsChange } from "../../services/crafting/prerequisites";
import { inWeeks } from "../../services/crafting/roll-terms";
import { timeAfter } from "../../services/downtime/ailments";
import { maintenanceDue } from "../../services/downtime/maintenance";
import { assignmentFor, projectsFor, weeksAhead, whyCannotPlan } from "../../services/downtime/plans";
import { pursuitOf } from "../../services/downtime/pursuits";
import { problemWith, scheduleOf, whyCannotPass, type Assignment } from "../../services/downtime/schedule";
import { whyNoTimePasses } from "../../services/downtime/time";
import { newWeeksOf } from "../../services/downtime/weeks";
import type { Choice } from "../rolls/roll-view";
import { outlookOf, type PlanOffer, type PlanOutlook } from "./plan-preview";

interface ActivityButton {
  activity: Activity;
  icon: string;
  isOn: boolean;
  whyNot: string;
  /** What it would bring. */
  hint: string;
}

/** What can be done in the row about a project that is holding things up. */
type Remedy = "ask" | "approve" | "approveChange" | null;

interface PlannerView extends Pick<Assignment, "activity" | "isChosen" | "note"> {
  uuid: string;
  name: string;
  img: string;
  icon: string;
  isDead: boolean;
  isRetainer: boolean;
  /** A button for each activity, or null if this user cannot plan for the member. */
  buttons: ActivityButton[] | null;
  project: { uuid: string | null; name: string; canOpen: boolean } | null;
  /** The menus, where there is something to choose. */
  projects: Choice[];
  traits: Choice[];
  trait: Choice | null;
  notePrompt: string;
  outlook: PlanOutlook | null;
  problem: string;
  remedy: Remedy;
}

interface DueView {
  uuid: string | null;
  key: string;
  name: string;
  task: string;
  when: string;
  isKeptUp: boolean;
  canTick: boolean;
}

export interface DowntimeView extends GrantView {
  name: string;
  img: string;
  difficulty: number;
  hasSeeker: boolean;
  /** This user plans for at least one member. */
  canPropose: boolean;
  members: PlannerView[];
  retainers: PlannerView[];
  lost: string;
  maintenance: DueView[];
  canKeepAll: boolean;
  /** A warning of how many Maintenances will lapse, or "". */
  lapses: string;
  /** What becomes of the weeks that other bands have passed, or "" if there are none. */
  unspent: string;
  isLater: boolean;
  whyNot: string;
}

/** The state of a band's downtime in brief, which its sheet shows too. */
export interface GrantView {
  isGM: boolean;
  isGranted: boolean;
  /** The weeks that are granted, or a season's if none are. */
  weeks: number;
  /** Those of them that move the clock. */
  newWeeks: number;
  maxWeeks: number;
  time: string;
  today: string;
  dates: string;
  tally: string;
}

export function grantView(band: Band, schedule: Assignment[], isLater = false): GrantView {
  const weeks = weeksAhead(band);
  const newWeeks = newWeeksOf(band, weeks, isLater);
  const choosers = schedule.filter(({ isMember, actor }) => isMember && !isDead(actor));
  return {
    isGM: game.user.isGM,
    isGranted: band.system.downtime.weeks > 0,
    weeks,
    newWeeks,
    maxWeeks: MAX_WEEKS,
    time: counted("Craft.Time.week", weeks),
    today: dateWords(),
    dates: dateRangeWords(timeAfter(newWeeks - weeks), timeAfter(newWeeks)),
    tally: t("Downtime.tally", { chosen: choosers.filter(({ isChosen }) => isChosen).length, count: choosers.length }),
  };
}

function activityButtons(now: Assignment, offer: PlanOffer): ActivityButton[] {
  return ACTIVITIES.map((activity) => {
    const isOn = now.isChosen && now.activity === activity;
    const tried = isOn ? now : assignmentFor(now.actor, { activity }, offer.schedule);
    const whyNot = isOn ? "" : whyCannotPlan(tried, offer.schedule);
    const outlook = isOn || whyNot ? null : outlookOf(tried, offer);
    const hint = [tried.project && `${tried.project.parent.name}.`, outlook?.text, outlook?.warning];
    const { icon } = activityRules(activity);
    return { activity, icon, isOn, whyNot, hint: outlook ? hint.filter(Boolean).join(" ") : "" };
  });
}

function projectChoices({ actor, activity, project }: Assignment, schedule: Assignment[]): Choice[] {
  const offered = activityRules(activity).role ? projectsFor(actor, activity, schedule) : [];
  const projects = [...new Set([...(project ? [project] : []), ...offered])];
  const labelOf = ({ parent, maker }: ArtifactModel): string =>
    maker && maker !== actor ? `${parent.name} (${ownViewOf(maker).name})` : parent.name;
  const choices = projects.map((one) => ({ value: one.parent.uuid ?? "", label: labelOf(one) }));
  return choices.length > 1 ? choices.sort((a, b) => a.label.localeCompare(b.label)) : [];
}

function traitChoices({ actor, activity, trait }: Assignment): Choice[] {
  const chosen = traitOf(actor, trait);
  const held = pursuitOf(activity)?.traits(actor) ?? [];
  const traits = held.some(({ id }) => id === chosen.id) ? held : [...held, chosen];
  return traitOptions(traits)
    .map(({ value, label }, index) => ({ value, label: `${label} (${ladderWord(traits[index]!.level)})` }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

function remedyFor({ activity, project }: Assignment): Remedy {
  if (!isCrafting({ activity }) || !project) return null;
  if (game.user.isGM) return awaitsApproval(project) ? "approve" : awaitsChange(project) ? "approveChange" : null;
  return awaitsApproval(project) && project.approval === "draft" && project.parent.isOwner ? "ask" : null;
}

const projectLinkOf = ({ parent: { uuid, name, visible } }: ArtifactModel): PlannerView["project"] => ({
  uuid,
  name,
  canOpen: visible,
});

function plannerView(band: Band, assignment: Assignment, offer: PlanOffer): PlannerView {
  const { actor, isMember, isChosen, activity, project, note } = assignment;
  const canPlan = isMember && actor.isOwner && !isDead(actor);
  const { icon, hasTrait, hasNote } = activityRules(activity);
  const trait = hasTrait ? traitOf(actor, assignment.trait) : null;
  const isSeen = seesFiguresIn(band, actor);
  return {
    ...ownViewOf(actor),
    activity,
    isChosen,
    note,
    icon,
    isDead: isDead(actor),
    isRetainer: !isMember,
    buttons: canPlan ? activityButtons(assignment, offer) : null,
    project: project && (isSeen || project.parent.visible) ? projectLinkOf(project) : null,
    projects: canPlan ? projectChoices(assignment, offer.schedule) : [],
    traits: canPlan && trait ? traitChoices(assignment) : [],
    trait: trait && { value: trait.id, label: trait.name },
    notePrompt: canPlan && hasNote ? storedText(`Downtime.Note.${activity}`) : "",
    outlook: isDead(actor) || !isSeen ? null : outlookOf(assignment, offer),
    problem: isSeen ? problemWith(assignment, offer.schedule) : "",
    remedy: remedyFor(assignment),
  };
}

function dueViews(band: Band, weeks: number): DueView[] {
  const known = maintenanceDue(band, weeks).filter(
    ({ isSecret, artifact }) => game.user.isGM || (!isSecret && seesFiguresIn(band, artifact.parent.actor ?? band)),
  );
  return known.map(({ artifact: { parent }, key, task, days, isKeptUp }) => ({
    uuid: parent.uuid,
    key,
    name: parent.name,
    task,
    when: days < 0 ? t("Craft.overdue") : t("Craft.dueIn", { time: inWeeks(days) }),
    isKeptUp,
    canTick: parent.isOwner,
  }));
}

function unspentWords({ system: { downtime } }: Band, newWeeks: number, isLater: boolean): string {
  if (!downtime.unspent) return "";
  const inWords = (weeks: number): { time: string } => ({ time: counted("Craft.Time.week", weeks) });
  const spending = isLater ? "spendsNone" : newWeeks ? "spendsFirst" : "spendsOnly";
  return `${t("Downtime.unspent", inWords(downtime.unspent))} ${t(`Downtime.${spending}`, inWords(newWeeks))}`;
}

/** `isLater`: the GM has said that these weeks come after those that other bands have passed. */
export function downtimeView(band: Band, isLater: boolean): DowntimeView {
  const schedule = scheduleOf(band);
  const grant = grantView(band, schedule, isLater);
  const { difficulty } = band.system.downtime;
  const offer = { band, schedule, difficulty, weeks: grant.weeks, newWeeks: grant.newWeeks };
  const members = schedule.filter(({ isMember }) => isMember);
  const isConcerned = ({ isMember, actor, project }: Assignment): boolean =>
    !isMember && !isDead(actor) && (!!project || (seesFiguresIn(band, actor) && actor.system.health.marks.length > 0));
  const maintenance = dueViews(band, grant.newWeeks);
  const lapses = maintenance.filter(({ isKeptUp }) => !isKeptUp).length;
  const lost = lostFrom(band).length;
  return {
    ...grant,
    name: band.name,
    img: band.img ?? "",
    difficulty,
    canPropose: members.some(({ actor }) => actor.isOwner && !isDead(actor)),
    hasSeeker: members.some(({ activity }) => activityRules(activity).searches),
    // A player's own come first, so that they are in view without scrolling.
    members: members
      .toSorted((a, b) => Number(b.actor.isOwner) - Number(a.actor.isOwner))
      .map((one) => plannerView(band, one, offer)),
    retainers: schedule.filter(isConcerned).map((one) => plannerView(band, one, offer)),
    lost: lost ? counted("Downtime.lost", lost) : "",
    maintenance,
    canKeepAll: maintenance.filter(({ canTick, isKeptUp }) => canTick && !isKeptUp).length > 1,
    lapses: lapses ? counted("Downtime.Upkeep.lapses", lapses) : "",
    unspent: unspentWords(band, grant.newWeeks, isLater),
    isLater,
    whyNot: whyNoTimePasses(band) ?? whyCannotPass(schedule),
  };
}
