// The rolls of a declared round. Each has a key, so that the round can be played again on the same dice.
import { isOut, weaponOrMove } from "../exchange/fighter";
import { range } from "../numbers";
import { actionRules } from "./actions";
import { actsOf, clashesIn, type Act } from "./acts";
import { postureOf, type Entrant } from "./declaration";
import { entrantsById } from "./legality";
import type { Fall } from "./round";

export interface RoundRoll {
  key: string;
  roller: Entrant;
  purpose: "instinct" | "blow" | "defense" | "trait";
  against?: Entrant;
}

export const instinctRoll = ({ index, entrant }: Act): RoundRoll => ({
  key: `i${index}`,
  roller: entrant,
  purpose: "instinct",
});

export const traitRollOf = ({ index, entrant }: Act): RoundRoll => ({
  key: `t${index}`,
  roller: entrant,
  purpose: "trait",
});

export const blowRoll = ({ index, entrant, targets }: Act, place: number): RoundRoll => ({
  key: `b${index}-${place}`,
  roller: entrant,
  purpose: "blow",
  against: targets[place],
});

const defenseRoll = ({ index, entrant, targets }: Act, place: number): RoundRoll => ({
  key: `d${index}-${place}`,
  roller: targets[place]!,
  purpose: "defense",
  against: entrant,
});

const guardRoll = (guard: Entrant, taken: number): RoundRoll => ({
  key: `g${guard.id}-${taken}`,
  roller: guard,
  purpose: "defense",
});

/** The roll with which a fall's target meets it. */
export function answerRoll({ act, place, target, answer, guarded }: Fall): RoundRoll {
  if (answer) return blowRoll(answer, 0);
  return guarded ? { ...guardRoll(target, guarded.taken), against: act.entrant } : defenseRoll(act, place);
}

const isCertain = ({ entrant, declaration }: Act): boolean =>
  !!weaponOrMove(entrant.fighter, declaration.weaponId)?.move?.isCertain;

function mayBeResisted({ entrant, declaration }: Act, target: Entrant): boolean {
  const against = weaponOrMove(entrant.fighter, declaration.weaponId)?.move?.against ?? "defense";
  const posture = postureOf(target);
  const isOpen =
    isOut(target.fighter) || (!!posture && (posture.options.berserk || actionRules(posture.action).fateAtStart));
  return against === "trait" || (against === "defense" && !isOpen);
}

/** Every roll that these declarations call for, whether or not its blow comes to be struck. */
export function rollsOfRound(entrants: Entrant[]): RoundRoll[] {
  const acts = actsOf(entrants, entrantsById(entrants));
  const clashes = clashesIn(acts);
  const ofBlows = (act: Act): RoundRoll[] =>
    (isCertain(act) ? [] : act.targets).flatMap((target, place) => [
      blowRoll(act, place),
      ...(!clashes.has(act) && mayBeResisted(act, target) ? [defenseRoll(act, place)] : []),
    ]);
  const ofGuard = (guard: Entrant): RoundRoll[] => {
    const most = guard.declaration ? (actionRules(guard.declaration.action).takesBlows ?? 0) : 0;
    const isMeant = (target: Entrant): boolean => target.id === guard.declaration?.target;
    const blows = most && acts.flatMap(({ sort, targets }) => (sort === "blow" ? targets.filter(isMeant) : [])).length;
    return range(0, Math.min(most, blows) - 1).map((taken) => guardRoll(guard, taken));
  };
  return [
    ...acts.map(instinctRoll),
    ...acts.flatMap((act) => (act.sort === "blow" ? ofBlows(act) : act.sort === "tried" ? traitRollOf(act) : [])),
    ...entrants.flatMap(ofGuard),
  ];
}
