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

// `event` is read first, since it may be gone after an await.
const call = (dialog: string, options: string): string =>
  `await game.system.api.dialogs.${dialog}({ skip: event?.shiftKey, ${options} });`;

function itemShortcut(item: Item): Shortcut | null {
  const { actor, name, img } = item;
  if (!actor || item.pack) return null;
  if (item.system.asWeapon) {
    return { name, img, command: call("attack", `attacker: ${lookUp(actor)}, weapon: ${lookUp(item)}`) };
  }
  // Once the Item is deleted, its name rolls as an untrained skill.
  const options = `actor: ${lookUp(actor)}, trait: (${lookUp(item)})?.id ?? ${quote(name)}`;
  return itemTrait(actor, item) && { name, img, command: call("trait", options) };
}

function attributeShortcut(actor: Actor | null, key: string): Shortcut | null {
  const trait = actor && findTrait(actor, key);
  if (!trait) return null;
  const command = call("trait", `actor: ${lookUp(actor)}, trait: ${quote(trait.key)}`);
  return { name: trait.name, img: icon("rolling-dices"), command };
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
