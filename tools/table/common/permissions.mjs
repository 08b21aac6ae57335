import { LEVELS, PERMISSIONS, ROLES } from "./constants.mjs";

const CREATE_PERMISSIONS = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  Token: "TOKEN_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Macro: "MACRO_SCRIPT",
};
const PLAYER_KEYS = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags", "system"],
  User: ["flags", "hotbar", "character", "color", "avatar"],
};

/** @type {(user: any, permission: string) => boolean} */
export function hasPermission(user, permission) {
  if (!(permission in PERMISSIONS)) throw new Error(`There is no permission named ${permission}.`);
  return user.role === ROLES.GAMEMASTER || (user.permissions?.[permission] ?? user.role >= PERMISSIONS[permission]);
}

/** @type {(user: any, ownership?: Record<string, string>) => number} A user's level in a compendium. */
export function packLevel(user, ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }) {
  const granted = Object.entries(ownership).filter(([role]) => user.role >= ROLES[role]);
  return Math.max(LEVELS.NONE, ...granted.map(([, level]) => LEVELS[level]));
}

/** The last document of a chain is owned through the nearest one that has an owner. */
function owns(user, chain, findActor) {
  const isOwner = (ownership) => (ownership?.[user._id] ?? ownership?.default) === LEVELS.OWNER;
  const { kind, source } = chain.at(-1);
  if (kind === "ChatMessage") return source.author === user._id;
  if (kind === "User") return source._id === user._id;
  if (kind === "Token" || kind === "Combatant")
    return isOwner(source.delta?.ownership ?? findActor(source.actorId)?.ownership);
  return kind === "Actor" || chain.length === 1 ? isOwner(source.ownership) : owns(user, chain.slice(0, -1), findActor);
}

/**
 * @param {any} user
 * @param {"create" | "update" | "delete"} action
 * @param {{ kind: string, source: any }[]} chain The document, after its ancestors.
 * @param {object} changes
 * @param {Function} findActor
 * @returns {boolean}
 */
export function mayWrite(user, action, chain, changes, findActor) {
  const { kind, source } = chain.at(-1);
  if (kind === "User" && (action !== "update" || "role" in changes)) return user.role === ROLES.GAMEMASTER;
  if (kind === "Setting") return source.user === user._id || hasPermission(user, "SETTINGS_MODIFY");
  if (user.role >= ROLES.ASSISTANT) return true;
  if (action === "update") {
    const keys = Object.keys(changes)
      .map((key) => key.replace(/^(==|-=)/, ""))
      .filter((key) => key !== "_id" && key !== "_stats");
    if (keys.some((key) => !(PLAYER_KEYS[kind]?.includes(key) ?? true))) return false;
    if (keys.includes("author") || (keys.includes("ownership") && chain.length === 1)) return false;
    if (kind === "Combat") return true;
  }
  if (kind === "Token" && action !== "update" && !hasPermission(user, `TOKEN_${action.toUpperCase()}`)) return false;
  if (action === "create" && chain.length === 1 && kind !== "ChatMessage") {
    return kind in CREATE_PERMISSIONS && hasPermission(user, CREATE_PERMISSIONS[kind]);
  }
  return owns(user, chain, findActor);
}
