// The resolver: plain data in, plain data out. Macros and modules reach it as `game.system.api.rules`.
export { whyAttackForbidden, attackTerms, bestArmour, strikingBody } from "./exchange/attack";
export { brokenLimits, creationBudget, raiseCost } from "./character/character";
export { againstDifficulty, opposedRoll, resolveClash, sideResult } from "./rolls/contests";
export * from "./crafting";
export { whyDefenseForbidden, defenseTerms, type DefenderState } from "./exchange/defense";
export { RuleError } from "./errors";
export { foldHealth, foreseeWound, healingLevels, type Health, type HealthEvent } from "./health/health";
export { ladder } from "./rolls/ladder";
export { defenseOdds, expectedDamage, strikeOdds, type Odds } from "./exchange/odds";
export { rollResult, type TraitRoll } from "./rolls/rolls";
export { resolveStrike, type Defense, type Delivery, type Strike, type StrikeResult } from "./exchange/damage";
export { woundFor, type Wound, type WoundTrack } from "./health/wounds";
