// One person's roll of a trait, and the checks that every roll starts with.
import { actorOf, appearanceOf, publicName, speakerOf, type Figure } from "../../data/actor/appearance";
import { traitOf } from "../../data/actor/traits";
import type { StepCard } from "../../data/history/journal";
import type { CheckModel } from "../../data/message/check";
import type { Asker } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/stored-requests";
import { t } from "../../host/i18n";
import { refuse, requireCharacter, requireOptions, requireOwner } from "../../host/refusal";
import { findActor, findDocument } from "../../host/system";
import { requireLevels } from "../../rules/errors";
import type { Appearance } from "../../rules/exchange/fighter";
import { modifiersFor, type Modifier, type ModifierTarget } from "../../rules/rolls/modifiers";
import { planTraitRoll, type RollChoices, type Situation } from "../../rules/rolls/plan";
import { thrown, type CardRoll, type PlannedRoll } from "../../rules/rolls/rolls";
import { diceBy, throwDice, toFoundryRoll } from "./dice";

export function requireControl(actor: Actor | null | undefined, user?: User): asserts actor is Actor {
  if (!(actor instanceof Actor) || !(actor.pack || findActor(actor.uuid))) refuse("noActor");
  requireOwner(requireCharacter(actor), user, publicName(actor));
}

/** The character of a figure that is in the world. */
export function requireFigure(figure: Figure | null | undefined): Actor {
  if (!(figure instanceof Actor || figure instanceof TokenDocument)) refuse("notAFigure");
  const actor = actorOf(figure);
  return actor && findDocument(actor.uuid) ? requireCharacter(actor) : refuse("gone", { name: publicName(figure) });
}

export function requireFigures(figures: Figure[]): Figure[] {
  if (!Array.isArray(figures)) refuse("notFigures");
  figures.forEach((figure) => requireFigure(figure));
  return figures;
}

/** The actor of someone on a card. */
export const requireActor = ({ uuid, name }: Pick<Appearance, "uuid" | "name">): Actor =>
  requireCharacter(findActor(uuid) ?? refuse("gone", { name }));

export const requireTrait = (trait: unknown): string =>
  typeof trait === "string" && trait.trim() ? trait : refuse("needsTrait");

/** By its wounds, or by Foundry's own Dead status. */
export const isActorOut = (actor: Actor): boolean => actor.system.health.out || actor.statuses.has("dead");

/** Why this actor cannot act, or null. */
export function whyCannotAct(actor: Actor): string | null {
  return isActorOut(actor) ? t("Refusal.cannotAct", { name: publicName(actor) }) : null;
}

export const modifiersOn = (actor: Actor, traitName: string, purposes: ModifierTarget[] = []): Modifier[] =>
  modifiersFor(actor.system.modifiers, purposes, traitOf(actor, traitName).key);

/** The named trait of an actor, with every modifier and its source. */
export const planRoll = (actor: Actor, traitName: string, situation: Situation = {}): PlannedRoll =>
  planTraitRoll(actor.system, traitOf(actor, traitName), situation);

/** A roll in a request. */
export interface SentRoll {
  roll: CardRoll;
  choices: RollChoices;
}

/** A roll as the GM's tab works it out for itself. Only the asker's choices and dice are taken from the request. */
export function replanned(
  actor: Actor,
  trait: string,
  sent: SentRoll,
  user: User,
  situation: Situation = {},
): CardRoll {
  const { modifier, ticks } = sent.choices;
  return thrown(planRoll(actor, trait, { ...situation, modifier, ticks }), diceBy(user, sent.roll));
}

/** What the card of one person's roll says. */
interface Check {
  purpose: CheckModel["purpose"];
  roll?: CardRoll;
  difficulty?: number | null;
  note?: string;
  isRepeat?: boolean;
}

function checkCard(actor: Actor, check: Check): ChatMessage.CreateData {
  const { roll } = check;
  return {
    type: "check",
    speaker: speakerOf(actor),
    system: { ...check, who: appearanceOf(actor) },
    ...(roll && {
      rolls: [JSON.stringify(toFoundryRoll(roll))],
      whisper: roll.whisper,
      blind: roll.blind,
      sound: CONFIG.sounds.dice,
    }),
  };
}

/** The card of a step, in its asker's name. */
export const checkCards = (actor: Actor, check: Check, { id, user }: Asker): StepCard[] => [
  { ...checkCard(actor, check), _id: cardIdFor(id), author: user.id } as StepCard,
];

/** Rolls one trait by name, against a difficulty if one is given. */
export async function rollTrait(
  actor: Actor,
  trait: string,
  options: RollChoices & { difficulty?: number | null } = {},
): Promise<ChatMessage> {
  const { difficulty = null, modifier, ticks } = requireOptions(options);
  requireControl(actor);
  requireLevels({ difficulty: difficulty ?? 0 });
  const roll = await throwDice(planRoll(actor, requireTrait(trait), { modifier, ticks }));
  return (
    (await ChatMessage.create(checkCard(actor, { purpose: "trait", roll, difficulty }))) ?? refuse("requestBlocked")
  );
}
