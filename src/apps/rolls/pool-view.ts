// The dice of a crafting roll's pool, as cards and sheets draw them.
import type { WorkOutcome } from "../../data/item/artifact-schema";
import { faceSuccesses } from "../../rules/crafting/dice";

export interface DieView {
  face: number;
  worth: number;
}

export const diceOf = ({ faces }: WorkOutcome): DieView[] =>
  faces.toSorted((a, b) => b - a).map((face) => ({ face, worth: faceSuccesses(face) }));
