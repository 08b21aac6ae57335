// The one path for every change: a request is decided, recorded as a step, written, and then shown.
import {
  HISTORY_ID,
  historyPages,
  isFiled,
  pack,
  storedForm,
  storedHistory,
  unfiledStep,
  type StepCard,
  type StoredStep,
} from "../../data/history/journal";
import { dateWords } from "../../host/calendar";
import { TurnLost } from "../../host/commands/acting-tab";
import { authoriseFor, persist, type Asker } from "../../host/commands/command";
import { DiceAwaited } from "../../host/commands/dice-calls";
import { defineCommand, type Command } from "../../host/commands/requests";
import { storeRequest, waiting, type WaitingRequest } from "../../host/commands/stored-requests";
import { t, type Words } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor, isCharacter, SYSTEM_ID } from "../../host/system";
import type { KeysIn } from "../../host/text-keys";
import { eventIn } from "../../rules/conditions/log";
import { changesIn, completed, type Effect } from "../../rules/history/effects";
import { resumption } from "../../rules/history/resume";
import { reversed } from "../../rules/history/sketch";
import { nextOrder } from "../../rules/log";
import { cardJobs } from "./cards";
import { mayTakeBack, ownsAll } from "./permissions";
import { statusJobs, woundIcons } from "./statuses";
import { holderUuid, liveWorld, writeChanges } from "./world";
import { sendJobs, type WriteJob } from "./write-jobs";

/** What a feature decides. It writes nothing itself. */
export type Decision = Pick<StoredStep, "summary" | "effects"> &
  Partial<Omit<StoredStep, "id" | "order" | "userId" | "at" | "date" | "tale">>;

interface StepCommand<Args, Payload> extends Omit<
  Command<Args, Payload>,
  "commit" | "isCommitted" | "run" | "placeOf"
> {
  /** Gives null if there is nothing to do, as for a second click. It may store secrets or post a blank card first. */
  decide(payload: Payload, asker: Asker): Decision | null | Promise<Decision | null>;
  /** Runs once the step is written and shown. */
  onDone?(step: StoredStep): void;
  /** Removes whatever `decide` or the waiting asker put up, if no step comes of the request. */
  onRefused?(payload: Payload, asker: Asker): Promise<unknown>;
}

export const nextStepOrder = (): number =>
  nextOrder(Object.fromEntries(historyPages().map(({ id, sort }) => [id, { order: sort }])));

/** Adds pages to the history, which is made when it is first needed. */
export function createPages(pages: JournalEntryPage.CreateData[]): Promise<unknown> {
  const entry = game.journal.get(HISTORY_ID);
  if (entry) return entry.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  return JournalEntry.create(
    { _id: HISTORY_ID, name: t("History.journal"), ownership, pages },
    { keepId: true, keepEmbeddedIds: true },
  );
}

export const pageOf = (step: StoredStep): JournalEntryPage.CreateData => ({
  _id: step.id,
  name: step.summary,
  type: "text",
  sort: step.order,
  flags: { [SYSTEM_ID]: { step: pack(storedForm(step)) } },
});

type Chronicler = (step: StoredStep) => StoredStep["tale"];
let chronicler: Chronicler | undefined;

/** The chronicle is built on the history, so it hands in the function that says what a step adds to it. */
export const setChronicler = (tell: Chronicler): void => void (chronicler = tell);

/** Storing the step is the commit: as a page of the history, or with no GM online in its asker's own request. */
async function commit(step: StoredStep, { id, guard }: Asker): Promise<StoredStep> {
  const tale = game.user.isGM ? chronicler?.(step) : undefined;
  const store = (): Promise<unknown> =>
    game.user.isGM ? createPages([pageOf({ ...step, tale })]) : storeRequest({ ...waiting.get(id)!, step: pack(step) });
  const isStored = (): boolean => (game.user.isGM ? isFiled(id) : !!waiting.get(id)?.step);
  await persist(async () => isStored() || store(), guard);
  return (isStored() && storedHistory().find(id)) || refuse("stepBlocked");
}

async function uncommit({ id, guard }: Asker): Promise<void> {
  const request = waiting.get(id);
  if (request?.step) await persist(() => storeRequest({ ...request, step: undefined }, request.user), guard);
  await persist(async () => game.journal.get(HISTORY_ID)?.pages.get(id)?.delete(), guard);
}

function stepFrom(kind: string, decision: Decision, { id, user }: Asker): StoredStep {
  const effects = completed(decision.effects, liveWorld);
  const holders = effects.flatMap(changesIn).flatMap(({ uuid }) => holderUuid(uuid) ?? []);
  return {
    kind,
    isPublic: decision.cards?.some(({ whisper }) => ![whisper ?? []].flat().length),
    ...decision,
    id,
    order: nextStepOrder(),
    userId: user.id ?? "",
    at: Date.now(),
    date: dateWords(),
    actors: [...new Set([...(decision.actors ?? []), ...holders])],
    effects,
  };
}

const doesNothing = ({ effects, cards, card, takesBack, details }: StoredStep): boolean =>
  !(effects.length || cards?.length || card || takesBack || details);

/** A step that a player made with no GM online is filed only if they could have made it. */
function checked(request: WaitingRequest): StoredStep {
  const { user } = request;
  const step = unfiledStep(request);
  if (!step || !ownsAll(user, step.effects) || !mayTakeBack(user, step.takesBack ?? {})) refuse("notYourStep");
  const isTheirs = ({ _id }: StepCard): boolean =>
    (game.messages.get(_id)?.author ?? user) === user &&
    !storedHistory().steps.some(({ userId, cards }) => userId !== user.id && cards?.some((card) => card._id === _id));
  return { ...step, cards: step.cards?.filter(isTheirs), order: nextStepOrder() };
}

const iconJobs = (uuids: string[]): WriteJob[] =>
  uuids
    .map(findActor)
    .flatMap((actor) => (isCharacter(actor) && actor.isOwner ? statusJobs(actor, woundIcons(actor)) : []));

function announceWounds(effects: Effect[]): void {
  for (const effect of effects) {
    const [event, actor] = [eventIn(effect), findActor(effect.uuid)];
    if (actor && event && !event.undone && (event.kind === "wound" || event.kind === "defeat")) {
      Hooks.callAll("clanCrowe.wound", actor, { finalDamage: event.amount });
    }
  }
}

/** What players went on to change while no GM was online. */
const effectsSince = ({ id }: StoredStep): Effect[] =>
  storedHistory()
    .steps.filter((step) => step.id !== id && !isFiled(step.id) && waiting.get(step.id)?.isWritten)
    .flatMap((step) => step.effects);

/** A step ends whole. If one of its writes is vetoed or keeps failing, it is taken back whole and forgotten. */
async function write(step: StoredStep, asker: Asker, isResumed: boolean): Promise<void> {
  const { changes, isSpoilt } = resumption(step.effects, isResumed && game.user.isGM ? effectsSince(step) : []);
  try {
    if (isSpoilt) refuse("goodsMovedSince");
    await writeChanges(changes, asker.guard);
  } catch (error) {
    if (error instanceof TurnLost) throw error;
    await writeChanges(reversed(changes), asker.guard).finally(() => uncommit(asker));
    throw error;
  }
  await sendJobs(() => [...iconJobs(step.actors), ...cardJobs(step)], asker.guard, false);
  announceWounds(step.effects);
}

/** For an actor in a compendium, which is no part of this world's history. */
export async function writeUnrecorded({ effects }: Decision, actor: Actor): Promise<void> {
  await writeChanges(completed(effects, liveWorld).flatMap(changesIn));
  await sendJobs(() => statusJobs(actor, woundIcons(actor)), undefined, false);
  announceWounds(effects);
}

/** Takes a request to its end from wherever an earlier run was cut off, and gives its step if it wrote one. */
export async function takeStepFor(
  kind: string,
  asker: Asker,
  decide: () => Decision | null | Promise<Decision | null>,
): Promise<StoredStep | null> {
  const request = waiting.get(asker.id);
  let step = storedHistory().find(asker.id);
  if (request?.step && game.user.isGM && !isFiled(asker.id)) step = await commit(checked(request), asker);
  const isResumed = !!step;
  if (step) {
    // Only the latest step can have been cut off. A request that names any other must not write it again.
    const latest = storedHistory().steps.findLast(({ id }) => isFiled(id) || id === asker.id);
    if (step !== latest || step.userId !== asker.user.id) return null;
    // Its asker could not write to a card of the GM's.
    if (request?.isWritten) return sendJobs(() => cardJobs(latest), asker.guard, false).then(() => null);
  } else {
    const decision = await decide();
    const decided = decision && stepFrom(kind, decision, asker);
    if (!decided || doesNothing(decided)) return null;
    step = await commit(decided, asker);
  }
  await write(step, asker, isResumed);
  return step;
}

/** Defines a command that makes one step of the history. The function that it gives settles with the step's id. */
export function defineStep<Args, Payload = Args>(
  kind: string,
  command: StepCommand<Args, Payload>,
): (args: Args) => Promise<string> {
  return defineCommand(kind, {
    ...command,
    placeOf: (id) => storedHistory().placeOf({ id }),
    async run(payload, asker) {
      try {
        const step = await takeStepFor(kind, asker, () => {
          authoriseFor(command, payload, asker.user);
          return command.decide(payload, asker);
        });
        if (step) command.onDone?.(step);
      } catch (error) {
        const willRunAgain = error instanceof TurnLost || error instanceof DiceAwaited;
        if (!willRunAgain && !storedHistory().find(asker.id)) await command.onRefused?.(payload, asker);
        throw error;
      }
    },
  });
}

/** The words of a step, under `CROWE.History.Step`. */
export const stepWords = (key: KeysIn<"History.Step">, words: Words = {}): string => t(`History.Step.${key}`, words);

/** GM only. Removes every step that concerns one of these actors or their tokens, for actors that were never in play. */
export async function forgetStepsOf(actors: Actor[]): Promise<void> {
  const { steps } = storedHistory();
  const theirs = steps.filter((step) =>
    step.actors.some((uuid) => actors.some(({ id }) => uuid.endsWith(`Actor.${id}`))),
  );
  const undos = steps.filter(({ takesBack = {} }) => theirs.some(({ id }) => id in takesBack));
  const ids = [...new Set([...theirs, ...undos])].map(({ id }) => id).filter(isFiled);
  const entry = ids.length ? game.journal.get(HISTORY_ID) : undefined;
  await (entry?.pages.size === ids.length ? entry.delete() : entry?.deleteEmbeddedDocuments("JournalEntryPage", ids));
}
