import { findTrait, itemTrait } from "../../data/actor/traits";
import { attempt, refuse } from "../../host/refusal";
import { findActor, findDocument, icon } from "../../host/system";

interface Shortcut {
  name: string;
  img: string | null;
  command: string;
}

const quote = JSON.stringify;
const lookUp = ({ uuid }: Actor | Item): string => `await fromUuid(${quote(uuid)})`;

// As on the sheet, Shift skips an attack's dialog and opens a trait's. `event` is read before any await, which ends it.
const traitCommand = (actor: Actor, trait: string): string =>
  `await game.system.api.dialogs.trait({ skip: !event?.shiftKey, actor: ${lookUp(actor)}, trait: ${trait} });`;

// With no weapon, the dialog would offer an unarmed attack.
const attackCommand = (weapon: Item): string => `const skip = event?.shiftKey;
const weapon = ${lookUp(weapon)};
if (weapon) await game.system.api.dialogs.attack({ attacker: weapon.actor, weapon, skip });
else ui.notifications.warn("CROWE.Refusal.macroWeaponGone", { localize: true });`;

function itemShortcut(item: Item): Shortcut | null {
  const { actor, name, img } = item;
  if (!actor || item.pack) return null;
  if (item.system.asWeapon) return { name, img, command: attackCommand(item) };
  // Once the Item is deleted, its name rolls as an untrained skill.
  const command = traitCommand(actor, `(${lookUp(item)})?.id ?? ${quote(name)}`);
  return itemTrait(actor, item) && { name, img, command };
}

function attributeShortcut(actor: Actor | null, key: string): Shortcut | null {
  const trait = actor && findTrait(actor, key);
  return trait && { name: trait.name, img: icon("rolling-dices"), command: traitCommand(actor, quote(trait.key)) };
}

async function assign(shortcut: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) refuse("cannotScript");
  const made = game.macros.find((macro) => macro.isAuthor && macro.command === shortcut.command);
  const macro = made ?? (await Macro.create({ ...shortcut, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Turns an actor's trait or weapon into a macro, and leaves any other drop to Foundry. */
export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const { type, uuid, trait = "" }: { type?: string; uuid?: string; trait?: string } = data;
    const dropped = findDocument(uuid);
    const shortcut =
      type === "clanCrowe.trait"
        ? attributeShortcut(findActor(uuid), trait)
        : dropped instanceof Item && itemShortcut(dropped);
    if (shortcut) void attempt(() => assign(shortcut, slot));
    return !shortcut;
  });
}
