import { sumTerms, type Term } from "./rolls";

/** What an ability or artifact can change. */
export const MODIFIER_TARGETS = [
  "instinct",
  "attack",
  "defense",
  "dodge",
  "parry",
  "reflex",
  "trait",
  "damage",
  "armour",
  "craftingDice",
  "specialtySuccesses",
  "neverUnaware",
  "alwaysReflex",
] as const;
export type ModifierTarget = (typeof MODIFIER_TARGETS)[number];

/** When a modifier applies: always, unless the roller unticks it, or only when the roller ticks it. */
export const MODIFIER_USES = ["always", "on", "off"] as const;

/** No dialog asks about these, so they always apply. */
const PASSIVE_TARGETS: ModifierTarget[] = ["armour", "neverUnaware", "alwaysReflex"];
const SWITCH_TARGETS: ModifierTarget[] = ["specialtySuccesses", "neverUnaware", "alwaysReflex"];

export const isPassive = (target: ModifierTarget): boolean => PASSIVE_TARGETS.includes(target);

/** A switch is on or off, and ignores the modifier's `value`. */
export const isSwitch = (target: ModifierTarget): boolean => SWITCH_TARGETS.includes(target);

/** A modifier to one of these can be kept to the rolls that are made with its own Item. */
export const isWielded = (target: ModifierTarget): boolean => ["attack", "damage", "parry"].includes(target);

export interface Modifier {
  /** Unique on its actor, so that a dialog can tick it. */
  id: string;
  name: string;
  target: ModifierTarget;
  /** The name or key of the trait that it changes, when its target is "trait". */
  trait: string;
  value: number;
  use: (typeof MODIFIER_USES)[number];
  /** The id of its Item, if it counts only when that weapon or one of that Item's moves is used. */
  onlyWith?: string;
}

/** A roller's ticks, by modifier id. One left out keeps its default. */
export type Ticks = Record<string, boolean>;

/** Keys that JavaScript gives every object, or that Foundry reads as an order to delete or replace. */
const RESERVED_KEY = /^(constructor|prototype|__proto__)$|^[-=]=/;

/** A name with its letter case and spacing evened out, for matching. The result is safe in a data path. */
export function traitKey(name: string): string {
  const key = name
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/[\s.]+/g, "-");
  return RESERVED_KEY.test(key) ? `trait-${key}` : key;
}

/** A move's id begins with its Item's. */
const countsWith = ({ onlyWith }: Modifier, used: string): boolean =>
  !onlyWith || used === onlyWith || used.startsWith(`${onlyWith}_`);

/** The modifiers that bear on a roll of this trait, made for these purposes with the weapon or move whose id is `used`. */
export function modifiersFor(modifiers: Modifier[], targets: ModifierTarget[], trait = "", used = ""): Modifier[] {
  const key = traitKey(trait);
  return modifiers.filter(
    (modifier) =>
      (targets.includes(modifier.target) && countsWith(modifier, used)) ||
      (modifier.target === "instinct" && key === "instinct") ||
      (modifier.target === "trait" && key !== "" && traitKey(modifier.trait) === key),
  );
}

export const isTicked = ({ id, use, target }: Modifier, ticks: Ticks = {}): boolean =>
  use === "always" || isPassive(target) || (ticks[id] ?? use === "on");

export const modifierTerms = (modifiers: Modifier[], ticks?: Ticks): Term[] =>
  modifiers
    .filter((modifier) => isTicked(modifier, ticks) && modifier.value)
    .map(({ name, value }) => ({ source: "item", name, value }));

export const modifierTotal = (modifiers: Modifier[], target: ModifierTarget, ticks?: Ticks): number =>
  sumTerms(modifierTerms(modifiersFor(modifiers, [target]), ticks));

export const hasSwitch = (modifiers: Modifier[], target: ModifierTarget, ticks?: Ticks): boolean =>
  modifiersFor(modifiers, [target]).some((modifier) => isTicked(modifier, ticks));
