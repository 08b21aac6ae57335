// The forms for physical dice: one for whoever throws them, and one for a GM who will wait no longer.
import { pause } from "../../host/commands/acting-tab";
import { giveFaces, openCalls, type KeyedCall } from "../../host/commands/dice-calls";
import { waiting } from "../../host/commands/stored-requests";
import { listWords, t } from "../../host/i18n";
import { methodFor } from "../../host/physical-dice";
import { attempt } from "../../host/refusal";
import { FUDGE_DICE } from "../../rules/rolls/rolls";
import { setFaceReader, throwOwn } from "../../services/rolls/dice";
import { ask } from "../shared/form-dialog";

/** How long someone may take over their dice before the GM is offered the computer's. */
const PATIENCE_MS = 15_000;

/** Asks what the physical dice on the user's table show. It gives null if they close the form. */
export async function askForFaces(trait: string, signal?: AbortSignal): Promise<number[] | null> {
  const values = { faces: Object.fromEntries(Array.from({ length: FUDGE_DICE }, (_, index) => [index, 0])) };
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

/** What a card says of a request that has been sent and not yet carried out, or null if there is none. */
export function sentWords(subject: string): string | null {
  const request = [...waiting.values()].find((one) => one.subject === subject && !one.isWritten);
  const names = new Set(request && openCalls(request).map(({ userId }) => game.users.get(userId)?.name));
  return request ? (names.size ? t("Roll.awaited", { names: listWords(names) }) : t("Card.sent")) : null;
}

/** One form at a time, in the order that the dice are thrown. */
const ownForms = new foundry.utils.Semaphore(1);

async function answerCall(call: KeyedCall, signal: AbortSignal): Promise<void> {
  // Ten-sided dice are typed in Foundry's own form, which opens only on a device where they were chosen.
  if (call.die !== "f" && !methodFor(call.die)) return;
  const faces = signal.aborted ? null : await throwOwn(call, signal);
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
    else if (game.user.isActiveGM) void offerToThrow(call, controller.signal);
  }
}

export function registerPhysicalDice(): void {
  setFaceReader(askForFaces);
  for (const hook of ["clanCrowe.requestChanged", "updateUser", "userConnected"] as const) Hooks.on(hook, followCalls);
}
