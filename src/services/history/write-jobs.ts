// Sends the writes of a step together, except where Foundry needs them one at a time.
import { converge, type Guard, type Write } from "../../host/commands/command";
import { refuse } from "../../host/refusal";

export interface WriteJob {
  /** Names it, so that it is sent once even if Foundry stores something slightly different from what was asked. */
  key: string;
  /** The actor that it writes to, or to whose Items or effects. */
  actor?: Actor | null;
  /** How many documents it writes. If Foundry gives back fewer, a module has vetoed it. */
  count: number;
  send: Write;
}

/**
 * An unlinked token keeps its actor's data, Items and effects in one record, so its writes go one at a time. It also
 * shows its base actor's, so they wait for any to that actor.
 */
function readyJobs(jobs: WriteJob[]): WriteJob[] {
  const busy = new Set(jobs.flatMap(({ actor }) => (actor && !actor.isToken ? actor.uuid : [])));
  return jobs.filter(({ actor }) => {
    if (!actor?.isToken) return true;
    return !busy.has(`Actor.${actor.id}`) && !busy.has(actor.uuid) && busy.add(actor.uuid);
  });
}

/** Sends the jobs that `missing` gives until there are none. With `mustLand`, a veto refuses. */
export async function sendJobs(missing: () => WriteJob[], guard: Guard | undefined, mustLand: boolean): Promise<void> {
  const sent = new Set<string>();
  const sending =
    ({ key, count, send }: WriteJob): Write =>
    async () => {
      const written = [await send()].flat().filter(Boolean);
      if (mustLand && written.length < count) refuse("stepBlocked");
      sent.add(key);
    };
  await converge(() => readyJobs(missing().filter(({ key }) => !sent.has(key))).map(sending), guard);
}
