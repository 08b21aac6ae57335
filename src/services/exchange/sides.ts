// Takes an actor's numbers as they are now, for a card to keep.
import { appearanceOf } from "../../data/actor/appearance";
import type { Figure } from "../../data/actor/appearance";
import type { Side } from "../../data/message/exchange";
import { setting } from "../../data/settings";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { attackTerms, strikingBody } from "../../rules/exchange/attack";
import type { AttackOptions } from "../../rules/exchange/attack";
import { requireIntegers } from "../../rules/errors";
import { modifiersFor, modifierTerms } from "../../rules/dice/modifiers";
import { termsOf } from "../../rules/dice/rolls";
import { armourTerms } from "./weapons";
import type { Weapon } from "./weapons";
import { unthrown } from "../rolls/dice";
import { planRoll } from "../rolls/rolls";
import type { RollChoices } from "../rolls/rolls";

export interface BlowChoices extends RollChoices, AttackOptions {
  /** Rolled in place of the weapon's skill. */
  trait?: string;
  /** Added to the Damage Factor. */
  manoeuvre?: number;
}

export const bodyOf = (actor: Actor): number => Math.round(actor.system.attributes.body);

export const toughnessOf = (actor: Actor): Pick<Side, "body" | "cover"> => ({
  body: bodyOf(actor),
  cover: armourTerms(actor),
});

export const strikingBodyOf = (actor: Actor): number =>
  strikingBody({ body: bodyOf(actor), penalty: actor.system.health.penalty, woundsWeaken: setting("woundsWeaken") });

/** A side that has not acted yet. */
export const bareSide = (figure: Figure): Side => ({
  ...appearanceOf(figure),
  roll: null,
  instinct: null,
  weapon: "",
  strikingBody: 0,
  force: [],
  body: 0,
  cover: [],
});

export type Blow = Pick<Side, "roll" | "weapon" | "strikingBody" | "force">;

/** The striking half of a side, before the dice. */
export function planBlow(actor: Actor, arm: Weapon, choices: BlowChoices): Blow {
  const { trait, manoeuvre = 0, ticks } = choices;
  requireIntegers({ manoeuvre });
  const plan = planRoll(actor, trait || arm.stats.skill, {
    ...choices,
    purposes: ["attack"],
    terms: attackTerms(choices),
  });
  return {
    roll: unthrown(plan),
    weapon: arm.name,
    strikingBody: strikingBodyOf(actor),
    force: [
      { source: "weapon", name: arm.name, value: arm.stats.modifier },
      ...termsOf({ manoeuvre }),
      ...modifierTerms(modifiersFor(actor.system.modifiers, ["damage"]), ticks),
    ],
  };
}

export const requireActor = ({ uuid, name }: Pick<Side, "uuid" | "name">): Actor =>
  findActor(uuid) ?? refuse("gone", { name });
