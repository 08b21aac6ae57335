// The dice of a step. The acting GM's tab throws them as it decides the step, so there are none to read or forge before.
import type { Asker } from "../../host/commands/command";
import { DiceAwaited, facesFor, keptWhileWaiting } from "../../host/commands/dice-calls";
import { waiting, type DiceCall } from "../../host/commands/stored-requests";
import { t } from "../../host/i18n";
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

/** What was typed for this call: undefined if there is no answer yet, and null if the computer is to throw. */
export function answerTo({ id }: Asker, call: DiceCall): number[] | null | undefined {
  if (!game.users.get(call.userId)?.hasPermission("MANUAL_ROLLS") || !waiting.has(id)) return null;
  const faces = facesFor(id, call);
  if (!faces) return undefined;
  const isFace = (face: number): boolean =>
    Number.isInteger(face) && (call.die === "f" ? Math.abs(face) <= 1 : face >= 1 && face <= DIE_SIDES);
  return Array.isArray(faces) && faces.length === call.count && faces.every(isFace) ? faces : null;
}

/** Likewise, but only someone who throws physical dice is waited for. */
function typedFaces(asker: Asker, call: DiceCall): number[] | null | undefined {
  const faces = answerTo(asker, call);
  const user = game.users.get(call.userId);
  return faces === undefined && !(user && throwsOwn(user, call.die)) ? null : faces;
}

/** The typed faces for each call, or null where the computer is to throw. The request is set aside if any are missing. */
export function physicalFaces(asker: Asker, calls: DiceCall[]): (number[] | null)[] {
  const typed = calls.map((call) => typedFaces(asker, call));
  const missing = calls.filter((_call, index) => typed[index] === undefined);
  if (missing.length) throw new DiceAwaited(missing);
  return typed.map((faces) => faces ?? null);
}

/** Throws the rolls of one decision. Make a new one each time that the request is decided. */
export function throwerFor(asker: Asker): Thrower {
  const labels: string[] = [];
  return (due) => {
    const calls = due.map(({ roll: { roller, trait, blind }, name, against }): DiceCall => {
      const label = t(against ? "Roll.callAgainst" : "Roll.call", { name, trait, against: against ?? "" });
      const earlier = labels.filter((one) => one === label).length;
      labels.push(label);
      return { userId: blind ? "" : roller, label, earlier, die: "f", count: FUDGE_DICE };
    });
    return physicalFaces(asker, calls).map((typed, index) => {
      const { label, earlier } = calls[index]!;
      const faces = typed ?? keptWhileWaiting(asker.id, `${label} ${earlier}`, () => throwUnasked().faces);
      return { faces, roller: due[index]!.roll.roller || game.user.id };
    });
  };
}

/** Throws the one roll of a step, as its asker's. */
export const throwFor = (asker: Asker, name: string, plan: PlannedRoll): CardRoll =>
  withFaces([{ roll: unthrown(plan, handOf(asker)), name }], throwerFor(asker))[0]!;

/** Plays a step of several rolls through once, so that its physical dice are in before any hook or card hears of it. */
export function callForPhysicalDice(asker: Asker, play: (throwDice: Thrower) => unknown): void {
  if (game.users.some((user) => throwsOwn(user, "f"))) play(throwerFor(asker));
}
