// The dice of a step. The acting GM's tab throws them as it decides the step, so there are none to read or forge before.
import type { Asker } from "../../host/commands/command";
import { DiceAwaited, facesFor } from "../../host/commands/dice-calls";
import { waiting, type DiceCall } from "../../host/commands/stored-requests";
import { throwsOwn } from "../../host/physical-dice";
import { DIE_SIDES } from "../../rules/crafting/dice";
import {
  FUDGE_DICE,
  NOBODY,
  unthrown,
  withFaces,
  type CardRoll,
  type Hand,
  type PlannedRoll,
  type Thrower,
} from "../../rules/rolls/rolls";
import { throwUnasked } from "./dice";

export const handOf = ({ user, audience }: Asker): Hand => ({ ...NOBODY, ...audience, roller: user.id ?? "" });

const stopFor = (call: DiceCall): never => {
  throw new DiceAwaited([call]);
};

/**
 * The faces of the physical dice that a user has typed for this request, or null if the computer is to throw.
 * `onMissing` is called if they have yet to be asked, and unless one is given the request is set aside for them.
 */
export function physicalFaces(
  { id }: Asker,
  call: DiceCall,
  onMissing: (call: DiceCall) => void = stopFor,
): number[] | null {
  const user = game.users.get(call.userId);
  if (!user?.hasPermission("MANUAL_ROLLS") || !waiting.has(id)) return null;
  const faces = facesFor(id, call);
  if (!faces && throwsOwn(user, call.die)) onMissing(call);
  const isFace = (face: number): boolean =>
    Number.isInteger(face) && (call.die === "f" ? Math.abs(face) <= 1 : face >= 1 && face <= DIE_SIDES);
  return Array.isArray(faces) && faces.length === call.count && faces.every(isFace) ? faces : null;
}

function thrower(asker: Asker, computer: () => number[], onMissing?: (call: DiceCall) => void): Thrower {
  const made: CardRoll[] = [];
  return (roll) => {
    const { roller: userId, trait: label, blind } = roll;
    const earlier = made.filter(({ roller, trait }) => roller === userId && trait === label).length;
    made.push(roll);
    const typed = !blind && physicalFaces(asker, { userId, label, earlier, die: "f", count: FUDGE_DICE }, onMissing);
    return { faces: typed || computer(), roller: userId || game.user.id };
  };
}

/** Throws the rolls of one decision. Make a new one each time that the request is decided. */
export const throwerFor = (asker: Asker): Thrower => thrower(asker, () => throwUnasked().faces);

/** Throws the one roll of a step, as its asker's. */
export const throwFor = (asker: Asker, plan: PlannedRoll): CardRoll =>
  withFaces(unthrown(plan, handOf(asker)), throwerFor(asker));

/**
 * Plays a step of several rolls with blank dice, and sets its request aside for all the physical dice that it needs.
 * Their owners are then asked together, and before any hook or card has heard of the step.
 */
export function callForPhysicalDice(asker: Asker, play: (throwDice: Thrower) => unknown): void {
  if (!game.users.some((user) => throwsOwn(user, "f"))) return;
  const calls: DiceCall[] = [];
  const blank = (): number[] => Array.from({ length: FUDGE_DICE }, () => 0);
  play(thrower(asker, blank, (call) => calls.push(call)));
  if (calls.length) throw new DiceAwaited(calls);
}
