// The acting GM's side of a command: requests are taken one at a time, in the order that they reached the server.
import { isEqual } from "../generation";
import { t } from "../i18n";
import { isRefusal, notify, reasonFor, refuse } from "../refusal";
import { guardTurn, isActingTab, standForActingTab, TurnLost, watchOtherTab } from "./acting-tab";
import { carryOut, converge, type Guard, type Handling, type Write } from "./command";
import { DiceAwaited, openCalls } from "./dice-calls";
import { removeRequest, storeRequest, waiting, type DiceCall, type WaitingRequest } from "./stored-requests";

/** Every command, by name. */
export const handlings = new Map<string, Handling<unknown>>();

/** Requests that this tab finished but could not delete. It passes over them, so that they hold up no others. */
const undeletable = new Set<string>();

/** Requests that wait for physical dice, and that a later one may have made needless. Each is tried once more. */
const toTryAgain = new Set<string>();

/** Checks that nobody asked for, by name. Each gives the writes that would put something right. */
const chores = new Map<string, () => Write[]>();

let isWorking = false;

/** Gives the reason to pass on to the asker. A failure, unlike a refusal, is also the GM's to know of. */
function report(error: unknown, asker?: User | null): string {
  if (error instanceof TurnLost) throw error;
  if (isRefusal(error) && asker) return reasonFor(error);
  const problem = t("Refusal.failed", { reason: reasonFor(error) });
  if (asker !== game.user) notify(problem, "warning");
  return problem;
}

/** Gives why the request was refused or failed, "" if it was carried out, or the physical dice that it needs first. */
async function tryCarryingOut(request: WaitingRequest, guard: Guard): Promise<string | DiceCall[]> {
  const { id, user, action, payload, audience } = request;
  try {
    await carryOut(handlings.get(action) ?? refuse("unknownRequest"), payload, { user, id, audience, guard });
    return "";
  } catch (error) {
    return error instanceof DiceAwaited ? error.calls : report(error, user);
  }
}

/** Gives why the request cannot be set aside for these dice, or null once it is. */
function callForDice(request: WaitingRequest, wanted: DiceCall[], guard: Guard): Promise<string | null> {
  const { calls: made = [] } = request;
  const calls = [...made, ...wanted.filter((call) => !made.some((one) => isEqual(one, call)))];
  const isMissing = (): boolean => calls.length > made.length && waiting.get(request.id) === request;
  return converge(() => (isMissing() ? [() => storeRequest({ ...request, calls }, request.user)] : []), guard).then(
    () => null,
    (error: unknown) => report(error, request.user),
  );
}

/** The request is removed last, so that whoever acts after a crash runs it again. */
async function answer({ id }: WaitingRequest): Promise<void> {
  const guard = guardTurn();
  await guard();
  const request = waiting.get(id);
  toTryAgain.delete(id);
  if (!request) return;
  const outcome = await tryCarryingOut(request, guard);
  const problem = typeof outcome === "string" ? outcome : await callForDice(request, outcome, guard);
  if (problem === null) return;
  await converge(() => (waiting.has(id) ? [() => removeRequest(request, problem)] : []), guard).catch(report);
  if (waiting.has(id)) undeletable.add(id);
  for (const other of waiting.values()) if (openCalls(other).length) toTryAgain.add(other.id);
}

/** Forgets the chores that have nothing left to do, and gives the writes of the rest. */
function choreWrites(): Write[] {
  return [...chores].flatMap(([name, missing]) => {
    const writes = missing();
    if (!writes.length) chores.delete(name);
    return writes;
  });
}

async function doChores(): Promise<void> {
  await converge(choreWrites, guardTurn()).catch((error: unknown) => {
    report(error);
    chores.clear();
  });
}

const openRequests = (): WaitingRequest[] =>
  [...waiting.values()].filter(
    (request) => !undeletable.has(request.id) && (toTryAgain.has(request.id) || !openCalls(request).length),
  );

/** A step that was begun is finished before anything else reads the world. Chores come next, and then the rest. */
function nextJob(): (() => Promise<void>) | undefined {
  const open = openRequests();
  const placeOf = ({ action, id }: WaitingRequest): number => handlings.get(action)?.placeOf?.(id) ?? Infinity;
  const [begun] = open.filter((one) => placeOf(one) < Infinity).sort((a, b) => placeOf(a) - placeOf(b));
  const request = begun ?? open.find(({ isUrgent }) => isUrgent) ?? (choreWrites().length ? null : open[0]);
  return request === null ? doChores : request && (() => answer(request));
}

const isWorkWaiting = (): boolean => openRequests().length > 0 || choreWrites().length > 0;

/** Works until nothing waits, if this is the tab that acts. */
async function workThroughQueue(): Promise<void> {
  watchOtherTab();
  if (isWorking) return;
  isWorking = true;
  try {
    for (let job; isActingTab() && (job = nextJob());) {
      await job().catch((error: unknown) => {
        if (!(error instanceof TurnLost)) throw error;
      });
    }
  } finally {
    isWorking = false;
  }
}

/**
 * Has the acting GM put something right between requests, whoever made it wrong. Every GM's tab keeps the chore until
 * it is done, in case that tab is the next to act.
 */
export function addChore(name: string, missing: () => Write[]): void {
  if (!game.user.isGM) return;
  chores.set(name, missing);
  // Foundry is still in the middle of the change that prompted this.
  queueMicrotask(() => void workThroughQueue());
}

export async function startQueue(): Promise<void> {
  if (game.user.isGM) await standForActingTab(isWorkWaiting, () => void workThroughQueue());
}
