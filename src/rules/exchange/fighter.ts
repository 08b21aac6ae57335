// All that an exchange needs to know of one person, as plain numbers.
import type { RolledTrait, Roller } from "../dice/plan";
import type { Term } from "../dice/rolls";
import type { Reason } from "../errors";
import { foldHealth } from "../health/health";
import type { Health, HealthEvent } from "../health/health";
import type { Wound } from "../health/wounds";
import type { Stance } from "./attack";
import { isMelee, readyWeapons } from "./weapons";
import type { Weapon } from "./weapons";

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
}

export interface LoggedEvent extends HealthEvent {
  note: string;
  /** For a wound from a strike: the revision of the strike that wrote it. */
  revision: number;
}

/** What someone has used up this round. */
export interface RoundState {
  defended: boolean;
  /** The keys of the strikes that they Dodged or Parried, so that cancelling one takes it back. */
  defenses: string[];
  /** They struck while keeping one Parry in hand, and have not used it. */
  guard: boolean;
}

export interface Fighter extends Roller {
  appearance: Appearance;
  /** Some player owns them. */
  isPlayers: boolean;
  body: number;
  instinct: RolledTrait;
  dodge: RolledTrait | null;
  weapons: Weapon[];
  bareHands: Weapon;
  /** What they add to Body in the Defense Factor. */
  armour: Term[];
  health: Health;
  log: Record<string, LoggedEvent>;
  /** The GM has put Foundry's Dead status on them, whatever their wounds. */
  isMarkedDead: boolean;
  stances: Record<Stance, boolean>;
  round: RoundState;
  standingDefense: StandingDefense;
  unparryable: boolean;
  unclashable: boolean;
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

/** A fighter without what was marked on their sheet from this point of their log on. Wounds from strikes stay. */
export function asBeforeEvent(fighter: Fighter, order: number): Fighter {
  const all = Object.entries(fighter.log);
  const earlier = all.filter(([, event]) => event.order < order || event.revision > 0);
  if (earlier.length === all.length) return fighter;
  const log = Object.fromEntries(earlier);
  return { ...fighter, log, health: foldHealth({ events: log, track: fighter.health.track }) };
}

type Standing = Pick<Fighter, "appearance" | "health" | "isMarkedDead">;

export const isOut = ({ health, isMarkedDead }: Standing): boolean => health.out || isMarkedDead;

/** What someone now is, in one word, or null if they are unhurt. */
export function stateOf({ health, isMarkedDead }: Omit<Standing, "appearance">): Wound | "killed" | "defeated" | null {
  const { dead, out, condition } = health;
  const isFallen = condition === "incapacitated" || condition === "nearDeath";
  if (dead) return "killed";
  return (out || isMarkedDead) && !isFallen ? "defeated" : condition;
}

export const whyOut = (fighter: Standing): Reason | null =>
  isOut(fighter) ? { code: "cannotAct", name: fighter.appearance.name } : null;

/** What someone strikes with when nobody chooses: a melee weapon before a missile, and bare hands before a shield. */
export function usualWeapon({ weapons, bareHands }: Fighter, { meleeOnly = false } = {}): Weapon {
  const ready = readyWeapons(weapons).filter(({ stats }) => !stats.shield);
  return ready.find(isMelee) ?? (meleeOnly ? undefined : ready[0]) ?? bareHands;
}

export const hasDefended = ({ round, stances }: Fighter): boolean => round.defended || stances.dodging;

/** Whether they have attacked or defended this round. */
export const hasActed = (fighter: Fighter): boolean => fighter.stances.engaged || hasDefended(fighter);

/** In a round one either attacks or defends, so a Full Dodge is closed to whoever has attacked. */
export function whyStanceForbidden(fighter: Standing & Pick<Fighter, "stances">, stance: Stance): Reason | null {
  const { dodging, engaged, berserk } = fighter.stances;
  if (stance !== "dodging" || dodging) return null;
  return whyOut(fighter) ?? (engaged || berserk ? { code: "hasAttacked", name: fighter.appearance.name } : null);
}
