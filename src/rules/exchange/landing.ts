// What a strike does to its fighters. An exchange, a declared round and a forecast all land their blows here.
import { logEffects, placed, type NewEvents } from "../conditions/log";
import { effectOn, type Effect } from "../history/effects";
import { clamp } from "../numbers";
import { kindRules, optionRules, STANCES, tickedOptions, type TickedOptions, type Stance } from "./attack";
import { withLog, type Fighter } from "./fighter";
import { outcomeOf, type Role } from "./outcome";
import { eventsOfSuccess, type StrikeData } from "./strike";

/** Whoever attacks is engaged until the round ends. */
export function afterAttacking(fighter: Fighter, options: TickedOptions): Fighter {
  const ticked = tickedOptions(options).map(optionRules);
  const stances = { ...fighter.stances, dodging: false, engaged: true };
  for (const { stance } of ticked) if (stance) stances[stance] = true;
  const guard = fighter.round.guard || ticked.some((one) => one.keepsParry);
  return { ...fighter, stances, round: { ...fighter.round, guard, struck: fighter.round.struck + 1 } };
}

/** What a strike puts in its victim's log, whether or not that has been applied. `key` names the strike. */
export function consequencesOf(strike: StrikeData, key: string): NewEvents {
  const { move, harmless } = strike;
  const { from, to, finalDamage, defeats, hit } = outcomeOf(strike);
  const hasWorked = harmless ? hit && !!move : finalDamage > 0;
  const note = from.name;
  const others = hasWorked ? eventsOfSuccess(strike, from, to) : [];
  return {
    ...((finalDamage || defeats) && { [key]: { kind: defeats ? "defeat" : "wound", amount: finalDamage, note } }),
    ...Object.fromEntries(others.map((event) => [`${key}-${event.kind}`, { ...event, note }])),
  };
}

export const hasConsequences = (strike: StrikeData): boolean => Object.keys(consequencesOf(strike, "")).length > 0;

/** Whether the wound of the strike with this key is in the fighter's log, and neither undone nor unmarked. */
export const bearsWound = ({ log, health }: Pick<Fighter, "log" | "health">, key: string): boolean =>
  log[key]?.undone === false && !health.landings[key]?.cleared;

/** The fighter with the events of a card written, and those that it has `lost` marked undone. */
export function withCardEvents(fighter: Fighter, events: NewEvents, lost: string[], revision: number): Fighter {
  const written = Object.entries(events).map(([key, event]) => {
    // One that is only being corrected keeps its place among the others.
    const { order, track, time } = fighter.log[key] ?? {};
    const place = bearsWound(fighter, key) ? { order, track, time } : { time: event.condition ? fighter.timeOfDay : 0 };
    return [key, { ...event, ...place, revision }];
  });
  const undone = lost.flatMap((key) =>
    fighter.log[key] ? [[key, { ...fighter.log[key], undone: true, revision }]] : [],
  );
  if (!written.length && !undone.length) return fighter;
  return withLog(fighter, {
    ...fighter.log,
    ...Object.fromEntries(undone),
    ...placed(fighter, Object.fromEntries(written)),
  });
}

/** A strike as it was, or null for a new one, and as it is now. */
export interface StrikeChange {
  before: StrikeData | null;
  after: StrikeData;
  key: string;
}

function withConsequences(fighter: Fighter, role: Role, { before, after, key }: StrikeChange): Fighter {
  const borne = (strike: StrikeData | null): NewEvents =>
    strike?.state === "resolved" && strike.wound === "applied" && outcomeOf(strike).victim === role
      ? consequencesOf(strike, key)
      : {};
  const events = borne(after);
  const lost = Object.keys(borne(before)).filter((one) => !events[one]);
  return withCardEvents(fighter, events, lost, after.revision);
}

/** A declared round is over by the time its card is posted, so its defenses use nothing up. */
const isDefended = (strike: StrikeData | null): strike is StrikeData =>
  strike?.state === "resolved" && !strike.declared && (strike.defense === "dodge" || strike.defense === "parry");

function withDefenseCounted(fighter: Fighter, { before, after, key }: StrikeChange): Fighter {
  const { round } = fighter;
  const [had, has] = [before, after].map(isDefended);
  // A defense that is not listed was made in a round that is over, so there is nothing to give back.
  if (had === has || (had && !round.defenses.includes(key))) return fighter;
  const usesGuard = !!(had ? before : after)?.target.roll?.terms.some(({ source }) => source === "guard");
  const defenses = [...round.defenses.filter((other) => other !== key), ...(has ? [key] : [])];
  return {
    ...fighter,
    round: { ...round, defended: defenses.length > 0, defenses, guard: usesGuard ? !has : round.guard },
  };
}

/** In a First Strike the thrower may fall first, so the weapon leaves the hand only once the blow is settled. */
export const isThrownAway = (strike: StrikeData | null): boolean =>
  !!strike?.attacker.missile &&
  (strike.state === "resolved" || (strike.state === "waiting" && !kindRules(strike.kind).strikesBack));

export function withThrowCounted(fighter: Fighter, { before, after }: Omit<StrikeChange, "key">): Fighter {
  const count = Number(isThrownAway(after)) - Number(isThrownAway(before));
  if (!count) return fighter;
  const weapons = fighter.weapons.map((weapon) => {
    if (weapon.id !== after.attacker.missile) return weapon;
    const thrown = clamp(weapon.stats.thrown + count, 0, weapon.stats.quantity);
    // In a declared round the next of a stack is readied, so that the throw can stand.
    const equipped = count < 0 || (!!after.declared && thrown < weapon.stats.quantity);
    return { ...weapon, stats: { ...weapon.stats, thrown, equipped } };
  });
  return { ...fighter, weapons };
}

/** One side's fighter once a strike has changed. */
export function afterStrike(fighter: Fighter, role: Role, change: StrikeChange): Fighter {
  const struck = withConsequences(fighter, role, change);
  return role === "target" ? withDefenseCounted(struck, change) : withThrowCounted(struck, change);
}

export const stanceEffect = (uuid: string | null, stance: Stance, isOn: boolean): Effect =>
  effectOn("stance", uuid, `statuses.${stance}`, isOn);

export const weaponEffects = (uuid: string | null, thrown: number, equipped: boolean): Effect[] => [
  effectOn("count", uuid, "system.thrown", thrown),
  effectOn("field", uuid, "system.equipped", equipped),
];

/** The effects that make the actor with this uuid into the fighter that a step has made of them. */
export function fighterEffects(uuid: string, before: Fighter, after: Fighter): Effect[] {
  // A second attack engages its maker too, so that undoing the first leaves them engaged.
  const isSet = (stance: Stance): boolean => stance === "engaged" || after.stances[stance] !== before.stances[stance];
  const stances = after.stances === before.stances ? [] : STANCES.filter(isSet);
  const thrown = after.weapons.filter((weapon) => !before.weapons.includes(weapon));
  return [
    ...logEffects(uuid, before, after.log),
    ...stances.map((stance) => stanceEffect(uuid, stance, after.stances[stance])),
    ...(after.round === before.round ? [] : [effectOn("stance", uuid, "system.round", after.round)]),
    ...thrown.flatMap(({ id, stats }) => weaponEffects(`${uuid}.Item.${id}`, stats.thrown, stats.equipped)),
  ];
}
