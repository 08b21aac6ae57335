// The asker's side of a command. Players cannot write to an NPC or to another's card, so they send a request.
import { Forbidden } from "../../rules/errors";
import { isEqual, selectedAudience } from "../generation";
import { t } from "../i18n";
import { notify, reasonFor, Refusal, refuse } from "../refusal";
import { catchUp, watchOtherTab } from "./acting-tab";
import { authoriseFor, carryOut, type Asker, type Handling, type Write } from "./command";
import { handlings, startQueue } from "./queue";
import { newRequest, removeRequest, requestsOf, storeRequest, waiting, type WaitingRequest } from "./stored-requests";

export interface Command<Args, Payload> extends Handling<Payload> {
  /** Names what is being changed, as the asker sees it. Two requests with one subject are one step. */
  subject(args: Args): string;
  /** On the asker's client: checks their choices. Left out, the payload is `args`. */
  prepare?(args: Args): Payload | Promise<Payload>;
  /** It writes only what its asker owns, so with no GM online their own client carries it out. */
  worksWithoutGM?: boolean | ((payload: Payload) => boolean);
  /** On the asker's client, if the request has to wait for an absent GM. */
  whileQueued?(payload: Payload, asker: Asker): Promise<void>;
  /** It goes before the requests that wait. */
  isUrgent?: boolean;
}

type RequestEnding = { problem: string } | "queued";

/** How to settle the promise of each request that this tab is waiting on, by the request's id. */
const listeners = new Map<string, (ending: RequestEnding) => void>();
/** The promise of each command that this tab has asked for and not seen the end of, by its name and subject. */
const unfinished = new Map<string, Promise<string>>();
/** The requests among those whose asker need not be told that no GM is online. */
const unannounced = new Set<string>();
const withoutGM = new foundry.utils.Semaphore(1);

export const isWaiting = (subject: string): boolean =>
  [...waiting.values()].some((request) => request.subject === subject && !request.isWritten);

function releaseIfNoGM(): void {
  if (game.users.activeGM || !listeners.size) return;
  if ([...listeners.keys()].some((id) => !unannounced.has(id))) notify(t("Notice.queued"));
  for (const settle of listeners.values()) settle("queued");
}

/** Runs `send`, and waits for the request with this id. Says whether it is left waiting for an absent GM. */
async function awaitAnswer(id: string, send?: () => Promise<unknown>): Promise<boolean> {
  const answered = new Promise<RequestEnding>((resolve) => listeners.set(id, resolve));
  try {
    if (send && !(await send())) refuse("requestBlocked");
    releaseIfNoGM();
    const ending = await answered;
    if (ending !== "queued" && ending.problem) throw new Refusal(ending.problem);
    return ending === "queued";
  } finally {
    listeners.delete(id);
    unannounced.delete(id);
  }
}

/** A request that made a step stays, for the next GM to file that step in the history. Any other is removed. */
async function carryOutAlone<Payload>(command: Handling<Payload>, id: string): Promise<void> {
  // The last writes of a GM who has just left may still be on their way.
  await catchUp();
  const request = waiting.get(id);
  if (!request) return;
  try {
    await carryOut(command, request.payload as Payload, { user: game.user, id, audience: request.audience });
  } finally {
    const now = waiting.get(id);
    if (now) await (now.step ? storeRequest({ ...now, isWritten: true }) : removeRequest(now, ""));
  }
}

async function askFor<Args, Payload>(
  action: string,
  command: Command<Args, Payload>,
  subject: string,
  args: Args,
): Promise<string> {
  const isSame = (one: WaitingRequest): boolean => one.action === action && one.subject === subject && !one.step;
  const earlier = [...waiting.values()].find((one) => one.user.isSelf && isSame(one));
  if (earlier) {
    if (game.users.activeGM) await awaitAnswer(earlier.id);
    else notify(t("Notice.alreadyQueued"), "warning");
    return earlier.id;
  }

  const payload = (command.prepare ? await command.prepare(args) : args) as Payload;
  authoriseFor(command, payload, game.user);
  const request = { ...newRequest(action, subject, payload), audience: selectedAudience(), isUrgent: command.isUrgent };
  const { id } = request;
  const { worksWithoutGM } = command;
  const canWorkAlone = typeof worksWithoutGM === "function" ? worksWithoutGM(payload) : worksWithoutGM;
  if (canWorkAlone) unannounced.add(id);
  if (!(await awaitAnswer(id, () => storeRequest(request)))) return id;
  if (canWorkAlone) await withoutGM.add(() => carryOutAlone(command, id));
  else await command.whileQueued?.(payload, { user: game.user, id });
  return id;
}

/**
 * Defines a command, and gives the function that asks for it. That function settles, with the request's id, once the
 * writes are done or the request is queued for an absent GM. It rejects with the reason for a refusal or a failure.
 */
export function defineCommand<Args, Payload = Args>(
  action: string,
  command: Command<Args, Payload>,
): (args: Args) => Promise<string> {
  handlings.set(action, command);
  return async (args) => {
    const subject = command.subject(args);
    const key = `${action} ${subject}`;
    const asked = unfinished.get(key) ?? askFor(action, command, subject, args).finally(() => unfinished.delete(key));
    unfinished.set(key, asked);
    return asked.catch((error: unknown) => {
      // The rules give only a code, and a macro's author should read the same words as a player.
      throw error instanceof Forbidden ? new Refusal(reasonFor(error)) : error;
    });
  };
}

/** Settles once each of this user's requests that waits now has been answered, whatever the answer. */
export const requestsAnswered = (): Promise<unknown> =>
  Promise.allSettled(
    [...waiting.values()].filter(({ id, user }) => user.isSelf && !listeners.has(id)).map(({ id }) => awaitAnswer(id)),
  );

/** Settles once nobody's request for one of these commands is waiting, or still on its way from this tab. */
export async function untilNoneWaits(actions: string[]): Promise<void> {
  await catchUp();
  while ([...waiting.values()].some(({ action }) => actions.includes(action)))
    await new Promise((resolve) => Hooks.once("clanCrowe.requestChanged", resolve));
}

/** Settles once no request of any GM's with this subject is set aside for dice. */
export async function untilAnswered(subject: string): Promise<void> {
  while ([...waiting.values()].some((request) => request.subject === subject && request.calls && request.user.isGM))
    await new Promise((resolve) => Hooks.once("clanCrowe.requestChanged", resolve));
}

/** For a chore that needs a step: the write that asks for it, unless that has been done. It awaits no answer. */
export const urgentRequestWrites = (action: string, payload = ""): Write[] =>
  isWaiting(action + payload)
    ? []
    : [() => storeRequest({ ...newRequest(action, action + payload, payload), isUrgent: true })];

/** All that may change in a request once it is stored. */
const progressOf = ({ step, isWritten, calls }: WaitingRequest): unknown[] => [step, isWritten, calls?.length];

/** Brings `waiting` up to date with one user's flags. `problem` answers a request that has gone from them. */
function readRequests(user: User, stored: WaitingRequest[], problem = ""): void {
  const changed = stored.filter((request) => {
    const known = waiting.get(request.id);
    return !known || (known.user === user && !isEqual(progressOf(known), progressOf(request)));
  });
  const gone = [...waiting.values()].filter((one) => one.user === user && !stored.some(({ id }) => id === one.id));
  for (const request of changed) waiting.set(request.id, request);
  for (const { id } of gone) {
    waiting.delete(id);
    const settle = listeners.get(id);
    if (settle) settle({ problem });
    else if (problem && user.isSelf) notify(problem, "warning");
  }
  for (const { subject } of [...changed, ...gone]) Hooks.callAll("clanCrowe.requestChanged", subject);
}

/** Follows requests on every client, and on a GM's takes up those that waited. */
export async function startCommands(): Promise<void> {
  const requests = game.users.contents.flatMap(requestsOf).sort((a, b) => a.order - b.order);
  for (const request of requests) waiting.set(request.id, request);
  for (const { subject } of requests) Hooks.callAll("clanCrowe.requestChanged", subject);
  Hooks.on("updateUser", (user, _changes, options, userId) => {
    const problem = foundry.utils.getProperty(options, "clanCrowe.problem");
    readRequests(user, requestsOf(user), String(problem ?? ""));
    // An answer shows that this user's acting tab is still at work.
    if (problem !== undefined && userId === game.user.id) watchOtherTab({ restart: true });
  });
  Hooks.on("deleteUser", (user) => readRequests(user, []));
  Hooks.on("userConnected", releaseIfNoGM);
  await startQueue();
}
