// The types of `game.system.api` and of our hooks. The zip ships this file, and the source is checked against it.
import type * as rules from "../rules";

/** An actor, or the particular token that stands for one. */
type Figure = Actor | TokenDocument;
type Done = Promise<void>;

/** Picks one strike of a card that has several: by its target, or by its key in `card.system.strikes`. */
export interface Which {
  target?: Figure;
  strike?: string;
}

export interface RollChoices {
  modifier?: number;
  /** Optional ability effects, by their id in `actor.system.modifiers`. */
  ticks?: Record<string, boolean>;
}

export interface AttackOptions extends RollChoices {
  attacker?: Figure;
  /** Several attackers share the targets in turn, each with its usual weapon. */
  attackers?: Figure[];
  target?: Figure;
  targets?: Figure[];
  /** Left out, the attack is unarmed. */
  weapon?: Item | null;
  kind?: "attack" | "clash" | "firstStrike" | "special" | "opposed";
  charge?: boolean;
  position?: boolean;
  berserk?: boolean;
  /** Parry while striking. */
  guard?: boolean;
  range?: "melee" | "short" | "long";
  /** Of a missile, which only the GM sets; or the mark that a Special Move must meet. */
  difficulty?: number;
  /** GM only: the target cannot resist. */
  helpless?: boolean;
  /** GM only: the loser of the Clash is defeated. */
  decisive?: boolean;
  /** Rolled in place of the weapon's skill. */
  trait?: string;
  against?: "defense" | "trait" | "difficulty";
  againstTrait?: string;
  manoeuvre?: number;
  /** Whether a Special Move can wound. */
  damage?: boolean;
}

export interface DefenseOptions extends Which, RollChoices {
  /** What to parry with. */
  weapon?: Item | null;
  dodgePenalty?: number;
  reflexPenalty?: number;
}

export interface Adjustment extends Which {
  attack?: number;
  defense?: number;
  difficulty?: number;
  /** Null hands it back to the dice. */
  finalDamage?: number | null;
  decisive?: boolean;
  helpless?: boolean;
}

type CardStep = (card: ChatMessage, which?: Which) => Done;
type Upgrade = (source: { type: string; system: object }) => object | undefined;
type Gathering = { title?: string; trait?: string; difficulty?: number | null };

export interface ClanCroweApi {
  rules: typeof rules;

  attack: (options: AttackOptions) => Promise<ChatMessage>;
  defend: (card: ChatMessage, defense: rules.Defense, options?: DefenseOptions) => Done;
  oppose: (card: ChatMessage, options?: Which & RollChoices & { trait?: string }) => Done;
  accept: (
    card: ChatMessage,
    options?: Which & RollChoices & Pick<AttackOptions, "weapon" | "charge" | "position">,
  ) => Done;
  decline: CardStep;
  undo: CardStep;

  adjust: (card: ChatMessage, changes: Adjustment) => Done;
  allowAnyDefense: CardStep;
  answerForNpcs: (card: ChatMessage) => Done;
  applyWound: CardStep;
  cancel: CardStep;
  reopen: CardStep;

  wound: (actor: Actor, finalDamage: number, options?: { note?: string }) => Done;
  wounds: (actor: Actor) => Record<rules.Wound, number> & { penalty: number };
  heal: (actor: Actor, levels: number) => Done;
  care: (actor: Actor) => Done;
  rest: (actor: Actor, weeks?: number) => Done;
  healingRoll: (options: RollChoices & { healer: Actor; patient: Actor; trait: string }) => Done;
  setDead: (actor: Actor, dead: boolean) => Done;

  spendPassion: (actor: Actor, options: { passion?: Item; reason?: string }) => Done;
  awardPassion: (actor: Actor, points?: number) => Done;
  rollWill: (actor: Actor, options?: RollChoices) => Done;

  setStance: (
    actor: Actor,
    stance: "engaged" | "berserk" | "unaware" | "surprised" | "dodging",
    active?: boolean,
  ) => Done;
  newRound: () => Done;
  takeBreak: (actor?: Actor) => Done;
  equip: (item: Item, equipped?: boolean) => Done;
  recover: (weapon: Item) => Done;

  rollTrait: (
    actor: Actor,
    trait: string,
    options?: RollChoices & { difficulty?: number | null },
  ) => Promise<ChatMessage>;
  storyElement: (options: Gathering & { first: Figure[]; second?: Figure[] }) => Promise<ChatMessage>;
  askForRoll: (options: Gathering & { actors: Figure[] }) => Promise<ChatMessage>;
  rollInGroup: (card: ChatMessage, actor: Actor, options?: RollChoices & { trait?: string }) => Done;

  work: (artifact: Item) => Done;
  downtime: (artifact: Item, options?: { weeks?: number }) => Done;
  approve: (artifact: Item) => Done;
  undoWork: (artifact: Item) => Done;
  adjustWork: (artifact: Item, successes: number, note?: string) => Done;
  give: (item: Item, receiver: Actor) => Done;

  importActor: (jsonText: string) => Promise<Actor>;
  migrate: () => Done;
  registerMigration: (migration: { format: number; Actor?: Upgrade; Item?: Upgrade; ChatMessage?: Upgrade }) => void;

  /** These open the same dialogs as the buttons. A refusal is shown as a notice, and gives false. */
  dialogs: {
    attack: (options: { attacker?: Actor | null; weapon?: Item | null; skip?: boolean }) => Promise<boolean>;
    trait: (options: {
      actor?: Actor | null;
      trait: string;
      difficulty?: number | null;
      skip?: boolean;
    }) => Promise<boolean>;
    harm: (options?: { actor?: Actor | null }) => Promise<boolean>;
    mob: (options?: { skip?: boolean }) => Promise<boolean>;
    story: () => Promise<boolean>;
    askForRoll: () => Promise<boolean>;
    gmTools: () => Promise<boolean>;
  };
}

export interface CardSide {
  uuid: string;
  name: string;
  roll: rules.TraitRoll | null;
  /** What it adds to the Damage Factor and to the Defense Factor, besides Body and degree. */
  force: rules.TraitRoll["terms"];
  cover: rules.TraitRoll["terms"];
}

/** One strike of an exchange's card. */
export interface CardStrike {
  kind: NonNullable<AttackOptions["kind"]>;
  attacker: CardSide;
  target: CardSide;
  defense: rules.Defense;
  delivery: rules.Delivery;
  difficulty: number;
}

export interface ClanCroweHooks {
  /** On the acting GM's client, once both sides have rolled. Change `strike`, or return false to cancel it. */
  "clanCrowe.preStrike": (strike: CardStrike, card: ChatMessage) => boolean | void;
  /** On the acting GM's client, once a strike and its wound are written. */
  "clanCrowe.strike": (
    strike: CardStrike,
    result: rules.StrikeResult & { victim: "attacker" | "target" },
    card: ChatMessage,
  ) => void;
  /** On the client that writes a wound. Change `finalDamage`, or return false to cancel it. */
  "clanCrowe.preWound": (actor: Actor, wound: { finalDamage: number }) => boolean | void;
  /** On the client that wrote a wound. */
  "clanCrowe.wound": (actor: Actor, wound: { finalDamage: number }) => void;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig extends ClanCroweHooks {}
  }
}
