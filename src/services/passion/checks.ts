// The chances on ordinary rolls: one person's, or those that the GM has asked for. A roll that wrote an event has that event rewritten.
import { isKeptByGM } from "../../data/history/card-state";
import { stepOfCard } from "../../data/history/journal";
import { CheckModel } from "../../data/message/check";
import { GroupModel } from "../../data/message/group";
import { canSeeRoll } from "../../data/message/roll";
import { counted, t } from "../../host/i18n";
import { findActor } from "../../host/system";
import type { LoggedEvent } from "../../rules/conditions/lasting";
import { eventIn, eventPath, logEffects } from "../../rules/conditions/log";
import { healingLevels } from "../../rules/health/health";
import { effectOn, type Effect } from "../../rules/history/effects";
import { raised, raisedBy } from "../../rules/passion/points";
import { rollResult, type CardRoll } from "../../rules/rolls/rolls";
import { gainOf, gainOfRaise, type Chance, type ChanceFinder, type PassionGain } from "./chance";
import { placeAt, placeOfCard } from "./timing";

type RolledCheck = Pick<CheckModel, "purpose" | "who"> & { roll?: CardRoll | null; difficulty?: number | null };

function healingWord(roll: CardRoll): string {
  const levels = healingLevels({ result: rollResult(roll) });
  return levels ? counted("Passion.heals", levels) : t("Outcome.failure");
}

const gainOnCheck = ({ purpose, difficulty = null }: RolledCheck, roll: CardRoll): PassionGain | null =>
  purpose === "healing" ? gainOf(healingWord(raised(roll)), healingWord(roll)) : gainOfRaise(roll, difficulty);

/** The event that a card's step wrote, while it stands: in the roller's log, or in their patient's. */
function eventBehind(card: ChatMessage): { actor: Actor; key: string; event: LoggedEvent } | null {
  const step = stepOfCard(card.id);
  const actor = findActor(step?.effects.find((effect) => eventIn(effect) && effect.path === eventPath(step.id))?.uuid);
  const event = step && actor?.system.log[step.id];
  return event?.undone === false ? { actor: actor!, key: step!.id, event } : null;
}

/** A Will roll or a shake-off is raised only if it then succeeds. */
function eventEffectsOf(card: ChatMessage, { purpose }: RolledCheck, result: number): Effect[] {
  const behind = eventBehind(card);
  if (!behind) return [];
  const { actor, key, event } = behind;
  const { system, uuid } = actor;
  const healed = {
    kind: "heal",
    amount: healingLevels({ result }),
    track: event.track ?? system.health.track,
  } as const;
  return logEffects(uuid ?? "", system, { [key]: { ...event, ...(purpose === "healing" ? healed : { amount: 1 }) } });
}

export const checkChances: ChanceFinder = (card, isFor) => {
  const { system } = card;
  if (!(system instanceof CheckModel) || !system.roll || !isFor(system.who.uuid)) return [];
  // A player can write anything on a card of their own, so a roll that changed something is read from its step.
  const posted = stepOfCard(card.id)?.cards?.find(({ _id }) => _id === card.id)?.system as RolledCheck | undefined;
  const check = posted ?? system;
  const { roll, who, purpose } = check;
  if (!roll || !isFor(who.uuid)) return [];
  const uuid = card.uuid ?? "";
  return [
    {
      part: "",
      who,
      use: "raise",
      place: posted || purpose === "trait" ? placeOfCard(card) : -1,
      whyClosed: !card.isContentVisible && "rollUnseen",
      isTaken: raisedBy(system.roll) !== null,
      gain: () => (posted && !eventBehind(card) ? null : gainOnCheck(check, roll)),
      take: ({ name }) => ({
        effects: [
          effectOn("field", uuid, "system.roll.terms", raised(roll, name).terms),
          ...eventEffectsOf(card, check, rollResult(raised(roll))),
        ],
        isPublic: !card.whisper.length,
      }),
    },
  ];
};

export const callChances: ChanceFinder = (card, isFor) => {
  const { system } = card;
  if (!(system instanceof GroupModel) || system.kind !== "call" || !isKeptByGM(card)) return [];
  return Object.entries(system.entries).flatMap(([id, who]): Chance[] => {
    const { roll } = who;
    if (!roll || !isFor(who.uuid)) return [];
    const chance: Chance = {
      part: id,
      who,
      use: "raise",
      // These rolls make no steps, and the card keeps only the time of the last.
      place: placeAt(card._stats.modifiedTime ?? 0),
      whyClosed: !canSeeRoll(roll) && "rollUnseen",
      isTaken: raisedBy(roll) !== null,
      gain: () => gainOfRaise(roll, system.difficulty),
      take: ({ name }) => ({
        effects: [effectOn("field", card.uuid, `system.entries.${id}.roll.terms`, raised(roll, name).terms)],
        isPublic: !card.whisper.length && !roll.whisper.length,
      }),
    };
    return [chance];
  });
};
