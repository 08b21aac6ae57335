// Who strikes or guards whom, as far as one user may know.
import { isOut, weaponOrMove } from "../exchange/fighter";
import { isFriendly } from "../exchange/moves";
import { actionRules } from "./actions";
import { ordersOf, targetsOf, type Declaration, type Entrant } from "./declaration";
import { entrantsById } from "./legality";

export interface MapLine {
  /** The ids of entrants. */
  from: string;
  to: string;
  sort: "band" | "foes" | "help" | "guard" | "windUp";
}

function lineSortOf({ side, fighter, readied = [] }: Entrant, { action, weaponId }: Declaration): MapLine["sort"] {
  if (actionRules(action).takesBlows) return "guard";
  if (readied.includes(weaponId)) return "windUp";
  return isFriendly(weaponOrMove(fighter, weaponId)) ? "help" : side ? "foes" : "band";
}

/**
 * The lines between these entrants, whose declarations must all be possible. Of one whose declaration is not known,
 * there are only the lines to those at whom all saw them wind up a move.
 */
export function linesAmong<One extends Entrant>(
  entrants: One[],
  knowsDeclaration: (one: One) => boolean,
  woundUpAt: (one: One) => string[],
): MapLine[] {
  const byId = entrantsById(entrants);
  const isStanding = (id: string): boolean => byId.has(id) && !isOut(byId.get(id)!.fighter);
  const lines = entrants.flatMap((one): MapLine[] => {
    const from = one.id;
    if (!isStanding(from)) return [];
    if (!knowsDeclaration(one))
      return woundUpAt(one).flatMap((to) => (isStanding(to) ? { from, to, sort: "windUp" } : []));
    return ordersOf(one).flatMap((order) =>
      order && actionRules(order.action).aimsAt
        ? targetsOf(order).map((to) => ({ from, to, sort: lineSortOf(one, order) }))
        : [],
    );
  });
  // Two fighters have one line each way, and a wind-up's is the one that matters.
  const drawn = new Map<string, MapLine>();
  for (const line of lines.filter(({ from, to }) => from !== to && byId.has(to)))
    if (drawn.get(`${line.from} ${line.to}`)?.sort !== "windUp") drawn.set(`${line.from} ${line.to}`, line);
  return [...drawn.values()];
}
