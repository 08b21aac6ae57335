// The harm that conditions do, as modules and the GM's settings leave it, and the card that tells of it.
import { appearanceInNews } from "../../data/actor/appearance";
import type { StepCard } from "../../data/history/journal";
import type { HarmLine } from "../../data/message/harm";
import { setting } from "../../data/settings";
import { gmIds } from "../../host/generation";
import { t } from "../../host/i18n";
import { findActor } from "../../host/system";
import type { Sufferer } from "../../rules/conditions/harm";
import { eventIn, eventPath } from "../../rules/conditions/log";
import type { Effect } from "../../rules/history/effects";
import { damageAfterHooks } from "../health/wounds";
import type { Decision } from "../history/steps";

export const suffererOf = ({ system: { log, health, lasting }, statuses }: Actor): Sufferer => ({
  log,
  health,
  lasting,
  isMarkedDead: statuses.has("dead"),
});

export interface Harmed {
  effects: Effect[];
  harms: HarmLine[];
}

/** Lets modules change each harm among these effects. With `waits`, it is logged as undone, for the GM to apply. */
export function withHarmSettled(given: Effect[], waits: boolean): Harmed {
  const harms: HarmLine[] = [];
  const effects = given.map((effect) => {
    const [event, actor] = [eventIn(effect), findActor(effect.uuid)];
    if (!actor || event?.kind !== "wound" || !event.subject) return effect;
    const { note: condition, amount: finalDamage, undone: wasHeld } = event;
    const key = effect.path.slice(eventPath("").length);
    harms.push({ ...appearanceInNews(actor), key, condition, finalDamage, wasHeld, awaitsGM: waits });
    const amount = wasHeld || waits ? finalDamage : damageAfterHooks(actor, finalDamage);
    return { ...effect, to: { ...event, amount, undone: wasHeld || waits || !amount } };
  });
  return { effects, harms };
}

/** The effects, with a card for any harm among them. */
export function withHarmCard(given: Effect[]): Pick<Decision, "effects"> & { cards: StepCard[] } {
  const { effects, harms } = withHarmSettled(given, setting("woundsWaitForGM"));
  const whisper = harms.every(({ hidden }) => hidden) ? gmIds() : [];
  const speaker = { alias: t("Condition.title") };
  const card = { _id: foundry.utils.randomID(), type: "harm" as const, speaker, whisper, system: { harms } };
  return { effects, cards: harms.length ? [card] : [] };
}
