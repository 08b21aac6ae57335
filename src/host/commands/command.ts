// The one way in which a shared change is made, so that every such change survives a crash alike.
import type { Audience } from "../generation";
import { isRefusal, refuse, requireGM } from "../refusal";
import { catchUp, pause, TurnLost } from "./acting-tab";

/** One write to the server, not yet sent. */
export type Write = () => Promise<unknown>;

/** `user` comes from Foundry, never from the payload. `id` stays the same when a request runs again. */
export interface Asker {
  user: User;
  id: string;
  /** Whom the asker's roll mode lets see their dice. Left out, everybody. */
  audience?: Audience;
  /** Left out where the asker carries out their own request. */
  guard?: Guard;
}

/** What the acting GM's tab does with a request. It may be cut off at any point and run again from the start. */
export interface Handling<Payload> {
  /** Refuses a user who may not ask for this. It also runs on the asker's client. Left out, only a GM may. */
  authorise?(payload: Payload, user: User): void;
  /**
   * Decides the step, and gives its writes in order. The last is the commit, and any before it must be harmless alone.
   * It gives none for a second click on a step that was already taken.
   */
  commit?(payload: Payload, asker: Asker): Write[] | Promise<Write[]>;
  /** Whether this very request's commit is stored. Without it, the commit must be safe to repeat. */
  isCommitted?(payload: Payload, asker: Asker): boolean;
  /** The writes still missing after the commit. They go out together, and it is asked again until it gives none. */
  followUp?(payload: Payload, asker: Asker): Write[];
  /** For a command that makes a step of the history: it takes the place of `authorise` and `commit`. */
  run?(payload: Payload, asker: Asker): Promise<void>;
  /** Where this request's step stands in the history, if it has one. Such a request is finished before any other. */
  placeOf?(id: string): number | undefined;
}

/** Awaited before each write. It throws if this tab may no longer write. */
export type Guard = () => Promise<void>;

const MOST_TRIES = 3;
const RETRY_MS = 150;
/** No follow-up needs this many rounds of writes, so a module must be cancelling one of them. */
const MOST_PASSES = 20;

/** A refusal stands. Any other error may be passing, and the write may even have landed, so hear the server first. */
async function awaitRetry(error: unknown, tries: number): Promise<void> {
  if (isRefusal(error) || error instanceof TurnLost || tries >= MOST_TRIES) throw error;
  await pause(RETRY_MS * tries);
  await catchUp();
}

/** Sends a write, and sends it again if it fails. */
export async function persist(write: Write, guard?: Guard): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    await guard?.();
    try {
      return await write();
    } catch (error) {
      await awaitRetry(error, tries);
    }
  }
}

/** Sends whatever is missing, together, until nothing is. */
export async function converge(missing: () => Write[], guard?: Guard): Promise<void> {
  let failures = 0;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    await guard?.();
    const writes = missing();
    if (!writes.length) return;
    const results = await Promise.allSettled(writes.map(async (write) => write()));
    const failed = results.find((result) => result.status === "rejected");
    if (failed) await awaitRetry(failed.reason, ++failures);
  }
  refuse("stepBlocked");
}

export const authoriseFor = <Payload>({ authorise }: Handling<Payload>, payload: Payload, user: User): void =>
  authorise ? authorise(payload, user) : requireGM(user);

/** Takes a request from wherever it has got to through to its end. */
export async function carryOut<Payload>(handling: Handling<Payload>, payload: Payload, asker: Asker): Promise<void> {
  const isCommitted = (): boolean | undefined => handling.isCommitted?.(payload, asker);
  if (handling.run) await handling.run(payload, asker);
  else authoriseFor(handling, payload, asker.user);
  if (!isCommitted()) {
    const writes = (await handling.commit?.(payload, asker)) ?? [];
    for (const write of writes) await persist(async () => isCommitted() || write(), asker.guard);
    if (isCommitted() === false) return writes.length ? refuse("stepBlocked") : undefined;
  }
  await converge(() => handling.followUp?.(payload, asker) ?? [], asker.guard);
}
