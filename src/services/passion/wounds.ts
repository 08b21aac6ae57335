// The chance on a wound that was dealt outside an exchange.
import { stepOfCard } from "../../data/history/journal";
import { WoundCardModel } from "../../data/message/wound";
import { findActor } from "../../host/system";
import { logEffects } from "../../rules/conditions/log";
import { bearsWound } from "../../rules/exchange/landing";
import { softenedDamage } from "../../rules/health/wounds";
import { effectOn, type Effect } from "../../rules/history/effects";
import { effectOfWound } from "../../rules/passion/points";
import { gainOf, woundWord, type ChanceFinder, type PassionGain } from "./chance";
import { placeOfCard } from "./timing";

/** What softening the wound with this key would change, while its victim still has it. */
export function softeningGain({ system }: Actor, key: string): PassionGain | null {
  if (!bearsWound(system, key) || !system.health.marks.some(({ id }) => id === key)) return null;
  const { amount } = system.log[key]!;
  const now = effectOfWound(system, key, amount);
  return gainOf(woundWord(effectOfWound(system, key, softenedDamage(amount))), woundWord(now), now.fells);
}

/** A Scratch that is softened is no wound at all. */
export function softeningEffects({ uuid, system }: Actor, key: string): Effect[] {
  const event = system.log[key]!;
  const amount = softenedDamage(event.amount);
  return logEffects(uuid ?? "", system, { [key]: amount ? { ...event, amount } : { ...event, undone: true } });
}

export const woundChances: ChanceFinder = (card, isFor) => {
  const { system } = card;
  if (!(system instanceof WoundCardModel) || !isFor(system.victim.uuid)) return [];
  const actor = findActor(system.victim.uuid);
  if (!actor) return [];
  const step = stepOfCard(card.id);
  const key = step?.id ?? "";
  return [
    {
      part: "",
      who: system.victim,
      use: "soften",
      place: step ? placeOfCard(card) : -1,
      isTaken: !!system.softenedBy,
      gain: () => softeningGain(actor, key),
      take: ({ name }) => ({
        effects: [...softeningEffects(actor, key), effectOn("field", card.uuid, "system.softenedBy", name)],
        isPublic: !card.whisper.length,
      }),
    },
  ];
};
