export const CRAFTING_SETTINGS = {};
