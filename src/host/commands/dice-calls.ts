// A request that needs physical dice is set aside until their owners have typed them, and holds up no other. The calls
// are stored on the request, and the faces in a flag on the User who threw them, where no other player can write.
import { isEqual, removal } from "../generation";
import { SYSTEM_ID } from "../system";
import { waiting, type DiceCall, type StoredRequest } from "./stored-requests";

/** Stops a command that cannot be decided without these dice. It runs again once they are in. */
export class DiceAwaited extends Error {
  constructor(readonly calls: DiceCall[]) {
    super();
  }
}

/** A call, and the key under which its faces are stored. */
export type KeyedCall = DiceCall & { key: string };

const FACES_PATH = `flags.${SYSTEM_ID}.faces`;

const callKey = (requestId: string, index: number): string => `${requestId}-${index}`;

const storedFaces = (userId: string): Record<string, number[] | undefined> =>
  game.users.get(userId)?.getFlag(SYSTEM_ID, "faces") ?? {};

/**
 * What the user typed for this call. It is undefined until they answer. It is empty if this call of theirs, or an earlier
 * one for the same request, was left to the computer.
 */
export function facesFor(requestId: string, call: DiceCall): number[] | undefined {
  const calls = waiting.get(requestId)?.calls ?? [];
  const answers = calls.map((_call, index) => storedFaces(call.userId)[callKey(requestId, index)]);
  return answers[calls.findIndex((one) => isEqual(one, call))] ?? answers.find((faces) => faces?.length === 0);
}

const keptByRequest = new Map<string, Map<string, unknown>>();

/** Gives what `make` first gave for this request, so that the computer's dice and the like stand while it is set aside. */
export function keptWhileWaiting<Value>(requestId: string, key: string, make: () => Value): Value {
  for (const id of keptByRequest.keys()) if (!waiting.has(id)) keptByRequest.delete(id);
  const kept = keptByRequest.get(requestId) ?? new Map<string, unknown>();
  keptByRequest.set(requestId, kept);
  if (!kept.has(key)) kept.set(key, make());
  return kept.get(key) as Value;
}

/** The calls that a request is waiting for. Nobody waits for a user who has left. */
export const openCalls = ({ id, calls = [] }: StoredRequest): KeyedCall[] =>
  calls
    .map((call, index) => ({ ...call, key: callKey(id, index) }))
    .filter(({ userId, key }) => game.users.get(userId)?.active && !storedFaces(userId)[key]);

/** Answers a call, as its user or as a GM. With no faces, the computer throws. It clears away those of finished requests. */
export async function giveFaces({ userId, key }: KeyedCall, faces: number[]): Promise<void> {
  const spent = Object.keys(storedFaces(userId)).filter((old) => !waiting.has(old.split("-")[0] ?? ""));
  const changes: object = Object.assign({}, ...spent.map((old) => removal(FACES_PATH, old)), {
    [`${FACES_PATH}.${key}`]: faces,
  });
  await game.users.get(userId)?.update(changes);
}
