// A strike as its card keeps it. Several targets, a Clash and a First Strike are all sets of this one shape.
import type { ConditionTerms } from "../conditions/condition";
import type { Wound } from "../health/wounds";
import type { MoveOnCard, Opposition } from "../moves/move";
import { endsCondition, successEvents, type MoveEvent } from "../moves/results";
import type { CardRoll, SpentPassion, Term } from "../rolls/rolls";
import type { AttackKind, Stance } from "./attack";
import type { Defense, Delivery } from "./damage";
import { armourOf, type Appearance, type Fighter } from "./fighter";

const UNSTRUCK = ["felled", "needless", "escaped", "spared", "pointless"] as const;
export type Unstruck = (typeof UNSTRUCK)[number];

/**
 * - `offered`: a Clash or a First Strike, not yet accepted or declined.
 * - `waiting`: the target must answer.
 * - `held`: a strike back, whose turn has not come.
 * - `felled`: the attacker was out of the fight before the blow could fall.
 * - `needless`, `escaped` and `spared`: in a declared round, the target was down already, had run, or had yielded.
 * - `pointless`: the target had no wound for its move to heal, or not the condition that it ends.
 * - `void`: a replay of its round has left no such blow, and it is no longer on the card.
 */
export const STRIKE_STATES = ["waiting", "offered", "held", ...UNSTRUCK, "resolved", "cancelled", "void"] as const;
export type StrikeState = (typeof STRIKE_STATES)[number];

/** What has become of a resolved strike's wound, or of all that its move did. `waiting` is for the GM's Apply. */
export const WOUND_STATES = ["none", "waiting", "applied", "undone"] as const;
export type WoundState = (typeof WOUND_STATES)[number];

/** One side of a strike. Both have every number, because in a Clash either may land the blow. */
export interface Side extends Appearance {
  roll: CardRoll | null;
  /** The Instinct roll of a First Strike. */
  instinct: CardRoll | null;
  weapon: string;
  /** The id of the weapon, if it leaves the hand. */
  missile: string;
  strikingBody: number;
  /** The weapon, manoeuvre and abilities in its Damage Factor. */
  force: Term[];
  body: number;
  /** The armour and abilities in its Defense Factor. */
  cover: Term[];
  /** The condition that its weapon or move gives, or that its move ends. */
  gives: ConditionTerms | null;
  /** The ids of the conditions that it cannot be given. */
  immunities?: string[];
  passion?: SpentPassion;
}

/** What a resolved strike comes to, with none of its sums. */
export interface BlowResult {
  victim: "target" | "attacker";
  hit: boolean;
  wound: Wound | null;
  defeats: boolean;
  isTie: boolean;
}

/** An override or a flag, for the whole table to see. It is worded under `CROWE.Note`. */
export interface Note {
  key: string;
  by: string;
  value: number;
}

export interface StrikeData {
  order: number;
  /** Every step raises it. A request names the one that its sender saw, so a second click does nothing. */
  revision: number;
  /** The revision at which dice were last shown. */
  revealed: number;
  kind: AttackKind;
  state: StrikeState;
  /** For a strike back: the id of the strike that comes first. */
  after: string;
  attacker: Side;
  target: Side;
  delivery: Delivery;
  difficulty: number;
  against: Opposition;
  againstTrait: string;
  defense: Defense;
  harmless: boolean;
  helpless: boolean;
  unparryable: boolean;
  decisive: boolean;
  /** The target is asked only what they can choose. With no legal defense they are not asked at all. */
  quick: boolean;
  /** The GM has allowed every defense. */
  allowed: boolean;
  /** Final Damage as set by the GM, and as changed by a module. */
  gmDamage: number | null;
  moduleDamage: number | null;
  wound: WoundState;
  /** The level at which the wound was marked when it was dealt, after overflow. */
  landed: number | null;
  notes: Note[];
  move: MoveOnCard | null;
  /** For a blow of a declared round: the Instinct result at which it fell, and its target's stances in that round. */
  declared: { moment: number; stances: Stance[] } | null;
  /** Set on a client that cannot open its hidden figures. It holds the results that those would have given. */
  sealed?: { damage: number; raised: Partial<Record<BlowResult["victim"], BlowResult>> };
}

/** The strikes of one card, by id. */
export type Strikes = Record<string, StrikeData>;

export const awaitsAnswer = ({ state }: StrikeData): boolean => state === "waiting" || state === "offered";

export const isUnstruck = ({ state }: StrikeData): boolean => UNSTRUCK.some((one) => one === state);

/** Whether the latest step on this strike showed new dice. */
export const wasJustRevealed = ({ revealed, revision }: StrikeData): boolean => revealed === revision;

export const wasJustResolved = (strike: StrikeData): boolean => strike.state === "resolved" && wasJustRevealed(strike);

export const wasReopened = ({ notes }: StrikeData): boolean => notes.some(({ key }) => key === "reopened");

export const noted = (strike: StrikeData, key: string, by = "", value = 0): StrikeData => ({
  ...strike,
  notes: [...strike.notes, { key, by, value }],
});

/** A side that has not acted yet. */
export const bareSide = (appearance: Appearance): Side => ({
  ...appearance,
  roll: null,
  instinct: null,
  weapon: "",
  missile: "",
  strikingBody: 0,
  force: [],
  body: 0,
  cover: [],
  gives: null,
  immunities: [],
});

/** The side with the Body, armour and immunities that its fighter has now. */
export const withToughness = (side: Side, fighter: Fighter): Side => ({
  ...side,
  body: fighter.body,
  cover: armourOf(fighter),
  immunities: fighter.immunities ?? [],
});

/** The condition that a blow from one side leaves on the other, unless they are immune to it. */
export const conditionGiven = ({ gives }: Side, to: Side): ConditionTerms | null =>
  gives && !to.immunities?.includes(gives.id) ? gives : null;

/** What a blow from one side logs on the other when it works, besides a wound. No immunity keeps a condition from ending. */
export const eventsOfSuccess = ({ move }: StrikeData, from: Side, to: Side): MoveEvent[] =>
  successEvents(move, endsCondition(move) ? from.gives : conditionGiven(from, to));
