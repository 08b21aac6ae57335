import { Forbidden, RuleError, type Reason } from "../rules/errors";
import { t, type Words } from "./i18n";
import { isCharacter } from "./system";
import type { KeysIn } from "./text-keys";

export type RefusalCode = KeysIn<"Refusal">;

/** A request that cannot be met. Its message is worded for the user. */
export class Refusal extends Error {}

/** Throws the reason under `CROWE.Refusal`. */
export function refuse(code: RefusalCode, words?: Words): never {
  throw new Refusal(t(`Refusal.${code}`, words));
}

/** Refuses with a reason already worded, if there is one. Buttons show the same reason in a tooltip. */
export function refuseIf(reason: string | null | undefined): void {
  if (reason) throw new Refusal(reason);
}

export function requireGM(user: User = game.user): void {
  if (!user.isGM) refuse("gmOnly");
}

export function requireOwner(document: Actor | Item, user: User = game.user, name: string = document.name): void {
  if (!document.testUserPermission(user, "OWNER")) refuse("notOwner", { name });
}

/** Refuses anything but a Chosen or an NPC. */
export function requireCharacter(actor: Actor | null | undefined): Actor {
  if (!(actor instanceof Actor)) refuse("noActor");
  return isCharacter(actor) ? actor : refuse("notACharacter", { name: actor.name });
}

/** Options that came from a macro, which may have given anything at all. */
export const requireOptions = <Options extends object>(options: Options): Options =>
  typeof options === "object" && options !== null ? options : refuse("needsOptions");

/** A reason from the rules, in the user's words. */
export const worded = (reason: Reason | null): string | null => reason && t(`Refusal.${reason.code}`, reason);

/** Whether this error is a plain no, which trying again would not change. */
export const isRefusal = (error: unknown): boolean =>
  error instanceof Refusal || error instanceof Forbidden || error instanceof RuleError;

/** The cause in the user's words. Anything but a refusal is a fault, and goes to the console too. */
export function reasonFor(error: unknown): string {
  if (error instanceof RuleError) return t(`RuleError.${error.code}`, error.details);
  if (error instanceof Forbidden) return worded(error.reason)!;
  if (!isRefusal(error)) console.error(error);
  return error instanceof Error ? error.message : String(error);
}

let warnings = 0;

/** How many warnings this user has been shown. An update that a model refuses does not throw, and only raises this. */
export const warningCount = (): number => warnings;

/** Foundry reads a notification as HTML, and ours may hold names that users typed. */
export function notify(text: string, type: "info" | "warning" = "info"): void {
  if (type === "warning") warnings++;
  ui.notifications?.notify(foundry.utils.escapeHTML(text), type, { console: false });
}

/** Runs what a click asked for, and turns a failure into a notice. Says whether it worked. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    notify(reasonFor(error), "warning");
    return false;
  }
}
