// A move is paid for once, however many it strikes, and is refunded when none of its strikes stands.
import type { NewEvents } from "../conditions/log";
import type { MoveOnCard } from "../moves/move";
import { range, sum } from "../numbers";
import type { Fighter } from "./fighter";
import { withCardEvents } from "./landing";
import { strikeKey } from "./referee";
import type { StrikeData, Strikes } from "./strike";

const SCRATCH_DAMAGE = 1;

const stands = ({ state, wound }: StrikeData): boolean =>
  state === "waiting" || (state === "resolved" && wound !== "undone");

function costEvents(move: MoveOnCard, key: string, note: string): NewEvents {
  const { id, cost, isLimited, passionLimit } = move;
  const repeated = (count: number, name: string, event: NewEvents[string]): [string, NewEvents[string]][] =>
    range(1, count).map((place) => [`${key}-${name}${place}`, event]);
  return Object.fromEntries([
    ...repeated(Number(isLimited), "use", { kind: "use", subject: id, note }),
    ...repeated(cost.passion, "point", { kind: "spend", amount: passionLimit, note }),
    ...repeated(cost.scratches, "scratch", { kind: "wound", amount: SCRATCH_DAMAGE, note }),
  ]);
}

/** What must be paid or given back, and by whom, when the strikes of a card go from `before` to `after`. */
export function payments(
  before: Strikes,
  after: Strikes,
  exchangeId: string,
): { uuid: string; pay(fighter: Fighter): Fighter }[] {
  const ofUse = (strikes: Strikes, use: string): StrikeData[] =>
    Object.values(strikes).filter(({ move }) => move?.use === use);
  const uses = new Set(Object.values(after).flatMap(({ move }) => move?.use ?? []));
  return [...uses].flatMap((use) => {
    const strikes = ofUse(after, use);
    const isPaid = strikes.some(stands);
    if (isPaid === ofUse(before, use).some(stands)) return [];
    const { move, attacker } = strikes[0]!;
    const revision = 1 + sum(strikes.map((strike) => strike.revision));
    const events = costEvents(move!, strikeKey(exchangeId, use), attacker.weapon);
    const [paid, refunded] = isPaid ? [events, []] : [{}, Object.keys(events)];
    return { uuid: attacker.uuid, pay: (fighter: Fighter) => withCardEvents(fighter, paid, refunded, revision) };
  });
}
