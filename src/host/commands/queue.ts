// The acting GM's side of a command: requests are taken one at a time, in the order that they reached the server.
import { t } from "../i18n";
import { isRefusal, notify, reasonFor, refuse } from "../refusal";
import { guardTurn, isActingTab, standForActingTab, TurnLost, watchOtherTab } from "./acting-tab";
import { carryOut, converge, persist } from "./command";
import type { Guard, Handling, Write } from "./command";
import type { Answer, RequestModel } from "./request-model";

/** Every command, by name. */
export const handlings = new Map<string, Handling<unknown>>();

/** The requests that have no answer yet, by id and oldest first. Every client keeps this list. */
export const waiting = new Map<string, RequestModel>();

/** Requests that this tab finished but could not delete. It passes over them, so that they hold up no others. */
const undeletable = new Set<string>();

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

async function outcomeOf(id: string, request: RequestModel, guard: Guard): Promise<string> {
  const user = request.parent.author;
  if (!user) return "";
  const asker = { user, id };
  try {
    const handling = handlings.get(request.action) ?? refuse("unknownRequest");
    const payload: unknown = JSON.parse(request.payload);
    await carryOut(handling, payload, asker, guard).catch(async (error: unknown) => {
      if (isRefusal(error)) await converge(() => handling.cleanUp?.(payload, asker) ?? [], guard);
      throw error;
    });
    return "";
  } catch (error) {
    return report(error, user);
  }
}

/** The request is deleted last, so that whoever acts after a crash runs it again. */
async function answer(id: string, request: RequestModel): Promise<void> {
  const guard = guardTurn();
  await guard();
  if (!waiting.has(id)) return;
  const options: Answer & { render: boolean } = {
    clanCrowe: { problem: await outcomeOf(id, request, guard) },
    render: true,
  };
  await persist(async () => waiting.has(id) && request.parent.delete(options), guard).catch(report);
  if (waiting.has(id)) undeletable.add(id);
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

const nextRequest = (): [string, RequestModel] | undefined => [...waiting].find(([id]) => !undeletable.has(id));

const isWorkWaiting = (): boolean => !!nextRequest() || choreWrites().length > 0;

/** Works until nothing waits, if this is the tab that acts. */
export async function work(): Promise<void> {
  watchOtherTab();
  if (isWorking) return;
  isWorking = true;
  try {
    while (isActingTab() && isWorkWaiting()) {
      const request = nextRequest();
      await (request ? answer(...request) : doChores()).catch((error: unknown) => {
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
  queueMicrotask(() => void work());
}

export async function startQueue(): Promise<void> {
  if (game.user.isGM) await standForActingTab(isWorkWaiting, () => void work());
}
