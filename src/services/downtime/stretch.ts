// Rolls a band's downtime and decides all that comes of it.
import { appearanceOf } from "../../data/actor/appearance";
import { everyBand, type Band } from "../../data/actor/band";
import type { StepCard } from "../../data/history/journal";
import type { ArtifactModel } from "../../data/item/artifact";
import { componentsOn } from "../../data/item/artifact-workshop";
import { healingPart, type DowntimeLine } from "../../data/message/downtime";
import type { Asker } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/stored-requests";
import { counted, t } from "../../host/i18n";
import { eventEffects, eventPath, type NewEvents } from "../../rules/conditions/log";
import { currentTask, isStage } from "../../rules/crafting/project";
import { isCrafting, recoveryOf, worstAfter } from "../../rules/downtime/activities";
import type { Labour, LabourDone } from "../../rules/downtime/labour";
import { effectOn, type Effect } from "../../rules/history/effects";
import { sum } from "../../rules/numbers";
import { isDead, lostFrom, membersOf, retainersOf } from "../band/band";
import { breakEffects } from "../battle/pauses";
import { passingEffects } from "../conditions/days";
import { withHarmCard, withHarmSettled } from "../conditions/harm";
import { workOutcomeOf } from "../crafting/secrets";
import { rollLabour } from "../crafting/work";
import { logWork } from "../crafting/work-effects";
import { markOnCard } from "../exchange/card";
import { stepWords, type Decision } from "../history/steps";
import { ailmentOf, timeAfter } from "./ailments";
import { maintenanceDue } from "./maintenance";
import { pursuitOf } from "./pursuits";
import { isCrafted, labourOn, lacksOf, type Assignment } from "./schedule";
import { weeksLeftTo, type BandWeeks } from "./weeks";

export interface Stretch extends BandWeeks {
  schedule: Assignment[];
  /** Keep up all Maintenance, whether or not it is ticked. */
  keepUp: boolean;
  asker: Asker;
}

type WorkReport = NonNullable<DowntimeLine["work"]>;

interface Worked {
  report: WorkReport;
  effects: Effect[];
  cards: StepCard[];
}

/** Plans and rolls take the id of the step that made them, so each crafter needs one of their own. */
const stepFor = (id: string, place: number): string => id.slice(3) + place.toString(36).padStart(3, "0");

function workReport(artifact: ArtifactModel, labour: Labour, done: LabourDone, lacks: string): WorkReport {
  const { steps, project, spareDays } = done;
  const task = currentTask(project, artifact.design);
  const isSecret = isStage(task) || artifact.project.tasks[task].unknown > 0;
  const open = steps.filter((step) => step.kind === "roll" && !isStage(step.task));
  const hasBuilt = open.some((step) => step.task === "construction");
  return {
    task,
    designDays: sum(steps.map((step) => (step.task === "construction" ? 0 : step.days))),
    rolls: open.map((step) => ({ ...workOutcomeOf({ ...step, note: "" }), difficulty: step.difficulty })),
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
  const labour = labourOn(artifact, maker, stretch.schedule, weeksLeftTo(maker, stretch));
  const done = await rollLabour(labour);
  const { effects, cards } = await logWork(artifact, done.events, step);
  const report = workReport(artifact, labour, done, lacksOf(artifact, stretch.schedule));
  const { parent, downtime, clock } = artifact;
  const days = report.days + done.spareDays - downtime.spareDays;
  const time = [
    effectOn("count", parent.uuid, "system.downtime.spareDays", done.spareDays),
    effectOn("count", parent.uuid, "system.clock.days", clock.days + days),
  ];
  return { report, cards, effects: [...effects, ...time] };
}

/** One member's line on the card, and what the weeks do to their own log. */
function memberOutcome(
  assignment: Assignment,
  stretch: Stretch,
  work: WorkReport | null,
): { line: Omit<DowntimeLine, "order" | "effects">; effects: Effect[]; reads: string[] } {
  const { actor, isMember, activity, project, trait, note } = assignment;
  const { id } = stretch.asker;
  const weeks = weeksLeftTo(actor, stretch);
  const spell = { actor, trait, weeks, difficulty: stretch.band.system.downtime.difficulty };
  const played = pursuitOf(activity)?.play(spell, id, timeAfter(stretch.newWeeks));
  const { report = "", search = null, effects: gains = [], reads = [] } = played ?? {};
  const { health, events, harmedBy } = ailmentOf(actor, stretch.newWeeks, id);
  const isLiving = !isDead(actor);
  const recovery = isLiving ? recoveryOf(health, activity, weeks) : null;
  const amount = recovery?.kind === "heal" ? recovery.levels : 0;
  const all: NewEvents = {
    ...events,
    ...(recovery && { [id]: { kind: recovery.kind, amount, note: t("Downtime.title") } }),
  };
  const effects = isLiving ? breakEffects(actor, id, all) : eventEffects(actor.uuid, actor.system, all);
  const [from, to] = [null, recovery].map((applied) => worstAfter(health, applied));
  const line = {
    who: appearanceOf(actor),
    activity: isLiving ? activity : ("dead" as const),
    note,
    project: project && {
      uuid: project.parent.uuid ?? "",
      name: project.parent.name,
      wasWorked: isCrafted(project, stretch.schedule),
    },
    work,
    search,
    report,
    health: { from: from ?? ("unhurt" as const), to: to ?? ("unhurt" as const), hasHealed: !!recovery, harmedBy },
    isShown: isMember || harmedBy.length > 0 || !!recovery || !!project,
  };
  const named = effects.map((effect) =>
    effect.path === eventPath(id) ? { ...effect, part: healingPart(actor.id ?? "") } : effect,
  );
  return { line, reads, effects: [...withHarmSettled(named, false).effects, ...gains] };
}

/** The band has had its weeks, and every other band has yet to spend those that were new. */
function bandEffects({ band, weeks, newWeeks, asker }: Stretch): Effect[] {
  const own = (path: string, to: unknown): Effect => effectOn("field", band.uuid, `system.${path}`, to);
  const unspent = ({ uuid }: Band, to: number): Effect => effectOn("count", uuid, "system.downtime.unspent", to);
  const uuids = (actors: Actor[]): (string | null)[] => actors.map(({ uuid }) => uuid);
  return [
    own("downtime.weeks", 0),
    own("downtime.latest", cardIdFor(asker.id)),
    effectOn("final", band.uuid, "system.members", uuids(membersOf(band))),
    effectOn("final", band.uuid, "system.retainers", uuids(retainersOf(band))),
    unspent(band, newWeeks ? 0 : band.system.downtime.unspent - weeks),
    ...everyBand().flatMap((other) => (other === band ? [] : unspent(other, other.system.downtime.unspent + newWeeks))),
  ];
}

export async function rollStretch(stretch: Stretch): Promise<Decision> {
  const { band, schedule, weeks, newWeeks, keepUp, asker } = stretch;
  const to = timeAfter(newWeeks);
  const _id = cardIdFor(asker.id);
  const { effects, cards } = withHarmCard(
    passingEffects(
      to,
      asker.id,
      schedule.map(({ actor }) => actor),
    ),
  );
  const lines: Record<string, Partial<DowntimeLine>> = {};
  const reads: string[] = [];
  for (const [order, assignment] of schedule.entries()) {
    const { actor, project } = assignment;
    const worked =
      isCrafting(assignment) && project ? await rollWork(project, actor, stretch, stepFor(asker.id, order)) : null;
    const outcome = memberOutcome(assignment, stretch, worked?.report ?? null);
    lines[actor.id ?? ""] = { ...outcome.line, order };
    effects.push(...outcome.effects, ...(worked?.effects ?? []));
    reads.push(...outcome.reads);
    cards.push(...(worked?.cards ?? []));
  }
  const due = maintenanceDue(band, newWeeks).map((one) => ({ ...one, isKeptUp: one.isKeptUp || keepUp }));
  const tending = due.flatMap(({ artifact, key, isKeptUp }) =>
    isKeptUp ? effectOn("count", artifact.parent.uuid, `system.untended.${key}`, 0) : [],
  );
  const system = {
    band: { uuid: band.uuid ?? "", name: band.name, img: band.img ?? "" },
    weeks,
    from: timeAfter(newWeeks - weeks),
    to,
    lines,
    dropped: lostFrom(band).length,
    maintenance: due.flatMap(({ artifact, task, isKeptUp, isSecret }) =>
      isSecret ? [] : { name: artifact.parent.name, task, isKeptUp },
    ),
  };
  return {
    summary: stepWords("passTime", { name: band.name, time: counted("Craft.Time.week", weeks) }),
    actors: schedule.map(({ actor }) => actor.uuid ?? ""),
    effects: [...effects, ...tending, ...bandEffects(stretch)],
    reads,
    writes: [markOnCard(_id, "searches")],
    cards: [{ _id, type: "downtime", speaker: { alias: band.name }, system } as StepCard, ...cards],
  };
}
