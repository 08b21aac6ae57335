import type { DiceCall } from "../../host/commands/stored-requests";
import { selectedAudience } from "../../host/generation";
import { formulaOf, methodFor, rollsByHand } from "../../host/physical-dice";
import { refuse } from "../../host/refusal";
import {
  FUDGE_DICE,
  levelBeforeDice,
  rollResult,
  thrown,
  type CardRoll,
  type Dice,
  type PlannedRoll,
} from "../../rules/rolls/rolls";

type FaceReader = (label: string, signal?: AbortSignal) => Promise<number[] | null>;
let readFaces: FaceReader | undefined;

/** Foundry's own form for physical dice takes 1 to 3 for a Fudge die, so we ask for the faces in ours. */
export function setFaceReader(reader: FaceReader): void {
  readFaces = reader;
}

/** Throws dice in the way that this user has chosen. It gives null if they close the form for physical ones. */
export async function throwOwn(
  { label, die, count }: Pick<DiceCall, "label" | "die" | "count">,
  signal?: AbortSignal,
): Promise<number[] | null> {
  // A call may reach a second device, where physical dice have not been chosen. It must not throw for the first.
  if (die === "f" && readFaces && (rollsByHand() || (signal && !methodFor(die)))) return readFaces(label, signal);
  const roll = await new Roll(formulaOf(count, die)).evaluate();
  return roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
}

/** Throws 4dF on this user's own client, under their roll mode. It is only for a roll that changes nothing. */
export async function throwDice(plan: PlannedRoll): Promise<CardRoll> {
  const audience = selectedAudience();
  const faces = audience.blind
    ? throwUnasked().faces
    : await throwOwn({ label: plan.trait, die: "f", count: FUDGE_DICE });
  return thrown(plan, { faces: faces ?? refuse("noFaces"), roller: game.user.id, ...audience });
}

/** The computer's 4dF. It does not wait, so that the rules can call it mid-step. */
export function throwUnasked(): Pick<Dice, "faces" | "roller"> {
  const die = new foundry.dice.terms.FateDie({});
  return { faces: Array.from({ length: FUDGE_DICE }, () => die.randomFace()), roller: game.user.id };
}

/** A stored roll as a Foundry Roll, rebuilt from the form in which messages keep one. Without figures it is only its result. */
export function toFoundryRoll(roll: CardRoll, hasFigures = true): Roll.Any {
  const level = hasFigures ? levelBeforeDice(roll) : rollResult(roll);
  const operator = level < 0 ? "-" : "+";
  const results = roll.faces.map((result) => ({ result, active: true }));
  const terms = [
    hasFigures ? { class: "FateDie", number: FUDGE_DICE, faces: 3, results } : { class: "NumericTerm", number: 0 },
    { class: "OperatorTerm", operator },
    { class: "NumericTerm", number: Math.abs(level) },
  ];
  return Roll.fromJSON(
    JSON.stringify({
      class: "Roll",
      formula: `${hasFigures ? formulaOf(FUDGE_DICE, "f") : 0} ${operator} ${Math.abs(level)}`,
      terms: terms.map((term) => ({ ...term, options: {}, evaluated: true })),
      options: {},
      total: rollResult(roll),
      evaluated: true,
    }),
  );
}
