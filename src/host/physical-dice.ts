// Whether this user throws real Fudge dice and types what they show.

/** Foundry's dice settings list only d4 to d100, and 13 has no default method that would cover any other die. */
export function registerFudgeDie(): void {
  CONFIG.Dice.fulfillment.dice.f ??= { label: "dF", icon: '<i class="fa-solid fa-plus-minus"></i>' };
}

/** The user has chosen manual rolls for Fudge dice, and has the permission to make them. */
export function rollsByHand(): boolean {
  const methods: Record<string, string | undefined> = game.settings.get("core", "diceConfiguration");
  const method = methods.f || methods.default || CONFIG.Dice.fulfillment.defaultMethod;
  return method === "manual" && game.user.hasPermission("MANUAL_ROLLS");
}
