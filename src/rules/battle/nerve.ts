// When an NPC's nerve is tested, and what they do if it fails.
import { headcount, isOut, type Breaks, type Fighter } from "../exchange/fighter";
import { HURT, WOUNDS } from "../health/wounds";
import { sum } from "../numbers";
import { GOOD } from "../rolls/ladder";
import { planTraitRoll } from "../rolls/plan";
import { levelBeforeDice } from "../rolls/rolls";
import { DEFEND, type Declaration, type Entrant } from "./declaration";

const NERVE_DIFFICULTY = GOOD;

const severityOf = ({ health: { condition } }: Fighter): number => (condition ? WOUNDS.indexOf(condition) : -1);

/** Whether the cause holds for this entrant. `side` lists them and their allies. */
const CAUSES: Record<Breaks, (entrant: Entrant, side: Entrant[]) => boolean> = {
  never: () => false,
  // A Hurt fells a member of a troop, so its first loss counts as one.
  hurt: ({ fighter }) => severityOf(fighter) >= HURT || fighter.health.fallen > 0,
  half: ({ lost }, side) =>
    2 * sum(side.map(({ fighter }) => headcount(fighter))) <=
    sum(side.map(({ fighter }) => fighter.health.troop)) + (lost?.heads ?? 0),
  leader: ({ lost }, side) => !!lost?.hasLeader || side.some(({ fighter }) => fighter.isLeader && isOut(fighter)),
};

/** Whether they must roll Will at the round's end, as things stand. Nobody runs from a side that has lost. */
export function isShaken(entrant: Entrant, entrants: Entrant[]): boolean {
  const { fighter, side } = entrant;
  if (fighter.breaks === "never" || isOut(fighter)) return false;
  const allies = entrants.filter((one) => one.side === side);
  return CAUSES[fighter.breaks](entrant, allies) && entrants.some((one) => one.side !== side && !isOut(one.fighter));
}

/** `dice` is the total of their 4dF. */
export const losesNerve = (fighter: Fighter, dice: number): boolean =>
  levelBeforeDice(planTraitRoll(fighter, fighter.will)) + dice < NERVE_DIFFICULTY;

const FLEE: Declaration = { ...DEFEND, action: "flee" };
const YIELD: Declaration = { ...DEFEND, action: "yield" };

/** What someone declares once their nerve has failed. */
export const brokenOrder = (fighter: Fighter): Declaration => (severityOf(fighter) > HURT ? YIELD : FLEE);
