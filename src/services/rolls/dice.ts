import { selectedAudience } from "../../host/generation";
import { rollsByHand } from "../../host/physical-dice";
import type { SideDice } from "../../rules/exchange/draft";
import type { Side } from "../../rules/exchange/strike";
import {
  FUDGE_DICE,
  levelBeforeDice,
  rollResult,
  thrown,
  type CardRoll,
  type Dice,
  type PlannedRoll,
} from "../../rules/rolls/rolls";

type FaceReader = (roll: PlannedRoll) => Promise<number[]>;
let readFaces: FaceReader | undefined;

/** Foundry's own form for physical dice takes 1 to 3 for a Fudge die, so we ask for the faces in ours. */
export function setFaceReader(reader: FaceReader): void {
  readFaces = reader;
}

/** Throws 4dF for a planned roll of this user's, under the roll mode that they have selected. */
export async function throwDice(plan: PlannedRoll): Promise<CardRoll> {
  const audience = selectedAudience();
  const allowInteractive = !audience.blind;
  let faces: number[];
  if (allowInteractive && readFaces && rollsByHand()) faces = await readFaces(plan);
  else {
    const roll = await new Roll(`${FUDGE_DICE}df`).evaluate({ allowInteractive });
    faces = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
  }
  return thrown(plan, { faces, roller: game.user.id, ...audience });
}

/** Throws a side's dice: in a First Strike its Instinct, and then its blow. */
export async function throwSide({ roll, instinct }: Side): Promise<SideDice> {
  return { instinct: instinct && (await throwDice(instinct)), roll: await throwDice(roll!) };
}

/** Throws 4dF for a roll that nobody is asked to make. It does not wait, so that the rules can call it mid-step. */
export function throwUnasked(): Pick<Dice, "faces" | "roller"> {
  const die = new foundry.dice.terms.FateDie({});
  return { faces: Array.from({ length: FUDGE_DICE }, () => die.randomFace()), roller: game.user.id };
}

/** The dice of a request, as thrown by the user who Foundry says sent it. */
export const diceBy = (user: User, { faces, whisper, blind }: Dice): Dice => ({
  faces,
  whisper,
  blind,
  roller: user.id ?? "",
});

/** A stored roll as a Foundry Roll, rebuilt from the form in which messages keep one. */
export function toFoundryRoll(roll: CardRoll): Roll.Any {
  const level = levelBeforeDice(roll);
  const operator = level < 0 ? "-" : "+";
  const results = roll.faces.map((result) => ({ result, active: true }));
  const terms = [
    { class: "FateDie", number: FUDGE_DICE, faces: 3, results },
    { class: "OperatorTerm", operator },
    { class: "NumericTerm", number: Math.abs(level) },
  ];
  return Roll.fromJSON(
    JSON.stringify({
      class: "Roll",
      formula: `${FUDGE_DICE}df ${operator} ${Math.abs(level)}`,
      terms: terms.map((term) => ({ ...term, options: {}, evaluated: true })),
      options: {},
      total: rollResult(roll),
      evaluated: true,
    }),
  );
}
