import { publicName } from "../../data/actor/appearance";
import type { StepCard } from "../../data/history/journal";
import type { ArtifactModel } from "../../data/item/artifact";
import type { Asker } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/stored-requests";
import { gmIds } from "../../host/generation";
import { refuse, refuseIf } from "../../host/refusal";
import { DIE_SIDES } from "../../rules/crafting/dice";
import { applyEvent, currentTask, foldProject, isStage } from "../../rules/crafting/project";
import { spendDays, type Labour, type LabourDone } from "../../rules/downtime/labour";
import { requireIntegers } from "../../rules/errors";
import { sum } from "../../rules/numbers";
import { stepWords } from "../history/steps";
import { handOf, physicalFaces } from "../rolls/step-dice";
import { cardAbout } from "./approval";
import { drawFlaw } from "./botch-table";
import { whyCannotWork } from "./prerequisites";
import { defineProjectStep } from "./project-step";
import { calendar, duration, termsFor } from "./roll-terms";
import { knownLog, knownProject, sealedDice, workOutcomeOf } from "./secrets";
import { logWork, type NewWorkEvent } from "./work-effects";

/** The most rolls in one stretch of downtime. */
export const MAX_ROLLS = 200;

/** The computer's d10s. */
export function throwPool(dice: number): number[] {
  const die = new foundry.dice.terms.Die({ faces: DIE_SIDES });
  return Array.from({ length: dice }, () => die.randomFace());
}

const makerOf = (artifact: ArtifactModel): Actor => artifact.maker ?? refuse("noCrafter");

/** Whether the roll mode hides the dice from the players who own the project. */
function hidesDice(asker: Asker): boolean {
  const { whisper, blind } = handOf(asker);
  return blind || (asker.user.isGM && whisper.length > 0);
}

/** Work at the project's own buttons: up to `count` rolls, until the design or the construction ends. */
const labourOf = (artifact: ArtifactModel, count: number): Labour => ({
  project: knownProject(artifact),
  design: artifact.design,
  days: 0,
  spareDays: 0,
  canBuild: true,
  termsOf: (task) => termsFor(artifact, makerOf(artifact), task),
  mostSteps: count,
});

/** Plays some labour on the GM's tab. */
export async function rollLabour(
  labour: Labour,
  throwDice: (dice: number) => number[] = throwPool,
): Promise<LabourDone & { events: NewWorkEvent[] }> {
  const done = spendDays(labour, throwDice);
  const events: NewWorkEvent[] = [];
  for (const rolled of done.steps) {
    const isFlawed = rolled.botch && rolled.task !== "copy";
    const flaw = isFlawed ? await drawFlaw() : undefined;
    events.push({ ...rolled, note: "", sealed: isStage(rolled.task), whispered: false, flaw });
  }
  return { ...done, events };
}

/** A pool as a message keeps a Roll, for 3D dice. */
export function poolJson(faces: number[]): string {
  const results = faces.map((result) => ({ result, active: true }));
  const terms = [{ class: "Die", number: faces.length, faces: DIE_SIDES, results, options: {}, evaluated: true }];
  const formula = `${faces.length}d${DIE_SIDES}`;
  return JSON.stringify({ class: "Roll", formula, terms, options: {}, total: sum(faces), evaluated: true });
}

function workCards(artifact: ArtifactModel, count: number, events: NewWorkEvent[], asker: Asker): StepCard[] {
  const { user, id } = asker;
  const { whisper, blind } = handOf(asker);
  const { task, difficulty, ending, faces } = events.at(-1)!;
  const secret = isStage(task);
  // One secret roll makes no message. A stretch of them is reported as time passing.
  if (secret && count === 1) return [];
  const hidden = hidesDice(asker);
  const project = foldProject({ log: hidden ? knownLog(artifact) : artifact.log });
  for (const event of events) applyEvent(project, { ...event, sealed: event.sealed && !hidden });
  const { progress, unknown } = project.tasks[task];
  const next = currentTask(project, artifact.design);
  const dice = { progress, incomplete: unknown > 0, rolls: events.map(workOutcomeOf) };
  const outcome = secret
    ? { task: next, ending: next === "construction" ? "passed" : "none" }
    : { task, ending, difficulty, ...(hidden ? sealedDice(dice) : dice) };
  const { speaker, about } = cardAbout(artifact);
  const { goal } = termsFor(artifact, makerOf(artifact), task);
  const card = {
    _id: cardIdFor(id),
    type: "work" as const,
    // An author can read their own whisper, so a blind roll's card is the GM's.
    author: blind ? game.user.id : user.id,
    whisper: blind ? gmIds() : whisper,
    speaker,
    rolls: !secret && !hidden && faces.length ? [poolJson(faces)] : [],
    system: Object.assign({ ...about, goal, count: events.length, days: sum(events.map(({ days }) => days)) }, outcome),
  };
  return [card];
}

const takeRolls = defineProjectStep<{ count: number }>("work", {
  async decide(artifact, { count }, asker) {
    const { user, id } = asker;
    refuseIf(whyCannotWork(artifact, user));
    requireIntegers({ count }, 1, MAX_ROLLS);
    // A stretch may be hundreds of rolls, and typed faces are stored where any client can read them.
    const mayBePhysical = count === 1 && !isStage(artifact.task) && !hidesDice(asker);
    const call = { userId: user.id ?? "", label: artifact.parent.name, earlier: 0, die: "d10" as const };
    const { events } = await rollLabour(
      labourOf(artifact, count),
      (dice) => (mayBePhysical && physicalFaces(asker, [{ ...call, count: dice }])[0]) || throwPool(dice),
    );
    let { spareDays } = artifact.downtime;
    for (const event of events) {
      event.spareDays = Math.min(spareDays, event.days);
      spareDays -= event.spareDays;
      event.sealed ||= hidesDice(asker);
      event.whispered = !event.sealed && handOf(asker).whisper.length > 0;
    }
    const { effects, cards } = await logWork(artifact, events, id);
    const words = {
      name: publicName(makerOf(artifact)),
      item: artifact.parent.name,
      time: duration(sum(events.map(({ days }) => days))),
    };
    return {
      summary: stepWords("work", words),
      effects,
      cards: [...cards, ...workCards(artifact, count, events, asker)],
    };
  },
});

/** Makes the next design or construction roll, or up to `count` of them. */
export function work(artifact: ArtifactModel, count = 1): Promise<void> {
  return takeRolls(artifact, () => {
    refuseIf(whyCannotWork(artifact));
    return { count };
  });
}

/** Makes as many rolls as fit in this many weeks, and in any days left over from a band's downtime. */
export async function workForWeeks(artifact: ArtifactModel, weeks: number): Promise<void> {
  requireIntegers({ weeks }, 1);
  refuseIf(whyCannotWork(artifact));
  const { daysPerRoll } = termsFor(artifact, makerOf(artifact), artifact.task);
  const count = Math.floor((weeks * calendar().week + artifact.downtime.spareDays) / daysPerRoll);
  if (!count) refuse("tooFewWeeks", { time: duration(daysPerRoll) });
  await work(artifact, Math.min(count, MAX_ROLLS));
}
