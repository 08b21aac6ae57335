// Passing a band's downtime, and taking it back.
import { publicName } from "../../data/actor/appearance";
import type { Band } from "../../data/actor/band";
import { isBattle } from "../../data/combat/flags";
import { combatsWith } from "../../data/combat/running-combats";
import { stepOfCard } from "../../data/history/journal";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireGM, requireOptions } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireWeeks } from "../../rules/downtime/activities";
import { tabulate } from "../../rules/numbers";
import { livingOf, requireBand } from "../band/band";
import { requireBoolean } from "../crafting/editing";
import { problemsIn } from "../crafting/prerequisites";
import { approvalWrites, tellOfSecretBotches } from "../crafting/project-step";
import { cardOfStep } from "../history/cards";
import { defineStep } from "../history/steps";
import { stepBehind, undoStep } from "../history/undo";
import { fellingsIn, withFelledResting } from "./ailments";
import { scheduleOf, whyCannotPass } from "./schedule";
import { rollStretch } from "./stretch";
import { newWeeksOf, weeksLeftTo } from "./weeks";

export interface TimeOptions {
  /** The weeks that were granted, if left out. */
  weeks?: number;
  /** Keeps up all Maintenance that falls due, and not only what is ticked. */
  keepUp?: boolean;
  /** Passes the time even if a condition will fell someone. */
  despiteHarm?: boolean;
  /** They come after any weeks that other bands have passed, and so all move the clock. */
  later?: boolean;
}

/** `latest` is the card of the band's last stretch, as the GM saw it. */
type Passing = Required<TimeOptions> & { uuid: string; latest: string };

/** A band passes no time while one of it is in a running battle. */
export function whyNoTimePasses(band: Band): string | null {
  const fighter = livingOf(band).find((actor) => combatsWith(actor).some(isBattle));
  return fighter ? t("Refusal.bandInBattle", { name: publicName(fighter) }) : null;
}

const requestPassing = defineStep<Passing>("passTime", {
  subject: ({ uuid, latest }) => `${uuid} time ${latest}`,
  decide({ uuid, latest, weeks, keepUp, despiteHarm, later }, asker) {
    const band = requireBand(findActor(uuid));
    if (band.system.downtime.latest !== latest) return null;
    const schedule = scheduleOf(band);
    refuseIf(whyNoTimePasses(band) ?? whyCannotPass(schedule));
    const newWeeks = newWeeksOf(band, weeks, later);
    const fellings = fellingsIn(schedule, newWeeks);
    if (fellings && !despiteHarm) refuse("timeWouldFell", { fellings });
    const present = schedule.filter(({ actor }) => weeksLeftTo(actor, { band, weeks, newWeeks }));
    return rollStretch({ band, schedule: withFelledResting(present, newWeeks), weeks, newWeeks, keepUp, asker });
  },
  followUp: (_passing, { id }) => approvalWrites(id),
  onDone: tellOfSecretBotches,
});

/** GM only. Plays out every member's plan, advances the world clock, and gives the card. */
export async function passTime(band: Actor, options: TimeOptions = {}): Promise<ChatMessage> {
  requireGM();
  const { system, uuid } = requireBand(band);
  const { weeks = system.downtime.weeks || refuse("noWeeksGranted"), ...given } = requireOptions(options);
  refuseIf(problemsIn(() => requireWeeks(weeks))[0]);
  const choices = tabulate(["keepUp", "despiteHarm", "later"], (name) => requireBoolean(name, given[name] ?? false));
  await requestPassing({ uuid: uuid ?? "", latest: system.downtime.latest, weeks, ...choices });
  // Another GM may have passed the same weeks a moment earlier.
  return cardOfStep(stepOfCard(requireBand(band).system.downtime.latest));
}

/** GM only. Takes back a stretch of downtime, the clock included, and all that rests on it. */
export async function undoTime(card: ChatMessage): Promise<void> {
  requireGM();
  await undoStep(stepBehind(card, "downtime", "notADowntimeCard").id);
}
