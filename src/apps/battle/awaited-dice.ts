// What the board and a round's card say of who throws the round's dice.
import { setting } from "../../data/settings";
import { openCalls } from "../../host/commands/dice-calls";
import { t } from "../../host/i18n";
import { rollsByHand } from "../../host/physical-dice";
import { SYSTEM_ID } from "../../host/system";
import { callingForDice } from "../../services/battle/round-dice";
import { awaitedWords } from "../rolls/physical-dice";

export interface AwaitedView {
  words: string;
  canHurry: boolean;
}

/** Null unless the round is waiting for someone. */
export function awaitedView(battle: Combat): AwaitedView | null {
  const request = callingForDice(battle);
  const calls = request ? openCalls(request) : [];
  return calls.length ? { words: awaitedWords(calls), canHurry: game.user.isGM } : null;
}

/** For a user who has chosen physical dice, and will not be asked for them. */
export function computerRollsHint(): string {
  if (!rollsByHand()) return "";
  if (!setting("playersThrow")) return t("Throw.computer");
  return game.user.isGM ? t("Throw.computerForGM") : "";
}

/** Calls back when a round has called for dice, or someone has answered. */
export function onAwaitedChange(redraw: () => void): void {
  Hooks.on("clanCrowe.requestChanged", (subject) => {
    if (subject.startsWith("round ") && setting("playersThrow")) redraw();
  });
  Hooks.on("updateUser", (_user, changes) => {
    if (foundry.utils.hasProperty(changes, `flags.${SYSTEM_ID}.faces`)) redraw();
  });
}
