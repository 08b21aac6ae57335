// What the GM's tab takes from a request for a step: the asker's choices and the faces of their dice.
import type { CardRoll } from "../../rules/rolls/rolls";
import { ATTACK_OPTIONS } from "../../rules/exchange/attack";
import type { Defense } from "../../rules/exchange/damage";
import type { StrikeData } from "../../rules/exchange/strike";
import type { StepDetails, StepName } from "../../rules/exchange/transitions";
import { choicesBehind, diceBy } from "../rolls/dice";

/** The answers of data format 1 held whole rolls and no choices. One may have waited for a GM through the upgrade. */
interface Format1 {
  defend: { defense: Defense; roll: CardRoll | null };
  oppose: CardRoll;
  accept: { reply: StrikeData; thrown: string };
}

export interface Sent<Name extends StepName> {
  details?: StepDetails[Name];
  payload?: unknown;
}

const FROM_FORMAT_1: {
  [Name in StepName]?: (old: Name extends keyof Format1 ? Format1[Name] : never) => StepDetails[Name];
} = {
  defend: ({ defense, roll }) => ({ defense, roll, choices: choicesBehind(roll) }),
  oppose: (roll) => ({ trait: roll.trait, roll, choices: choicesBehind(roll) }),
  accept({ reply: { attacker }, thrown }) {
    const ticked = ATTACK_OPTIONS.map((option) => [
      option,
      attacker.roll?.terms.some(({ source }) => source === option),
    ]);
    const choices = { ...choicesBehind(attacker.roll), ...Object.fromEntries(ticked), weaponId: thrown || undefined };
    return { choices, roll: attacker.roll!, instinct: attacker.instinct };
  },
};

/** The details of a step, with its dice marked as thrown by the user whom Foundry says sent them. */
export function detailsOf<Name extends StepName>(name: Name, sent: Sent<Name>, user: User): StepDetails[Name] {
  const upgrade = FROM_FORMAT_1[name] as ((old: unknown) => StepDetails[Name]) | undefined;
  const details = ("details" in sent ? sent.details : (upgrade?.(sent.payload) ?? sent.payload)) as StepDetails[Name];
  if (!details || !("roll" in details)) return details;
  const instinct = "instinct" in details && details.instinct && { instinct: diceBy(user, details.instinct) };
  return { ...details, roll: details.roll && diceBy(user, details.roll), ...instinct };
}
