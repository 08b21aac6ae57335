// Who has Passion to spend.
import { movesOf } from "../moves/moves";

export const passionsOf = (actor: Actor): Item[] => actor.items.filter(({ type }) => type === "passion");

/** Every Chosen has Passion Points. An NPC has them once it has a Passion or a move that costs one, or has spent one. */
export const usesPassion = (actor: Actor): boolean =>
  actor.type === "chosen" ||
  passionsOf(actor).length > 0 ||
  actor.system.passionPoints.value < actor.system.passionPoints.max ||
  movesOf(actor).some(({ move }) => move?.cost.passion);
