// The declarations of a round as acts, each of which has its own Instinct roll and so its own moment.
import { headcount, weaponOrMove } from "../exchange/fighter";
import { actionRules } from "./actions";
import { targetsOf, type Declaration, type Entrant } from "./declaration";

export interface Act<One extends Entrant = Entrant> {
  /** Its place among the round's acts, which names its dice. */
  index: number;
  sort: "blow" | "readied" | "turned" | "tried";
  entrant: One;
  declaration: Declaration;
  /** In a troop: how many of its members fall before this one does. */
  member: number;
  /** A troop is listed once for each member who is struck. */
  targets: One[];
  /** The acts of one declaration share this, since a move is paid for and a weapon is thrown once. */
  use: { index: number; isPaid: boolean };
}

/** Each of these, once for every member who stands. */
const headsOf = <One extends Entrant>(targets: One[]): One[] =>
  targets.flatMap((one) => Array<One>(Math.max(1, headcount(one.fighter))).fill(one));

/** Everyone named is struck, and what reach is left goes to further members of their troops. */
function withinReach<One extends Entrant>(named: One[], reach: number): One[] {
  const further = named.flatMap((one) => headsOf([one]).slice(1));
  return [...named, ...further].slice(0, reach);
}

function addActs<One extends Entrant>(
  acts: Act<One>[],
  entrant: One,
  declaration: Declaration,
  readied: string[],
  byId: ReadonlyMap<string, One>,
): void {
  const { fighter } = entrant;
  const { kind, fateAtEnd, rollsTrait } = actionRules(declaration.action);
  const { troop, fallen } = fighter.health;
  const use = { index: acts.length, isPaid: false };
  // What a troop does as one goes with its last member.
  const add = (sort: Act["sort"], targets: One[], member = troop - 1): unknown =>
    acts.push({ index: acts.length, sort, entrant, declaration, member, targets, use });
  if (fateAtEnd) add("turned", []);
  if (rollsTrait && declaration.trait) add("tried", []);
  if (!kind) return;

  const named = declaration.also.length
    ? targetsOf(declaration).map((id) => byId.get(id)!)
    : [byId.get(declaration.target)!];
  const move = fighter.moves.length ? weaponOrMove(fighter, declaration.weaponId)?.move : undefined;
  const place = move?.windUp ? readied.indexOf(declaration.weaponId) : -1;
  if (place >= 0) readied.splice(place, 1);
  if (move?.windUp && place < 0) add("readied", named);
  else if (troop === 1) add("blow", move && move.reach > 1 ? withinReach(named, move.reach) : named);
  else {
    const members = troop - fallen;
    const heads = withinReach(named, members);
    for (let member = 0; member < members; member++) add("blow", [heads[member % heads.length]!], fallen + member);
  }
}

/** Every declaration must be possible. */
export function actsOf<One extends Entrant>(entrants: One[], byId: ReadonlyMap<string, One>): Act<One>[] {
  const acts: Act<One>[] = [];
  for (const entrant of entrants) {
    if (!entrant.declaration && !entrant.further?.length) continue;
    const readied = entrant.readied?.slice() ?? [];
    if (entrant.declaration) addActs(acts, entrant, entrant.declaration, readied, byId);
    if (entrant.further) for (const one of entrant.further) if (one) addActs(acts, entrant, one, readied, byId);
  }
  return acts;
}

const challenges = ({ declaration, targets }: Act, other: Act): boolean =>
  declaration.action === "clash" && targets[0] === other.entrant;

/** Gives for the first act of each Clash the one that answers it, and null for that one. */
export function clashesIn<One extends Entrant>(acts: Act<One>[]): Map<Act<One>, Act<One> | null> {
  const clashing = acts.filter(({ declaration }) => declaration.action === "clash");
  const pairs = new Map<Act<One>, Act<One> | null>();
  for (const act of clashing) {
    const isAnswer = (other: Act<One>): boolean =>
      !pairs.has(other) && challenges(act, other) && challenges(other, act);
    const answer = !pairs.has(act) && clashing.find(isAnswer);
    if (answer) pairs.set(act, answer).set(answer, null);
  }
  return pairs;
}
