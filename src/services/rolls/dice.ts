import type { CardRoll } from "../../data/message/roll";
import { selectedAudience } from "../../host/generation";
import type { Audience } from "../../host/generation";
import { FUDGE_DICE, levelBeforeDice, requireFudgeFaces, rollResult } from "../../rules/dice/rolls";
import type { PlannedRoll } from "../../rules/dice/rolls";

type FaceReader = (roll: PlannedRoll) => Promise<number[]>;
let readFaces: FaceReader | undefined;

/** Foundry's own form for physical dice takes 1 to 3 for a Fudge die, so we ask for the faces in ours. */
export function setFaceReader(reader: FaceReader): void {
  readFaces = reader;
}

function rollsByHand(): boolean {
  const methods: Record<string, string | undefined> = game.settings.get("core", "diceConfiguration");
  return (methods.f || methods.default) === "manual";
}

export const unthrown = (plan: PlannedRoll): CardRoll => ({
  ...plan,
  faces: [],
  roller: "",
  whisper: [],
  blind: false,
});

/** Throws 4dF for a planned roll. With `automatic`, nobody is asked for physical dice. */
export async function throwDice(
  plan: PlannedRoll,
  { automatic = false, audience = selectedAudience() }: { automatic?: boolean; audience?: Audience } = {},
): Promise<CardRoll> {
  const allowInteractive = !automatic && !audience.blind;
  let faces: number[];
  if (allowInteractive && readFaces && rollsByHand()) faces = await readFaces(plan);
  else {
    const roll = await new Roll(`${FUDGE_DICE}df`).evaluate({ allowInteractive });
    faces = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
  }
  requireFudgeFaces(faces);
  return { ...plan, faces, roller: game.user.id, whisper: audience.whisper, blind: audience.blind };
}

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
