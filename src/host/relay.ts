// Players cannot write to an NPC or to another's card, so they ask, and one GM tab does it, one request at a time.
// A request is deleted only once its handler has finished. After a crash it runs again: handlers must be repeatable.
import { isActingTab, standForActingTab, watchSibling } from "./acting-tab";
import { gmIds } from "./generation";
import { t } from "./i18n";
import { notify, reasonFor, Refusal, refuse } from "./refusal";
import { RequestModel } from "./request-model";

/** `user` comes from Foundry, never from the payload. `id` stays the same when a request runs again. */
export interface Asker {
  user: User;
  id: string;
}

/** `prepare` is skipped, and so rolls no dice, if this user has already asked about the same subject. */
export type Send<Payload> = (subject: string, prepare: () => Payload | Promise<Payload>) => Promise<void>;

const handlers = new Map<string, (json: string, asker: Asker) => Promise<void>>();
/** Requests not yet handled, in the order that they reached the server. */
const waiting = new Map<string, RequestModel>();
/** How to settle the promise of each request that this tab is waiting on. */
const listeners = new Map<string, (refusal?: string) => void>();
const inFlight = new Map<string, Promise<void>>();
let isDraining = false;

/** Registers what the acting GM does for `action`, and returns the function that asks for it. */
export function defineRequest<Payload>(
  action: string,
  handle: (payload: Payload, asker: Asker) => Promise<void>,
): Send<Payload> {
  handlers.set(action, (json, asker) => handle(JSON.parse(json), asker));
  return (subject, prepare) => {
    const key = `${action} ${subject}`;
    const sent = inFlight.get(key) ?? send(action, subject, prepare).finally(() => inFlight.delete(key));
    inFlight.set(key, sent);
    return sent;
  };
}

/** Whether this tab should write shared state itself: it is the one that acts, or there is nobody to ask. */
export const actsAlone = (): boolean => isDraining || isActingTab() || !game.users.activeGM;

export const isWaiting = (subject: string): boolean =>
  [...waiting.values()].some((request) => request.subject === subject);

async function send(action: string, subject: string, prepare: () => unknown): Promise<void> {
  const earlier = [...waiting.values()].find(
    (request) => request.action === action && request.subject === subject && request.parent.isAuthor,
  );
  if (earlier && !game.users.activeGM) return notify(t("Notice.alreadyQueued"), "warning");
  const payload = earlier ? "" : JSON.stringify(await prepare());
  const _id = earlier?.parent.id ?? foundry.utils.randomID();
  const answer = new Promise<string | undefined>((resolve) => listeners.set(_id, resolve));
  try {
    if (!earlier) {
      const system = { action, subject, payload };
      const message = await ChatMessage.create({ _id, type: "request", whisper: gmIds(), system }, { keepId: true });
      if (!message) refuse("requestBlocked");
    }
    releaseIfNoGM();
    const refusal = await answer;
    if (refusal) throw new Refusal(refusal);
  } finally {
    listeners.delete(_id);
  }
}

function releaseIfNoGM(): void {
  if (game.users.activeGM || !listeners.size) return;
  notify(t("Notice.queued"));
  for (const settle of listeners.values()) settle();
}

async function handle(id: string, request: RequestModel): Promise<void> {
  const message = request.parent;
  try {
    const handler = handlers.get(request.action) ?? refuse("unknownRequest");
    if (message.author && !request.refusal) await handler(request.payload, { user: message.author, id });
  } catch (error) {
    const refusal = reasonFor(error);
    if (game.messages.has(id)) await message.update({ system: { refusal } });
  }
  // A tab that lost its turn meanwhile leaves the request to the one that acts now.
  if (!game.messages.has(id) || !isActingTab()) return;
  // The log may be cleared at this very moment, which must not hold up the requests behind this one.
  await message.delete().catch((error) => {
    if (game.messages.has(id)) throw error;
  });
}

async function drain(): Promise<void> {
  watchSibling();
  if (isDraining) return;
  isDraining = true;
  try {
    // A Map's iterator also visits the requests that arrive while it runs.
    for (const [id, request] of waiting) if (isActingTab()) await handle(id, request);
  } finally {
    isDraining = false;
  }
}

function track({ id, system }: ChatMessage): void {
  if (!id || !(system instanceof RequestModel)) return;
  waiting.set(id, system);
  Hooks.callAll("clanCrowe.requestChanged", system.subject);
}

/** Follows requests on every client, and on a GM's takes up those that waited. */
export async function startRelay(): Promise<void> {
  const requests = game.messages.filter((message) => message.system instanceof RequestModel);
  requests.sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0)).forEach(track);

  Hooks.on("createChatMessage", (message) => {
    track(message);
    void drain();
  });
  Hooks.on("updateChatMessage", (message) => {
    const { id, system } = message;
    if (!id || !(system instanceof RequestModel) || !system.refusal) return;
    waiting.set(id, system);
    const settle = listeners.get(id);
    if (settle) settle(system.refusal);
    else if (message.isAuthor) notify(system.refusal, "warning");
  });
  Hooks.on("deleteChatMessage", ({ id, system }) => {
    if (!id || !(system instanceof RequestModel)) return;
    waiting.delete(id);
    listeners.get(id)?.();
    Hooks.callAll("clanCrowe.requestChanged", system.subject);
  });
  Hooks.on("updateUser", () => void drain());
  Hooks.on("userConnected", () => {
    releaseIfNoGM();
    void drain();
  });
  await standForActingTab(() => waiting.size > 0);
}
