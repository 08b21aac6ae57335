// The resolver: plain data in, plain data out. Macros and modules reach it as `game.system.api.rules`.
export { attackBar, attackTerms, bestArmour, strikingBody } from "./attack";
export { brokenLimits, creationBudget, raiseCost } from "./character";
export { againstDifficulty, opposedRoll, resolveClash, sideResult } from "./contests";
export * from "./crafting";
export { defenseBar, defenseTerms, type Predicament } from "./defense";
export { RuleError } from "./errors";
export { foldHealth, foreseeWound, healingLevels, type Health, type HealthEvent } from "./health";
export { ladder } from "./ladder";
export { defenseOdds, expectedDamage, strikeOdds, type Odds } from "./odds";
export { rollResult, type TraitRoll } from "./rolls";
export { resolveStrike, type Defense, type Delivery, type Strike, type StrikeResult } from "./strike";
export { woundFor, type Wound, type WoundTrack } from "./wounds";
