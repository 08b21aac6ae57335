// Dice Tray, whose id is `dice-calculator`: buttons for the dice of this game.
import { SYSTEM_ID } from "../system";

type TrayRows = Record<string, { label: string } | { img: string }>[];

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dice-calculator.keymaps": (maps: Record<string, unknown>, Template: new () => object) => void;
    }
  }
}

export function supportDiceTray(): void {
  Hooks.once("dice-calculator.keymaps", (maps, Template) => {
    maps[SYSTEM_ID] = class extends Template {
      /** No roll of this game keeps its highest or lowest die. */
      showExtraButtons = false;

      /** A tray of so few dice would be compact, and lose the buttons that add a trait's level. */
      compactMode = false;

      /** A getter, because the template's constructor reads it. */
      get dice(): TrayRows {
        return [{ "4df": { label: "4dF" }, d10: { img: "icons/dice/d10black.svg" } }];
      }
    };
  });
}
