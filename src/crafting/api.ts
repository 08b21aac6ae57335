export const craftingApi = {};
