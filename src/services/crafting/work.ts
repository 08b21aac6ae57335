import type { ArtifactModel } from "../../data/item/artifact";
import { worldTime } from "../../host/calendar";
import { gmIds, selectedAudience } from "../../host/generation";
import type { Audience } from "../../host/generation";
import { t } from "../../host/i18n";
import { notify, refuse, refuseIf } from "../../host/refusal";
import type { Asker, Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/request-model";
import { DIE_SIDES } from "../../rules/crafting/dice";
import { applyEvent, currentTask, isAtGoal, isStage } from "../../rules/crafting/project";
import { workStep } from "../../rules/crafting/rolls";
import { requireIntegers } from "../../rules/errors";
import { sum } from "../../rules/numbers";
import { aftermathWrites, eventsOf } from "./aftermath";
import { cardAbout, verdictWrites } from "./approval";
import { drawFlaw } from "./botch-table";
import { whyCannotWork } from "./prerequisites";
import { knownLog, knownProject, workOutcomeOf as outcomeOf, secretsOf } from "./secrets";
import { defineStep, eventKey, logEvents } from "./step";
import type { Decision, NewEvent } from "./step";
import { calendar, duration, termsFor } from "./roll-terms";

/** The most rolls in one stretch of downtime. */
export const MAX_ROLLS = 200;

interface Work {
  count: number;
  /** The faces that the crafter rolled. Empty if the GM rolls them in secret, or if no roll is needed. */
  pools: number[][];
  /** The last of those rolls as Foundry's JSON, for the card and so for 3D dice. */
  lastRoll: string;
  audience: Audience;
}

const rollPool = (dice: number, allowInteractive = false): Promise<Roll> =>
  new Roll(`${dice}d${DIE_SIDES}`).evaluate({ allowInteractive });

const facesOf = (roll: Roll): number[] => roll.dice.flatMap((die) => die.results.map(({ result }) => result));

const makerOf = (artifact: ArtifactModel): Actor => artifact.maker ?? refuse("noCrafter");

/** Plays up to `count` rolls, and stops when the design or the construction ends. */
async function playRolls(
  artifact: ArtifactModel,
  count: number,
  facesFor: (dice: number, index: number) => Promise<number[]>,
): Promise<NewEvent[]> {
  const project = knownProject(artifact);
  const events: NewEvent[] = [];
  let terms = termsFor(artifact, makerOf(artifact), artifact.task);
  while (events.length < count) {
    const faces = isAtGoal(project.tasks[terms.task], terms.goal) ? null : await facesFor(terms.dice, events.length);
    const event = { ...workStep(project, terms, faces), note: "", sealed: false, whispered: false };
    applyEvent(project, event);
    events.push(event);
    if (event.ending === "none") continue;
    const next = currentTask(project, artifact.design);
    if (!isStage(next)) break;
    terms = termsFor(artifact, makerOf(artifact), next);
  }
  return events;
}

/** Whether the roll mode hides the dice from the players who own the project. */
const hidesDice = ({ whisper, blind }: Audience, user: User): boolean => blind || (user.isGM && whisper.length > 0);

async function decideWork(artifact: ArtifactModel, work: Work, { user, id }: Asker): Promise<Decision> {
  refuseIf(whyCannotWork(artifact, user));
  const secret = isStage(artifact.task);
  const count = secret ? work.count : Math.max(1, work.pools.length);
  requireIntegers({ count }, 1, MAX_ROLLS);
  // Secret dice that were written down before a crash are not rolled again.
  const earlier = secretsOf(artifact.projectId || id);
  const events = await playRolls(artifact, count, async (dice, index) => {
    // The pool may have changed while the request waited. Refusing it would be a free re-roll.
    const given = ((secret ? earlier[eventKey(id, index)]?.faces : work.pools[index]) ?? []).slice(0, dice);
    return given.length < dice ? [...given, ...facesOf(await rollPool(dice - given.length))] : given;
  });
  let { spareDays } = artifact.downtime;
  for (const [index, event] of events.entries()) {
    event.spareDays = Math.min(spareDays, event.days);
    spareDays -= event.spareDays;
    event.sealed = secret || hidesDice(work.audience, user);
    event.whispered = !event.sealed && work.audience.whisper.length > 0;
    if (event.botch && event.task !== "copy") event.flaw = earlier[eventKey(id, index)]?.flaw ?? (await drawFlaw());
  }
  return logEvents(artifact, events, id, {
    "system.approval": "granted",
    "system.readyAt": worldTime(),
    "system.downtime.spareDays": spareDays,
  });
}

function cardWrites(artifact: ArtifactModel, work: Work, { user, id }: Asker): Write[] {
  const { whisper, blind } = work.audience;
  const hidden = hidesDice(work.audience, user);
  const events = eventsOf(hidden ? knownLog(artifact) : artifact.log, id);
  const { task, difficulty, ending, faces } = events.at(-1)!;
  const secret = isStage(task);
  // One secret roll makes no message. A stretch of them is reported as time passing.
  if ((secret && work.count === 1) || game.messages.has(cardIdFor(id))) return [];
  const { progress, unknown } = (hidden ? knownProject(artifact) : artifact.project).tasks[task];
  const { speaker, about } = cardAbout(artifact);
  const outcome = secret
    ? { task: artifact.task, ending: artifact.status === "design" ? "none" : "passed" }
    : { task, ending, difficulty, progress, incomplete: unknown > 0, rolls: events.map(outcomeOf) };
  const { goal } = termsFor(artifact, makerOf(artifact), task);
  const showsDice = !secret && !blind && String(faces) === String(work.pools.at(-1));
  const data = {
    _id: cardIdFor(id),
    type: "work" as const,
    // An author can read their own whisper, so a blind roll's card is the GM's.
    author: blind ? game.user.id : user.id,
    whisper: blind ? gmIds() : whisper,
    speaker,
    rolls: showsDice ? [work.lastRoll] : [],
    system: Object.assign({ ...about, goal, count: events.length, days: sum(events.map(({ days }) => days)) }, outcome),
  };
  return [() => ChatMessage.create(data, { keepId: true })];
}

/** No card says that a secret roll botched, so the GM who made it gets a notice. */
export function tellOfSecretBotch(artifact: ArtifactModel, step: string): void {
  if (eventsOf(knownLog(artifact), step).some(({ task, botch }) => botch && isStage(task))) {
    notify(t("Craft.secretBotch", { name: artifact.parent.name }));
  }
}

const takeRolls = defineStep<Work>("work", {
  decide: decideWork,
  followUp: (artifact, work, asker) => [
    ...aftermathWrites(artifact, asker.id),
    ...verdictWrites(artifact, "granted"),
    ...cardWrites(artifact, work, asker),
  ],
  onDone: (artifact, _work, { id }) => tellOfSecretBotch(artifact, id),
});

/** Makes the next design or construction roll, or up to `count` of them. */
export function work(artifact: ArtifactModel, count = 1): Promise<void> {
  return takeRolls(artifact, async () => {
    refuseIf(whyCannotWork(artifact));
    const audience = selectedAudience();
    const rolls: Roll[] = [];
    if (!isStage(artifact.task)) {
      await playRolls(artifact, count, async (dice) => {
        const roll = await rollPool(dice, count === 1 && !audience.blind);
        rolls.push(roll);
        return facesOf(roll);
      });
    }
    return { count, audience, pools: rolls.map(facesOf), lastRoll: JSON.stringify(rolls.at(-1) ?? null) };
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
