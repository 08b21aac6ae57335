// The box and the plus button at the foot of each list, while an actor's sheet is being edited.
import { addBlankEntry, addEntry, listedType } from "../../services/character/entries";
import { showSheet } from "../shared/detached";

/** The box is emptied at once, so that the next entry can be typed while this one is saved. */
export async function addFromBox(actor: Actor, box: HTMLInputElement): Promise<void> {
  const typed = box.value;
  box.value = "";
  let added: Item | undefined;
  try {
    added = await addEntry(actor, listedType(box.dataset.adds), typed);
  } finally {
    if (!added) box.value ||= typed;
  }
}

/** Adds what is typed in the list's box. With nothing typed, it makes a blank entry and opens its sheet. */
export async function createFromPlus(actor: Actor, sheet: HTMLElement, typeName: string | undefined): Promise<void> {
  const type = listedType(typeName);
  const box = sheet.querySelector<HTMLInputElement>(`[data-adds="${type}"]`);
  if (box?.value.trim()) return addFromBox(actor, box);
  const item = await addBlankEntry(actor, type);
  await showSheet(item);
}
