// What a step does to the fighters. Every effect can be applied twice and end the same, so a crash can be replayed.
import { successEvents } from "../moves/results";
import { clamp } from "../numbers";
import { kindRules, optionRules, tickedOptions } from "./attack";
import type { AttackOptions, Stance } from "./attack";
import { placed, withLog } from "./fighter";
import type { Fighter, NewEvents } from "./fighter";
import { outcomeOf } from "./outcome";
import type { StrikeData } from "./strike";

/** `uuid` is the fighter's. `key` names the strike, and is the id of its wound in the victim's log. */
export type Effect = { uuid: string } & (
  | { kind: "wound"; key: string; revision: number; finalDamage: number; defeats: boolean; by: string }
  | { kind: "event"; key: string; revision: number; event: NewEvents[string] }
  // It takes back any event, not only a wound. Stored cards have it under this name.
  | { kind: "woundTakenBack"; key: string; revision: number }
  | { kind: "defense" | "defenseTakenBack"; key: string; usesGuard: boolean }
  | { kind: "attack"; stances: Stance[]; keepsParry: boolean }
  // A count below 0 puts weapons back. This is the one effect whose writer must know whether it was applied.
  | { kind: "throw"; weaponId: string; count: number }
);

/** Whoever attacks is engaged until the round ends. */
export function attackEffect(uuid: string, options: AttackOptions): Effect {
  const ticked = tickedOptions(options).map(optionRules);
  const stances = ticked.flatMap(({ stance }) => stance ?? []);
  return { kind: "attack", uuid, stances: ["engaged", ...stances], keepsParry: ticked.some((one) => one.keepsParry) };
}

const isApplied = ({ state, wound }: StrikeData): boolean => state === "resolved" && wound === "applied";

/** A declared round is over by the time its card is posted, so its defenses use nothing up. */
const hasDefended = ({ state, defense, declared }: StrikeData): boolean =>
  !declared && state === "resolved" && (defense === "dodge" || defense === "parry");

/** In a First Strike the thrower may fall first, so the weapon leaves the hand only once the blow is settled. */
const hasThrown = ({ state, kind, attacker }: StrikeData): boolean =>
  !!attacker.missile && (state === "resolved" || (state === "waiting" && !kindRules(kind).strikesBack));

type Logging = Extract<Effect, { kind: "wound" | "event" }>;

/** What a strike puts in its victim's log, whether or not that has been applied. */
export function consequencesOf(strike: StrikeData, key: string): Logging[] {
  const { revision, move, harmless } = strike;
  const { to, from, finalDamage, defeats, hit } = outcomeOf(strike);
  const at = { uuid: to.uuid, revision };
  const logged = (name: string, event: NewEvents[string]): Logging => ({
    ...at,
    kind: "event",
    key: `${key}-${name}`,
    event: { ...event, note: from.name },
  });
  const hasWorked = harmless ? hit && !!move : finalDamage > 0;
  return [
    ...(finalDamage || defeats ? [{ ...at, kind: "wound" as const, key, finalDamage, defeats, by: from.name }] : []),
    ...(hasWorked ? successEvents(move, from.gives).map((event) => logged(event.kind, event)) : []),
  ];
}

function logEffects(before: StrikeData | null, after: StrikeData, key: string): Effect[] {
  const [had = [], has = []] = [before, after].map((one) => (one && isApplied(one) ? consequencesOf(one, key) : []));
  const lost = had.filter((old) => !has.some((one) => one.uuid === old.uuid && one.key === old.key));
  const { revision } = after;
  return [...lost.map((old): Effect => ({ kind: "woundTakenBack", uuid: old.uuid, key: old.key, revision })), ...has];
}

function defenseEffects(before: StrikeData | null, after: StrikeData, key: string): Effect[] {
  const had = !!before && hasDefended(before);
  if (had === hasDefended(after)) return [];
  const { uuid, roll } = (had ? before : after).target;
  const usesGuard = !!roll?.terms.some(({ source }) => source === "guard");
  return [{ kind: had ? "defenseTakenBack" : "defense", uuid, key, usesGuard }];
}

function throwEffects(before: StrikeData | null, after: StrikeData): Effect[] {
  const count = Number(hasThrown(after)) - Number(!!before && hasThrown(before));
  return count ? [{ kind: "throw", uuid: after.attacker.uuid, weaponId: after.attacker.missile, count }] : [];
}

/** What must change on the fighters when a strike goes from `before`, or from nothing, to `after`. */
export const effectsBetween = (before: StrikeData | null, after: StrikeData, key: string): Effect[] => [
  ...logEffects(before, after, key),
  ...defenseEffects(before, after, key),
  ...throwEffects(before, after),
];

/** Whether the wound of the strike with this key is in the fighter's log, and neither undone nor unmarked. */
export const bearsWound = ({ log, health }: Pick<Fighter, "log" | "health">, key: string): boolean =>
  log[key]?.undone === false && !health.landings[key]?.cleared;

function withEvent(fighter: Fighter, key: string, revision: number, event: NewEvents[string]): Fighter {
  const earlier = fighter.log[key];
  if (earlier && earlier.revision >= revision) return fighter;
  // One that is only being corrected keeps its place among the others.
  const { order, track, time } = earlier ?? {};
  const place = earlier && bearsWound(fighter, key) ? { order, track, time } : { time: fighter.today.now };
  return withLog(fighter, { ...fighter.log, ...placed(fighter, { [key]: { ...event, ...place, revision } }) });
}

/** The fighter after one effect. */
export function applyEffect(fighter: Fighter, effect: Effect): Fighter {
  const { round } = fighter;
  switch (effect.kind) {
    case "wound": {
      const { key, revision, finalDamage, defeats, by } = effect;
      return withEvent(fighter, key, revision, { kind: defeats ? "defeat" : "wound", amount: finalDamage, note: by });
    }
    case "event":
      return withEvent(fighter, effect.key, effect.revision, effect.event);
    case "woundTakenBack": {
      const { key, revision } = effect;
      const event = fighter.log[key];
      const isDue = event && event.revision < revision;
      return isDue ? withLog(fighter, { ...fighter.log, [key]: { ...event, undone: true, revision } }) : fighter;
    }
    case "defense": {
      const defenses = [...new Set([...round.defenses, effect.key])];
      return { ...fighter, round: { defended: true, defenses, guard: round.guard && !effect.usesGuard } };
    }
    case "defenseTakenBack": {
      // If it is not listed, its round is over and there is nothing to give back.
      if (!round.defenses.includes(effect.key)) return fighter;
      const defenses = round.defenses.filter((key) => key !== effect.key);
      return { ...fighter, round: { defended: defenses.length > 0, defenses, guard: round.guard || effect.usesGuard } };
    }
    case "attack": {
      const stances = { ...fighter.stances, dodging: false };
      for (const stance of effect.stances) stances[stance] = true;
      return { ...fighter, stances, round: { ...round, guard: round.guard || effect.keepsParry } };
    }
    case "throw": {
      const weapons = fighter.weapons.map((weapon) => {
        if (weapon.id !== effect.weaponId) return weapon;
        const thrown = clamp(weapon.stats.thrown + effect.count, 0, weapon.stats.quantity);
        return { ...weapon, stats: { ...weapon.stats, thrown, equipped: effect.count < 0 } };
      });
      return { ...fighter, weapons };
    }
  }
}
