// One person's roll of a trait, and the checks that every roll starts with.
import { actorOf, appearanceOf, publicName, speakerOf, type Figure } from "../../data/actor/appearance";
import { hasPublicFigures } from "../../data/actor/figures";
import { traitOf } from "../../data/actor/traits";
import type { StepCard } from "../../data/history/journal";
import type { CheckModel } from "../../data/message/check";
import { sealedRoll } from "../../data/message/roll";
import type { Asker } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/stored-requests";
import { gmIds } from "../../host/generation";
import { t } from "../../host/i18n";
import { refuse, requireCharacter, requireOptions, requireOwner } from "../../host/refusal";
import { findActor, findDocument } from "../../host/system";
import { requireLevels } from "../../rules/errors";
import type { Appearance } from "../../rules/exchange/fighter";
import { modifiersFor, type Modifier, type ModifierTarget } from "../../rules/rolls/modifiers";
import { planTraitRoll, type RollChoices, type Situation } from "../../rules/rolls/plan";
import type { CardRoll, PlannedRoll } from "../../rules/rolls/rolls";
import { throwDice, toFoundryRoll } from "./dice";
import { throwFor } from "./step-dice";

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

/** The roll of a step. Only the asker's choices are taken from their request. */
export const rollFor = (
  asker: Asker,
  actor: Actor,
  trait: string,
  { modifier, ticks }: RollChoices,
  situation: Situation = {},
): CardRoll => throwFor(asker, publicName(actor), planRoll(actor, trait, { ...situation, modifier, ticks }));

/** A request's choices for a roll, once it is clear that the roll can be made with them. */
export function checkedChoices(actor: Actor, trait: string, { modifier, ticks }: RollChoices): RollChoices {
  planRoll(actor, trait, { modifier, ticks });
  return { modifier, ticks };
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
  const { roll, purpose } = check;
  const who = appearanceOf(actor);
  // Foundry shows a whisper that has rolls to everyone, masked, which would tell the players that someone is there.
  const hasRolls = roll && (!who.hidden || purpose === "trait");
  const whisper = who.hidden && !roll?.whisper.length ? gmIds() : (roll?.whisper ?? []);
  return {
    type: "check",
    speaker: speakerOf(actor),
    system: { ...check, who, roll: roll && sealedRoll(who, roll) },
    whisper,
    blind: !!roll?.blind,
    ...(hasRolls && {
      rolls: [JSON.stringify(toFoundryRoll(roll, hasPublicFigures(who)))],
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
