// What a step does to the fighters. Every effect can be applied twice and end the same, so a crash can be replayed.
import { foldHealth } from "../health/health";
import { nextOrder } from "../log";
import { clamp } from "../numbers";
import { kindRules, optionRules, tickedOptions } from "./attack";
import type { AttackOptions, Stance } from "./attack";
import type { Fighter, LoggedEvent } from "./fighter";
import { outcomeOf } from "./outcome";
import type { StrikeData } from "./strike";

/** `uuid` is the fighter's. `key` names the strike, and is the id of its wound in the victim's log. */
export type Effect = { uuid: string } & (
  | { kind: "wound"; key: string; revision: number; finalDamage: number; defeats: boolean; by: string }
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

const hasWounded = ({ state, wound }: StrikeData): boolean => state === "resolved" && wound === "applied";

/** A declared round is over by the time its card is posted, so its defenses use nothing up. */
const hasDefended = ({ state, defense, declared }: StrikeData): boolean =>
  !declared && state === "resolved" && (defense === "dodge" || defense === "parry");

/** In a First Strike the thrower may fall first, so the weapon leaves the hand only once the blow is settled. */
const hasThrown = ({ state, kind, attacker }: StrikeData): boolean =>
  !!attacker.missile && (state === "resolved" || (state === "waiting" && !kindRules(kind).strikesBack));

function woundEffects(before: StrikeData | null, after: StrikeData, key: string): Effect[] {
  const { revision } = after;
  const outcome = hasWounded(after) ? outcomeOf(after) : null;
  const earlierVictim = before && hasWounded(before) && outcomeOf(before).to.uuid;
  const effects: Effect[] = [];
  if (earlierVictim && earlierVictim !== outcome?.to.uuid) {
    effects.push({ kind: "woundTakenBack", uuid: earlierVictim, key, revision });
  }
  if (outcome) {
    const { to, from, finalDamage, defeats } = outcome;
    effects.push({ kind: "wound", uuid: to.uuid, key, revision, finalDamage, defeats, by: from.name });
  }
  return effects;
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
  ...woundEffects(before, after, key),
  ...defenseEffects(before, after, key),
  ...throwEffects(before, after),
];

/** Whether the wound of the strike with this key is in the fighter's log, and neither undone nor unmarked. */
export const bearsWound = ({ log, health }: Pick<Fighter, "log" | "health">, key: string): boolean =>
  log[key]?.undone === false && !health.landings[key]?.cleared;

function withEvent(fighter: Fighter, key: string, event: LoggedEvent): Fighter {
  const log = { ...fighter.log, [key]: event };
  return { ...fighter, log, health: foldHealth({ events: log, track: fighter.health.track }) };
}

function withWound(fighter: Fighter, effect: Effect & { kind: "wound" }): Fighter {
  const { key, revision, finalDamage, defeats, by } = effect;
  const earlier = fighter.log[key];
  if (earlier && earlier.revision >= revision) return fighter;
  // A wound that is only being corrected keeps its place among the others.
  const { order, track } =
    earlier && bearsWound(fighter, key) ? earlier : { order: nextOrder(fighter.log), track: fighter.health.track };
  const kind = defeats ? "defeat" : "wound";
  return withEvent(fighter, key, {
    kind,
    order,
    track,
    amount: finalDamage,
    subject: "",
    undone: false,
    note: by,
    revision,
  });
}

/** The fighter after one effect. */
export function applyEffect(fighter: Fighter, effect: Effect): Fighter {
  const { round } = fighter;
  switch (effect.kind) {
    case "wound":
      return withWound(fighter, effect);
    case "woundTakenBack": {
      const { key, revision } = effect;
      const event = fighter.log[key];
      return event && event.revision < revision
        ? withEvent(fighter, key, { ...event, undone: true, revision })
        : fighter;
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
