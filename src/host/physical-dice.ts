// Which users throw real dice and type what they show.
import { SYSTEM_ID } from "./system";

/** The dice of this game, as Foundry's dice settings name them. */
export const DICE = ["f", "d10"] as const;
export type Die = (typeof DICE)[number];

export const formulaOf = (count: number, die: Die): string => `${count}${die === "f" ? "df" : die}`;

/** Foundry's dice settings list only d4 to d100, and 13 has no default method that would cover any other die. */
export function registerFudgeDie(): void {
  CONFIG.Dice.fulfillment.dice.f ??= { label: "dF", icon: '<i class="fa-solid fa-plus-minus"></i>' };
}

/** How this user has chosen to throw a die: "manual", a module's method, or "" for the computer. */
export function methodFor(die: Die): string {
  const methods: Record<string, string | undefined> = game.settings.get("core", "diceConfiguration");
  const method = methods[die] || methods.default || CONFIG.Dice.fulfillment.defaultMethod;
  return game.user.hasPermission("MANUAL_ROLLS") ? method : "";
}

/** The user has chosen manual rolls for Fudge dice, and has the permission to make them. */
export const rollsByHand = (): boolean => methodFor("f") === "manual";

/** A dice setting stays in its user's browser, so this is the update that tells the GM's tab of a change to it. */
export function physicalDiceUpdate(): Record<string, string> {
  const dice = DICE.filter(methodFor).join();
  const isKnown = dice === (game.user.getFlag(SYSTEM_ID, "physicalDice") ?? "");
  return isKnown ? {} : { [`flags.${SYSTEM_ID}.physicalDice`]: dice };
}

/** Whether this user is here to throw their own dice of this kind, and Foundry lets them. */
export const throwsOwn = (user: User, die: Die): boolean =>
  user.active &&
  user.hasPermission("MANUAL_ROLLS") &&
  `${user.getFlag(SYSTEM_ID, "physicalDice")}`.split(",").includes(die);
