// All that an exchange needs to know of one person, as plain numbers.
import { conditionModifiers, isOfCondition } from "../conditions/lasting";
import { refolded, type Bearer } from "../conditions/log";
import type { Reason } from "../errors";
import type { Health } from "../health/health";
import type { Wound } from "../health/wounds";
import { modifierTerms } from "../rolls/modifiers";
import type { RolledTrait, Roller } from "../rolls/plan";
import type { Term } from "../rolls/rolls";
import type { Stance } from "./attack";
import { isMelee, readyWeapons, type Weapon } from "./weapons";

/** How someone answers an attack without being asked. */
export const STANDING_DEFENSES = ["ask", "best", "dodge", "parry", "reflex", "none"] as const;
export type StandingDefense = (typeof STANDING_DEFENSES)[number];

/** Someone as the table knows them. */
export interface Appearance {
  /** Of their actor. */
  uuid: string;
  name: string;
  img: string;
  /** The players cannot see them, so the name and the picture are stand-ins. */
  hidden: boolean;
  /** Their figures on this card are sealed, and this client cannot open them. */
  isSealed?: boolean;
}

/** What someone has used up this round. */
export interface RoundState {
  defended: boolean;
  /** The keys of the strikes that they Dodged or Parried, so that cancelling one takes it back. */
  defenses: string[];
  /** They struck while keeping one Parry in hand, and have not used it. */
  guard: boolean;
  /** How many single exchanges they have struck in. Each uses an action of a declared round. */
  struck: number;
}

export const FRESH_ROUND: RoundState = { defended: false, defenses: [], guard: false, struck: 0 };

/** When an NPC's nerve is tested: never, once Hurt, once half of their side is out or gone, or once a leader is. */
export const BREAKS = ["never", "hurt", "half", "leader"] as const;
export type Breaks = (typeof BREAKS)[number];

/** How someone has left a battle on their feet. */
export const FATES = ["fled", "yielded"] as const;
export type Fate = (typeof FATES)[number];

export interface Fighter extends Roller, Bearer {
  appearance: Appearance;
  /** Some player owns them. */
  isPlayers: boolean;
  body: number;
  instinct: RolledTrait;
  will: RolledTrait;
  dodge: RolledTrait | null;
  weapons: Weapon[];
  bareHands: Weapon;
  /** What they add to Body in the Defense Factor, less what conditions do. */
  armour: Term[];
  health: Health;
  /** Each of their moves, as a weapon. */
  moves: Weapon[];
  /** Their traits that others' moves are rolled against, or that their Other rolls, by the name that it gives. */
  resists: Record<string, RolledTrait>;
  passion: { max: number; committed: number };
  /** In seconds. A condition that is given now has its days end at this time. */
  timeOfDay: number;
  /** The GM has put Foundry's Dead status on them, whatever their wounds. */
  isMarkedDead: boolean;
  stances: Record<Stance, boolean>;
  round: RoundState;
  standingDefense: StandingDefense;
  unparryable: boolean;
  unclashable: boolean;
  /** How many they declare in a round. */
  actions: number;
  breaks: Breaks;
  isLeader: boolean;
  /** The ids of the conditions that they cannot be given. */
  immunities?: string[];
  fate?: Fate;
}

/** The world's settings that bear on an exchange. */
export interface Rulings {
  dodgePenalty: number;
  reflexPenalty: number;
  rangedDifficulty: number;
  woundsWeaken: boolean;
  woundsWaitForGM: boolean;
}

/** Whoever takes a step, for the notes on the card. */
export interface Player {
  name: string;
  isGM: boolean;
}

/** The fighter with another log, and so with the wounds and the conditions that follow from it. */
export function withLog(fighter: Fighter, log: Bearer["log"]): Fighter {
  const changed = refolded(fighter, log);
  const own = fighter.modifiers.filter((modifier) => !isOfCondition(modifier));
  return { ...changed, modifiers: [...own, ...conditionModifiers(changed.lasting)] };
}

/** All that they add to Body in the Defense Factor. */
export const armourOf = ({ armour, modifiers }: Fighter): Term[] => [
  ...armour,
  ...modifierTerms(modifiers.filter((one) => one.target === "armour" && isOfCondition(one))),
];

/** The weapon or move with this id. Bare hands have a blank one. */
export const weaponOrMove = ({ weapons, moves, bareHands }: Fighter, id: string): Weapon | undefined =>
  id ? (weapons.find((one) => one.id === id) ?? moves.find((one) => one.id === id)) : bareHands;

/** A fighter without what was marked on their sheet from this point of their log on. Wounds from strikes stay. */
export function asBeforeEvent(fighter: Fighter, order: number): Fighter {
  const all = Object.entries(fighter.log);
  const earlier = all.filter(([, event]) => event.order < order || event.revision > 0);
  if (earlier.length === all.length) return fighter;
  return withLog(fighter, Object.fromEntries(earlier));
}

type Vitals = Pick<Fighter, "appearance" | "health" | "isMarkedDead" | "fate">;

/** Whether they have fallen, fled or yielded. */
export const isOut = ({ health, isMarkedDead, fate }: Omit<Vitals, "appearance">): boolean =>
  health.out || isMarkedDead || !!fate;

/** How many of them still fight: the members of a troop, or else one or none. */
export const headcount = (fighter: Omit<Vitals, "appearance">): number =>
  isOut(fighter) ? 0 : fighter.health.troop - fighter.health.fallen;

/** What someone now is, in one word, or null if they are unhurt. */
export function stateOf({ health, isMarkedDead }: Omit<Vitals, "appearance">): Wound | "killed" | "defeated" | null {
  const { dead, out, condition } = health;
  const isFallen = condition === "incapacitated" || condition === "nearDeath";
  if (dead) return "killed";
  return (out || isMarkedDead) && !isFallen ? "defeated" : condition;
}

export function whyOut(fighter: Vitals): Reason | null {
  const code = fighter.fate === "fled" ? "hasFled" : fighter.fate ? "hasYielded" : "cannotAct";
  return isOut(fighter) ? { code, name: fighter.appearance.name } : null;
}

/** What someone strikes with when nobody chooses: a melee weapon before a missile, and bare hands before a shield. */
export function usualWeapon({ weapons, bareHands }: Fighter, { meleeOnly = false } = {}): Weapon {
  const ready = readyWeapons(weapons).filter(({ stats }) => !stats.shield);
  return ready.find(isMelee) ?? (meleeOnly ? undefined : ready[0]) ?? bareHands;
}

export const hasDefended = ({ round, stances }: Fighter): boolean => round.defended || stances.dodging;

/** Whether they have attacked or defended this round. */
export const hasActed = (fighter: Fighter): boolean => fighter.stances.engaged || hasDefended(fighter);

/** In a round one either attacks or defends, so a Full Dodge is closed to whoever has attacked. */
export function whyStanceForbidden(fighter: Vitals & Pick<Fighter, "stances">, stance: Stance): Reason | null {
  const { dodging, engaged, berserk } = fighter.stances;
  if (stance !== "dodging" || dodging) return null;
  return whyOut(fighter) ?? (engaged || berserk ? { code: "hasAttacked", name: fighter.appearance.name } : null);
}
