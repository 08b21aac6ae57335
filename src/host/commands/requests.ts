// The asker's side of a command. Players cannot write to an NPC or to another's card, so they send a request.
import { Forbidden } from "../../rules/errors";
import { gmIds } from "../generation";
import { t } from "../i18n";
import { attempt, notify, reasonFor, Refusal, refuse } from "../refusal";
import { catchUp } from "./acting-tab";
import { carryOut } from "./command";
import type { Asker, Handling } from "./command";
import { handlings, startQueue, waiting, work } from "./queue";
import { RequestModel } from "./request-model";

export interface Command<Args, Payload> extends Handling<Payload> {
  /** Names what is being changed, as the asker sees it. Two requests with one subject are one step. */
  subject(args: Args): string;
  /** On the asker's client: checks their choices and rolls their dice. It is skipped for a second click. */
  prepare(args: Args): Payload | Promise<Payload>;
  /** It writes only what its asker owns, so with no GM online their own client carries it out. */
  worksWithoutGM?: boolean;
  /** On the asker's client, if the request has to wait for an absent GM. */
  whileQueued?(payload: Payload, asker: Asker): Promise<void>;
  /** `whileQueued` does the whole step, so the asker is not told to wait. The request stays in case it is cut off. */
  isDoneWhileQueued?(payload: Payload): boolean;
}

type Ending = { problem: string } | "queued";

/** How to settle the promise of each request that this tab is waiting on, by the request's id. */
const listeners = new Map<string, (ending: Ending) => void>();
/** The promise of each command that this tab has asked for and not seen the end of, by its name and subject. */
const unfinished = new Map<string, Promise<string>>();
/** The requests among those whose asker need not be told that no GM is online. */
const unannounced = new Set<string>();
let lastWithoutGM: Promise<unknown> = Promise.resolve();

export const isWaiting = (subject: string): boolean =>
  [...waiting.values()].some((request) => request.subject === subject);

export const isRequestOpen = (id: string): boolean => waiting.has(id);

function releaseIfNoGM(): void {
  if (game.users.activeGM || !listeners.size) return;
  if ([...listeners.keys()].some((id) => !unannounced.has(id))) notify(t("Notice.queued"));
  for (const settle of listeners.values()) settle("queued");
}

/** Runs `send`, and waits for the request with this id. Says whether it is left waiting for an absent GM. */
async function awaitAnswer(id: string, send?: () => Promise<unknown>): Promise<boolean> {
  const answered = new Promise<Ending>((resolve) => listeners.set(id, resolve));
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

/** One at a time, and only once the last writes of a GM who has just left have arrived. */
function runWithoutGM(run: () => Promise<void>): Promise<void> {
  const running = Promise.allSettled([lastWithoutGM]).then(catchUp).then(run);
  lastWithoutGM = running;
  return running;
}

async function ask<Args, Payload>(
  action: string,
  command: Command<Args, Payload>,
  subject: string,
  args: Args,
): Promise<string> {
  const isAlone = (): boolean => !!command.worksWithoutGM && !game.users.activeGM;
  const [earlier] =
    [...waiting].find(([, one]) => one.action === action && one.subject === subject && one.parent.isAuthor) ?? [];
  if (earlier && !isAlone()) {
    if (game.users.activeGM) await awaitAnswer(earlier);
    else notify(t("Notice.alreadyQueued"), "warning");
    return earlier;
  }

  const payload = await command.prepare(args);
  command.authorise(payload, game.user);
  const asker = { user: game.user, id: foundry.utils.randomID() };
  if (isAlone()) {
    await runWithoutGM(() => carryOut(command, payload, asker));
    return asker.id;
  }
  const system = { action, subject, payload: JSON.stringify(payload) };
  const send = (): Promise<unknown> =>
    ChatMessage.create({ _id: asker.id, type: "request", whisper: gmIds(), system }, { keepId: true });
  if (command.isDoneWhileQueued?.(payload)) unannounced.add(asker.id);
  const isQueued = await awaitAnswer(asker.id, send);
  if (isQueued && command.whileQueued) await runWithoutGM(async () => command.whileQueued?.(payload, asker));
  return asker.id;
}

/**
 * Defines a command, and gives the function that asks for it. That function settles, with the request's id, once the
 * writes are done or the request is queued for an absent GM. It rejects with the reason for a refusal or a failure.
 */
export function defineCommand<Args, Payload>(
  action: string,
  command: Command<Args, Payload>,
): (args: Args) => Promise<string> {
  handlings.set(action, command);
  return async (args) => {
    const subject = command.subject(args);
    const key = `${action} ${subject}`;
    const asked = unfinished.get(key) ?? ask(action, command, subject, args).finally(() => unfinished.delete(key));
    unfinished.set(key, asked);
    return asked.catch((error: unknown) => {
      // The rules give only a code, and a macro's author should read the same words as a player.
      throw error instanceof Forbidden ? new Refusal(reasonFor(error)) : error;
    });
  };
}

function track({ id, system }: ChatMessage): void {
  if (!id || !(system instanceof RequestModel)) return;
  waiting.set(id, system);
  Hooks.callAll("clanCrowe.requestChanged", system.subject);
}

/** A notice would not reach someone who is away, so whoever cleared the log leaves them a whisper. */
function tellAbsentAuthor({ id }: User): Promise<boolean> {
  const content = foundry.utils.escapeHTML(t("Refusal.dropped"));
  return attempt(() => ChatMessage.create({ content, whisper: [id ?? ""], speaker: { alias: game.system.title } }));
}

function onDeleted(message: ChatMessage, options: object, userId: string): void {
  const { id, system, author } = message;
  if (!id || !(system instanceof RequestModel)) return;
  waiting.delete(id);
  // A deletion with no answer in it came from someone clearing the chat log.
  const answer = foundry.utils.getProperty(options, "clanCrowe.problem");
  const problem = typeof answer === "string" ? answer : t("Refusal.dropped");
  const settle = listeners.get(id);
  if (settle) settle({ problem });
  else if (problem && message.isAuthor) notify(problem, "warning");
  if (typeof answer !== "string" && userId === game.user.id && author && !author.active) void tellAbsentAuthor(author);
  Hooks.callAll("clanCrowe.requestChanged", system.subject);
}

/** Follows requests on every client, and on a GM's takes up those that waited. */
export async function startCommands(): Promise<void> {
  const requests = game.messages.filter((message) => message.system instanceof RequestModel);
  requests.sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0)).forEach(track);
  Hooks.on("createChatMessage", (message) => {
    track(message);
    if (game.user.isGM) void work();
  });
  Hooks.on("deleteChatMessage", onDeleted);
  Hooks.on("userConnected", releaseIfNoGM);
  await startQueue();
}
