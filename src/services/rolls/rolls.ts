import { appearanceOf, publicName, speakerOf } from "../../data/actor/appearance";
import { traitOf } from "../../data/actor/traits";
import type { CardRoll } from "../../data/message/roll";
import type { CheckModel } from "../../data/message/check";
import { t } from "../../host/i18n";
import { refuse, requireOwner } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireIntegers } from "../../rules/errors";
import { modifiersFor, modifierTerms } from "../../rules/dice/modifiers";
import type { Modifier, ModifierTarget, Ticks } from "../../rules/dice/modifiers";
import { termsOf } from "../../rules/dice/rolls";
import type { PlannedRoll, Term } from "../../rules/dice/rolls";
import { throwDice, toFoundryRoll } from "./dice";

/** What a roller may choose on any roll. */
export interface RollChoices {
  modifier?: number;
  ticks?: Ticks;
}

interface Situation extends RollChoices {
  purposes?: ModifierTarget[];
  terms?: Term[];
  ignoreWounds?: boolean;
}

export function requireControl(actor: Actor | null | undefined, user?: User): asserts actor is Actor {
  if (!(actor instanceof Actor) || !(actor.pack || findActor(actor.uuid))) refuse("noActor");
  requireOwner(actor, user, publicName(actor));
}

/** By its wounds, or by Foundry's own Dead status. */
export const isOut = (actor: Actor): boolean => actor.system.health.out || actor.statuses.has("dead");

/** Why this actor cannot act, or null. */
export function whyCannotAct(actor: Actor): string | null {
  return isOut(actor) ? t("Refusal.cannotAct", { name: publicName(actor) }) : null;
}

export const modifiersOn = (actor: Actor, traitName: string, purposes: ModifierTarget[] = []): Modifier[] =>
  modifiersFor(actor.system.modifiers, purposes, traitOf(actor, traitName).key);

/** A trait with every modifier and its source. Real rolls and odds both start here. */
export function planRoll(actor: Actor, traitName: string, situation: Situation = {}): PlannedRoll {
  const { modifier = 0, ticks, purposes, terms = [], ignoreWounds } = situation;
  requireIntegers({ modifier });
  const trait = traitOf(actor, traitName);
  return {
    trait: trait.name,
    level: trait.base,
    terms: [
      ...termsOf({ effects: Math.round(trait.level - trait.base) }),
      ...terms,
      ...modifierTerms(modifiersOn(actor, traitName, purposes), ticks),
      ...termsOf({ free: modifier, wounds: !ignoreWounds && actor.system.health.penalty }),
    ],
  };
}

interface Check {
  purpose: CheckModel["purpose"];
  roll?: CardRoll;
  difficulty?: number | null;
  note?: string;
}

export async function postCheck(actor: Actor, check: Check, author: User = game.user): Promise<ChatMessage> {
  const { roll } = check;
  const message = await ChatMessage.create({
    type: "check",
    author: author.id,
    speaker: speakerOf(actor),
    system: { ...check, who: appearanceOf(actor) },
    ...(roll && { rolls: [toFoundryRoll(roll)], whisper: roll.whisper, blind: roll.blind, sound: CONFIG.sounds.dice }),
  });
  return message ?? refuse("requestBlocked");
}

/** Rolls one trait by name, against a difficulty if one is given. */
export async function rollTrait(
  actor: Actor,
  trait: string,
  { difficulty = null, ...choices }: RollChoices & { difficulty?: number | null } = {},
): Promise<ChatMessage> {
  requireControl(actor);
  if (typeof trait !== "string" || !trait.trim()) refuse("needsTrait");
  requireIntegers({ difficulty: difficulty ?? 0 });
  return postCheck(actor, { purpose: "trait", roll: await throwDice(planRoll(actor, trait, choices)), difficulty });
}
