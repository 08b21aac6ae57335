export const characterApi = {};
