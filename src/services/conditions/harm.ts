// Writes the harm that conditions do. Its card goes first and follows the log, so that no crash leaves a wound untold.
import { appearanceInNews } from "../../data/actor/appearance";
import { HarmModel } from "../../data/message/harm";
import type { HarmLine } from "../../data/message/harm";
import { setting } from "../../data/settings";
import type { Write } from "../../host/commands/command";
import { gmIds } from "../../host/generation";
import { t } from "../../host/i18n";
import { placed } from "../../rules/exchange/fighter";
import type { NewEvents } from "../../rules/exchange/fighter";
import { damageAfterHooks } from "../health/wounds";

/** The harm among these events, as a card tells of it. */
export const harmLines = (actor: Actor, events: NewEvents): HarmLine[] =>
  Object.entries(events).flatMap(([key, { kind, note = "", amount = 0, undone = false }]) =>
    kind === "wound"
      ? [{ ...appearanceInNews(actor), key, condition: note, finalDamage: amount, wasHeld: undone, awaitsGM: false }]
      : [],
  );

/** These events without their harm, if the GM has put Foundry's Dead status on the actor. */
export const sparingTheDead = ({ statuses }: Actor, events: NewEvents): NewEvents =>
  statuses.has("dead") ? Object.fromEntries(Object.entries(events).filter(([, { kind }]) => kind !== "wound")) : events;

/** While wounds wait for the GM, harm is logged as undone, and its line has Apply. */
export function heldForGM(events: NewEvents): NewEvents {
  if (!setting("woundsWaitForGM")) return events;
  return Object.fromEntries(
    Object.entries(events).map(([key, event]) => [key, event.kind === "wound" ? { ...event, undone: true } : event]),
  );
}

/** Gives the writes that would tell of these lines, and none once they are told. */
export type HarmReport = (harms: HarmLine[]) => Write[];

/**
 * Tells of them on a card of their own. `step` names the round or the time. That can come twice, once the tracker or the
 * clock has been set back, so it is each line that is told once.
 */
export const onOwnCard =
  (step: string): HarmReport =>
  (lines) => {
    const told = game.messages.contents.flatMap(({ system }) =>
      system instanceof HarmModel && system.step === step ? system.harms : [],
    );
    const isTold = ({ uuid, key, wasHeld }: HarmLine): boolean =>
      told.some((one) => one.uuid === uuid && one.key === key && one.wasHeld === wasHeld);
    const harms = lines.flatMap((line) => (isTold(line) ? [] : { ...line, awaitsGM: setting("woundsWaitForGM") }));
    if (!harms.length) return [];
    const whisper = harms.every(({ hidden }) => hidden) ? gmIds() : [];
    const card = { type: "harm" as const, speaker: { alias: t("Condition.title") }, whisper, system: { step, harms } };
    return [() => ChatMessage.create(card)];
  };

/** Adds events to a log in one update, together with `also`. Modules have their say on each wound. */
export const eventsWrite =
  (actor: Actor, events: NewEvents, also: object = {}): Write =>
  async () => {
    const log = Object.entries(placed(actor.system, events)).map(([key, event]) => {
      const isWound = event.kind === "wound" && !event.undone;
      const amount = isWound ? damageAfterHooks(actor, event.amount) : event.amount;
      return [key, { ...event, step: "", amount, undone: event.undone || (isWound && !amount) }] as const;
    });
    if (!(await actor.update({ system: { ...also, log: Object.fromEntries(log) } }))) return;
    for (const [, { kind, undone, amount }] of log) {
      if (kind === "wound" && !undone) Hooks.callAll("clanCrowe.wound", actor, { finalDamage: amount });
    }
  };

/** Marks those of these events undone that are not yet. */
export function undoneEvents({ system }: Actor, keys: string[]): Actor["system"]["log"] {
  const live = keys.filter((key) => system.log[key]?.undone === false);
  return Object.fromEntries(live.map((key) => [key, { ...system.log[key]!, undone: true }]));
}
