// When an NPC's nerve is tested, and what they do if it fails.
import { headcount, isOut, type Breaks, type Fighter } from "../exchange/fighter";
import { HURT, WOUNDS } from "../health/wounds";
import { GOOD } from "../rolls/ladder";
import { planTraitRoll } from "../rolls/plan";
import { levelBeforeDice } from "../rolls/rolls";
import { DEFEND, type BattleSide, type Declaration, type Entrant, type Losses } from "./declaration";

const NERVE_DIFFICULTY = GOOD;

const severityOf = ({ health: { condition } }: Fighter): number => (condition ? WOUNDS.indexOf(condition) : -1);

/** How a side stands, with every member of a troop counted. */
interface Strength {
  began: number;
  standing: number;
  hasLostLeader: boolean;
}

function strengthOf(side: BattleSide, entrants: Entrant[]): Strength {
  const strength = { began: 0, standing: 0, hasLostLeader: false };
  let lost: Losses | undefined;
  for (const entrant of entrants) {
    if (entrant.side !== side) continue;
    const { fighter } = entrant;
    strength.began += fighter.health.troop;
    strength.standing += headcount(fighter);
    strength.hasLostLeader ||= fighter.isLeader && isOut(fighter);
    lost = entrant.lost;
  }
  strength.began += lost?.heads ?? 0;
  strength.hasLostLeader ||= !!lost?.hasLeader;
  return strength;
}

const CAUSES: Record<Breaks, (fighter: Fighter, side: Strength) => boolean> = {
  never: () => false,
  // A Hurt fells a member of a troop, so its first loss counts as one.
  hurt: (fighter) => severityOf(fighter) >= HURT || fighter.health.fallen > 0,
  half: (_fighter, { began, standing }) => 2 * standing <= began,
  leader: (_fighter, { hasLostLeader }) => hasLostLeader,
};

/** Those who must roll Will at the round's end, as things stand. Nobody runs from a side that has lost. */
export function shakenAmong<One extends Entrant>(entrants: One[]): One[] {
  const sides = [strengthOf(0, entrants), strengthOf(1, entrants)] as const;
  if (!sides[0].standing || !sides[1].standing) return [];
  return entrants.filter(({ fighter, side }) => !isOut(fighter) && CAUSES[fighter.breaks](fighter, sides[side]));
}

export const isShaken = (entrant: Entrant, entrants: Entrant[]): boolean => shakenAmong(entrants).includes(entrant);

/** Their Will before the dice. */
export const nerveOf = (fighter: Fighter): number => levelBeforeDice(planTraitRoll(fighter, fighter.will));

export const losesNerve = (result: number): boolean => result < NERVE_DIFFICULTY;

const FLEE: Declaration = { ...DEFEND, action: "flee" };
const YIELD: Declaration = { ...DEFEND, action: "yield" };

/** What someone declares once their nerve has failed. */
export const brokenOrder = (fighter: Fighter): Declaration => (severityOf(fighter) > HURT ? YIELD : FLEE);
