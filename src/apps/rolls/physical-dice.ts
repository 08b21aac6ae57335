// The forms for physical dice: one for whoever throws them, and one for a GM who will wait no longer.
import { pause } from "../../host/commands/acting-tab";
import { giveFaces, openCalls, type KeyedCall } from "../../host/commands/dice-calls";
import { waiting } from "../../host/commands/stored-requests";
import { listWords, t } from "../../host/i18n";
import { methodFor, rollsByHand } from "../../host/physical-dice";
import { attempt } from "../../host/refusal";
import { range } from "../../rules/numbers";
import { FUDGE_DICE } from "../../rules/rolls/rolls";
import { setFaceReader, throwOwn } from "../../services/rolls/dice";
import { ask } from "../shared/form-dialog";

/** How long someone may take over their dice before the GM is offered the computer's. */
const PATIENCE_MS = 15_000;

const blankFaces = (): Record<string, number> => Object.fromEntries(range(0, FUDGE_DICE - 1).map((die) => [die, 0]));

/** Asks what the physical dice on the user's table show. It gives null if they close the form. */
export async function askForFaces(trait: string, signal?: AbortSignal): Promise<number[] | null> {
  const values = { faces: blankFaces() };
  const answered = await ask({
    title: signal ? trait : t("Roll.title", { trait }),
    confirm: t("Roll.useFaces"),
    fields: "rolls/faces",
    values,
    context: () => ({ isCalled: !!signal }),
    submit: () => null,
    signal,
  });
  return answered ? Object.values(values.faces) : null;
}

/** Asks for all of this user's dice in a round. It gives null if the computer is to throw them. */
async function askForRound({ label, rolls = [] }: KeyedCall, signal: AbortSignal): Promise<number[] | null> {
  const isTyped = rollsByHand();
  const values = { faces: Object.fromEntries(rolls.map((_roll, index) => [index, blankFaces()])) };
  const answered = await ask({
    title: label,
    confirm: t(isTyped ? "Roll.useFaces" : "Throw.press"),
    fields: "rolls/round-faces",
    values,
    context: () => ({
      isTyped,
      rolls: (isTyped ? rolls : [...new Set(rolls)]).map((words, index) => ({ words, faces: values.faces[index] })),
    }),
    submit: () => null,
    width: isTyped ? 460 : 340,
    signal,
  });
  return answered && isTyped ? Object.values(values.faces).flatMap((faces) => Object.values(faces)) : null;
}

export const awaitedWords = (calls: KeyedCall[]): string =>
  t("Roll.awaited", { names: listWords(new Set(calls.map(({ userId }) => game.users.get(userId)?.name))) });

/** What a card says of a request that has been sent and not yet carried out, or null if there is none. */
export function sentWords(subject: string): string | null {
  const request = [...waiting.values()].find((one) => one.subject === subject && !one.isWritten);
  if (!request) return null;
  const calls = openCalls(request);
  return calls.length ? awaitedWords(calls) : t("Card.sent");
}

/** One form at a time, in the order that the dice are thrown. */
const ownForms = new foundry.utils.Semaphore(1);

async function answerCall(call: KeyedCall, signal: AbortSignal): Promise<void> {
  // Ten-sided dice are typed in Foundry's own form, which opens only on a device where they were chosen.
  if (call.die !== "f" && !methodFor(call.die)) return;
  const faces = signal.aborted ? null : await (call.rolls ? askForRound : throwOwn)(call, signal);
  if (!signal.aborted) await attempt(() => giveFaces(call, faces ?? []));
}

/** A GM who closes the offer, to wait longer, gets it again. */
async function offerToThrow(call: KeyedCall, signal: AbortSignal): Promise<void> {
  const title = t("Roll.throwForThem");
  const values = { text: t("Roll.stillAwaited", { name: game.users.get(call.userId)?.name ?? "", roll: call.label }) };
  const submit = (): Promise<void> => giveFaces(call, []);
  while (await pause(PATIENCE_MS).then(() => !signal.aborted))
    await ask({ title, confirm: title, fields: "shared/confirm", values, submit, signal });
}

/** The calls that this tab has taken up, by key. Each is aborted once it has been answered anywhere. */
const taken = new Map<string, AbortController>();

function followCalls(): void {
  const open = [...waiting.values()].flatMap(openCalls);
  for (const [key, controller] of taken) {
    if (open.some((call) => call.key === key)) continue;
    controller.abort();
    taken.delete(key);
  }
  for (const call of open.filter(({ key }) => !taken.has(key))) {
    const controller = new AbortController();
    taken.set(call.key, controller);
    if (call.userId === game.user.id) void ownForms.add(() => answerCall(call, controller.signal));
    // For a round, the GM has Resolve now on its card and on the board.
    else if (game.user.isActiveGM && !call.rolls) void offerToThrow(call, controller.signal);
  }
}

export function registerPhysicalDice(): void {
  setFaceReader(askForFaces);
  for (const hook of ["clanCrowe.requestChanged", "updateUser", "userConnected"] as const) Hooks.on(hook, followCalls);
}
