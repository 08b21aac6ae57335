import { findTrait, itemTrait } from "../../data/actor/traits";
import { moveRowsOf } from "../../data/item/move-schema";
import { t } from "../../host/i18n";
import { attempt, refuse } from "../../host/refusal";
import { findActor, findDocument, icon } from "../../host/system";
import type { TextKey } from "../../host/text-keys";
import { declaringCommand } from "../../rules/character/old-macros";

interface Shortcut {
  name: string;
  img: string | null;
  command: string;
}

interface DragData {
  type?: string;
  uuid?: string;
  trait?: string;
  move?: string;
}

const quote = JSON.stringify;
const lookUp = ({ uuid }: Actor | Item): string => `await fromUuid(${quote(uuid)})`;
const warning = (key: TextKey): string => `ui.notifications.warn(${quote(`CROWE.${key}`)}, { localize: true });`;

/** A macro ignores the second click of a double click. It reads `event` first, because an await ends the event. */
const script = (...lines: string[]): string =>
  ["if (event?.detail > 1) return;", "const shift = event?.shiftKey;", ...lines].join("\n");

// As on the sheet, Shift opens a trait's dialog.
const rollFromHotbar = (actor: Actor, trait: string): string =>
  `await game.system.api.dialogs.trait({ actor: ${lookUp(actor)}, trait: ${trait}, skip: !shift });`;

const weaponScript = (weapon: Item): string =>
  script(
    `const weapon = ${lookUp(weapon)};`,
    "if (weapon) await game.system.api.dialogs.clickWeapon({ attacker: weapon.actor, weapon, shift });",
    `else ${warning("Refusal.macroWeaponGone")}`,
  );

function traitScript(actor: Actor, item: Item): string {
  const find = `const item = ${lookUp(item)};`;
  // Anyone may try a skill that they lack, at Poor. That is not so for an ability or a Passion.
  if (item.type === "skill") return script(find, rollFromHotbar(actor, `item?.id ?? ${quote(item.name)}`));
  return script(find, `if (item) ${rollFromHotbar(actor, "item.id")}`, `else ${warning("Refusal.macroTraitGone")}`);
}

function itemShortcut(item: Item): Shortcut | null {
  const { actor, name, img } = item;
  if (!actor || item.pack) return null;
  if (item.system.asWeapon) return { name, img, command: weaponScript(item) };
  return itemTrait(actor, item) && { name, img, command: traitScript(actor, item) };
}

function attributeShortcut(actor: Actor, key: string): Shortcut | null {
  const trait = findTrait(actor, key);
  return (
    trait && { name: trait.name, img: icon("rolling-dices"), command: script(rollFromHotbar(actor, quote(trait.key))) }
  );
}

const unarmedShortcut = (actor: Actor): Shortcut => ({
  name: t("Attack.unarmed"),
  img: icon("fist"),
  command: script(`await game.system.api.dialogs.clickWeapon({ attacker: ${lookUp(actor)}, weapon: null, shift });`),
});

function moveShortcut(item: Item, move: string): Shortcut | null {
  const row = moveRowsOf(item)?.[move];
  const use = `await game.system.api.dialogs.clickMove({ item: ${lookUp(item)}, move: ${quote(move)}, shift });`;
  return row ? { name: row.name || item.name, img: row.img || item.img, command: script(use) } : null;
}

function shortcutFor({ type, uuid, trait = "", move }: DragData): Shortcut | null {
  const actor = findActor(uuid);
  if (type === "clanCrowe.trait") return actor && attributeShortcut(actor, trait);
  if (type === "clanCrowe.unarmed") return actor && unarmedShortcut(actor);
  const dropped = findDocument(uuid);
  if (!(dropped instanceof Item)) return null;
  return move ? moveShortcut(dropped, move) : itemShortcut(dropped);
}

async function assign(shortcut: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) refuse("cannotScript");
  const made = game.macros.find((macro) => macro.isAuthor && macro.command === shortcut.command);
  const macro = made ?? (await Macro.create({ ...shortcut, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Only a macro's author rewrites it, so that it stays theirs. */
async function upgradeMacros(macros: Macro[]): Promise<void> {
  const updates = macros.flatMap(({ id, type, command, isAuthor, pack }) => {
    const upgraded = type === "script" && isAuthor && !pack ? declaringCommand(command) : command;
    return upgraded === command ? [] : { _id: id, command: upgraded };
  });
  if (updates.length && game.user.can("MACRO_SCRIPT")) await Macro.updateDocuments(updates);
}

/** Turns an actor's trait, weapon, move or bare hands into a macro, and leaves any other drop to Foundry. */
export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const shortcut = shortcutFor(data);
    if (shortcut) void attempt(() => assign(shortcut, slot));
    return !shortcut;
  });
  Hooks.once("ready", () => void attempt(() => upgradeMacros(game.macros.contents)));
  Hooks.on("createMacro", (macro) => void attempt(() => upgradeMacros([macro])));
}
