// The box and the plus button at the foot of each list, while an actor's sheet is being edited.
import { addBlankEntry, addToLists, listedType } from "../../services/character/entries";
import { showSheet } from "../shared/detached";
import { addTyped } from "../shared/typed-entries";

export const addFromBox = (actor: Actor, box: HTMLInputElement): Promise<boolean> =>
  addTyped(box, (text, choose) => addToLists(actor, [{ type: listedType(box.dataset.adds) }], text, choose));

/** Adds whatever has been typed and not entered, and says whether every box is now empty. */
export async function addFromBoxes(actor: Actor, sheet: HTMLElement): Promise<boolean> {
  for (const box of sheet.querySelectorAll<HTMLInputElement>("[data-adds]")) {
    if (box.value.trim() && !(await addFromBox(actor, box))) return false;
  }
  return true;
}

/** Adds what is typed in the list's box. With nothing typed, it makes a blank entry and opens its sheet. */
export async function createFromPlus(actor: Actor, sheet: HTMLElement, typeName: string | undefined): Promise<void> {
  const type = listedType(typeName);
  const box = sheet.querySelector<HTMLInputElement>(`[data-adds="${type}"]`);
  if (box?.value.trim()) return void (await addFromBox(actor, box));
  const item = await addBlankEntry(actor, type);
  await showSheet(item);
}
