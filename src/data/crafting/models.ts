export interface CraftingItemModels {}
export interface CraftingCardModels {}

export const CRAFTING_ITEM_MODELS: CraftingItemModels = {};
export const CRAFTING_CARD_MODELS: CraftingCardModels = {};
