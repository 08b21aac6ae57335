// Our keys. Users change them in Foundry's Configure Controls.
import { attempt } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import type { TextKey } from "../../host/text-keys";
import { savesSettled } from "./saves";

export interface Keybinding {
  name: TextKey;
  hint: TextKey;
  /** The default key, as a `KeyboardEvent#code` such as "KeyK". The self-check reports one that Foundry uses too. */
  key: string;
  /** The key's action. It also runs with Shift held, which `isShift` reports. */
  run(press: { isShift: boolean }): unknown;
}

/** Call it at `init`. Like a button, a key waits for the user's edits to be saved, and shows a refusal as a notice. */
export function registerKeybinding(action: string, { name, hint, key, run }: Keybinding): void {
  let isBusy = false;
  async function press(isShift: boolean): Promise<void> {
    isBusy = true;
    await savesSettled();
    await attempt(() => run({ isShift }));
    isBusy = false;
  }
  game.keybindings.register(SYSTEM_ID, action, {
    name: `CROWE.${name}`,
    hint: `CROWE.${hint}`,
    editable: [{ key }],
    reservedModifiers: ["Shift"],
    onDown({ isShift }) {
      if (!isBusy) void press(isShift);
      return true;
    },
  });
}
