// Rolls a band's downtime and decides all that comes of it. Nothing is written here.
import { appearanceOf } from "../../data/actor/appearance";
import type { Band } from "../../data/actor/band";
import type { ArtifactModel } from "../../data/item/artifact";
import { componentsOn } from "../../data/item/artifact-workshop";
import type { DowntimeData, DowntimeLine } from "../../data/message/downtime";
import { worldTime } from "../../host/calendar";
import type { Write } from "../../host/commands/command";
import { DIE_SIDES } from "../../rules/crafting/dice";
import { currentTask, isStage } from "../../rules/crafting/project";
import { thrown } from "../../rules/rolls/rolls";
import { activityRules, isCrafting, recoveryOf, worstAfter } from "../../rules/downtime/activities";
import { spendDays } from "../../rules/downtime/labour";
import type { Labour, LabourDone } from "../../rules/downtime/labour";
import { nextOrder } from "../../rules/log";
import { sum } from "../../rules/numbers";
import { drawFlaw } from "../crafting/botch-table";
import { workOutcomeOf as outcomeOf, secretsOf } from "../crafting/secrets";
import { eventKey, logEvents } from "../crafting/step";
import type { NewEvent } from "../crafting/step";
import { throwUnasked } from "../rolls/dice";
import { planRoll } from "../rolls/rolls";
import { isDead, lostFrom } from "../band/band";
import { ailmentOf, timeAfter } from "./ailments";
import type { Effect } from "./effects";
import { maintenanceDue } from "./maintenance";
import { isCrafted, labourOn, lacksOf } from "./schedule";
import type { Assignment } from "./schedule";

export interface Stretch {
  band: Band;
  schedule: Assignment[];
  weeks: number;
  /** Keep up all Maintenance, whether or not it is ticked. */
  keepUp: boolean;
  /** The id of the request. */
  id: string;
}

type WorkReport = NonNullable<DowntimeLine["work"]>;

interface Worked {
  report: WorkReport;
  effect: Effect;
  /** They store the GM's secrets, which have no effect until the project's log has their keys. */
  before: Write[];
}

const endOf = ({ weeks }: Stretch): number => timeAfter(weeks);

/** Plans and secrets take the id of the step that made them, so each crafter needs one of their own. */
const stepFor = (id: string, place: number): string => id.slice(3) + place.toString(36).padStart(3, "0");

/** A band's downtime may be hundreds of rolls, so nobody is asked for physical dice. */
export function throwPool(dice: number): number[] {
  const die = new foundry.dice.terms.Die({ faces: DIE_SIDES });
  return Array.from({ length: dice }, () => die.randomFace());
}

function workReport(artifact: ArtifactModel, labour: Labour, done: LabourDone, lacks: string): WorkReport {
  const { steps, project, spareDays } = done;
  const task = currentTask(project, artifact.design);
  const isSecret = isStage(task) || artifact.project.tasks[task].unknown > 0;
  const open = steps.filter((step) => step.kind === "roll" && !isStage(step.task));
  const hasBuilt = open.some((step) => step.task === "construction");
  return {
    task,
    designDays: sum(steps.map((step) => (step.task === "construction" ? 0 : step.days))),
    rolls: open.map((step) => ({ ...outcomeOf({ ...step, note: "" }), difficulty: step.difficulty })),
    days: sum(steps.map(({ days }) => days)),
    progress: isSecret ? 0 : project.tasks[task].progress,
    goal: labour.termsOf(task).goal,
    isSecret,
    ending: project.tasks.construction.ending,
    spareDays,
    lacks: task === "construction" ? lacks : "",
    used: hasBuilt ? componentsOn(artifact).flatMap(({ state, name }) => (state === "ready" ? [name] : [])) : [],
  };
}

async function rollWork(artifact: ArtifactModel, maker: Actor, stretch: Stretch, step: string): Promise<Worked> {
  const labour = labourOn(artifact, maker, stretch.schedule, stretch.weeks);
  // Secret dice that were written down before a crash are not rolled again.
  const earlier = secretsOf(artifact.projectId || step);
  const done = spendDays(labour, (dice, index) => {
    const kept = earlier[eventKey(step, index)]?.faces.slice(0, dice) ?? [];
    return [...kept, ...throwPool(dice - kept.length)];
  });
  const events: NewEvent[] = [];
  for (const [index, rolled] of done.steps.entries()) {
    const isFlawed = rolled.botch && rolled.task !== "copy";
    const flaw = isFlawed ? (earlier[eventKey(step, index)]?.flaw ?? (await drawFlaw())) : undefined;
    events.push({ ...rolled, note: "", sealed: isStage(rolled.task), whispered: false, flaw });
  }
  const { changes, before = [] } = logEvents(artifact, events, step, {
    "system.downtime": { spareDays: done.spareDays, step },
    // Maintenance first runs from the end of the downtime in which the artifact was finished.
    ...(events.length && { "system.approval": "granted", "system.readyAt": endOf(stretch) }),
  });
  const report = workReport(artifact, labour, done, lacksOf(artifact, stretch.schedule));
  const { parent, log, downtime, readyAt } = artifact;
  const days = report.days + done.spareDays - downtime.spareDays;
  const work = { step, order: nextOrder(log), changes, days, before: { downtime, readyAt } };
  return { report, before, effect: { kind: "work", target: parent.uuid ?? "", ...work } };
}

function rollSearch({ actor, trait }: Assignment, { band }: Stretch): DowntimeLine["search"] {
  const roll = thrown(planRoll(actor, trait), { ...throwUnasked(), whisper: [], blind: false });
  return { roll, difficulty: band.system.downtime.difficulty, found: "", step: "" };
}

function lineFor(assignment: Assignment, stretch: Stretch, worked: Worked | null): Omit<DowntimeLine, "order"> {
  const { actor, isMember, activity, project, note } = assignment;
  const { health, events, harmedBy } = ailmentOf(actor, stretch.weeks);
  const target = actor.uuid ?? "";
  const isLiving = !isDead(actor);
  const recovery = isLiving ? recoveryOf(health, activity, stretch.weeks) : null;
  const effects: Effect[] = [
    ...(foundry.utils.isEmpty(events) ? [] : [{ kind: "days" as const, target, events }]),
    ...(recovery ? [{ ...recovery, target }] : []),
    ...(isLiving ? [{ kind: "break" as const, target }] : []),
    ...(worked ? [worked.effect] : []),
  ];
  const [from, to] = [null, recovery].map((applied) => worstAfter(health, applied));
  return {
    who: appearanceOf(actor),
    activity: isLiving ? activity : "dead",
    note,
    project: project && {
      uuid: project.parent.uuid ?? "",
      name: project.parent.name,
      wasWorked: isCrafted(project, stretch.schedule),
    },
    work: worked?.report ?? null,
    search: activityRules(activity).searches ? rollSearch(assignment, stretch) : null,
    health: { from: from ?? "unhurt", to: to ?? "unhurt", hasHealed: !!recovery, harmedBy },
    isShown: isMember || harmedBy.length > 0 || !!recovery || !!project,
    effects: JSON.stringify(effects),
  };
}

function maintenanceFor(stretch: Stretch): Pick<DowntimeData, "maintenance" | "effects"> {
  const due = maintenanceDue(stretch.band, stretch.weeks).map((one) => ({
    ...one,
    isKeptUp: one.isKeptUp || stretch.keepUp,
  }));
  const effects = due
    .filter(({ isKeptUp }) => isKeptUp)
    .map(({ artifact: { parent, upkeep }, key }): Effect => {
      const from = upkeep[key]?.tendedAt ?? null;
      return { kind: "maintain", target: parent.uuid ?? "", key, from, to: endOf(stretch) };
    });
  return {
    maintenance: due
      .filter(({ isSecret }) => !isSecret)
      .map(({ artifact, task, isKeptUp }) => ({ name: artifact.parent.name, task, isKeptUp })),
    effects: JSON.stringify(effects),
  };
}

/** Gives the card's data, and the writes that must come before the card. */
export async function rollStretch(stretch: Stretch): Promise<{ system: Partial<DowntimeData>; before: Write[] }> {
  const { band, schedule, weeks, id } = stretch;
  const lines: DowntimeData["lines"] = {};
  const before: Write[] = [];
  for (const [order, assignment] of schedule.entries()) {
    const { actor, project } = assignment;
    const worked =
      isCrafting(assignment) && project ? await rollWork(project, actor, stretch, stepFor(id, order)) : null;
    lines[actor.id ?? ""] = { ...lineFor(assignment, stretch, worked), order };
    before.push(...(worked?.before ?? []));
  }
  const system = {
    band: { uuid: band.uuid ?? "", name: band.name, img: band.img ?? "" },
    step: id,
    previous: band.system.downtime.latest,
    granted: band.system.downtime.weeks,
    weeks,
    from: worldTime(),
    to: endOf(stretch),
    lines,
    dropped: lostFrom(band).length,
    ...maintenanceFor(stretch),
  };
  return { system, before };
}
