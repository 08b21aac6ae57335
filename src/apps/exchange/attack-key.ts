import { refuse } from "../../host/refusal";
import { hasActed, usualWeapon } from "../../rules/exchange/fighter";
import { fighterOf } from "../../services/exchange/fighters";
import { requireControl } from "../../services/rolls/rolls";
import { selectedTokens } from "../shared/token-choices";
import { registerKeybinding } from "../shared/keybindings";
import { attackDialog, mobDialog } from "./attack-dialog";

function attackWithUsualWeapon({ isShift }: { isShift: boolean }): Promise<boolean> {
  const selected = selectedTokens().flatMap(({ actor }) => actor ?? []);
  const actors = selected.length ? [...new Set(selected)] : [game.user.character ?? refuse("nobodySelected")];
  for (const actor of actors) requireControl(actor);
  const fighters = actors.map((actor) => fighterOf(actor));
  // A key is easily pressed twice, so a second action in one round goes through the dialog and its warning.
  const skip = !isShift && !fighters.some(hasActed);
  if (actors.length > 1) return game.user.isGM ? mobDialog({ skip }) : refuse("selectOneToken");
  const attacker = actors[0]!;
  return attackDialog({ attacker, weapon: attacker.items.get(usualWeapon(fighters[0]!).id), skip });
}

export function registerAttackKey(): void {
  registerKeybinding("attack", { name: "Quick.key", hint: "Quick.keyHint", key: "KeyK", run: attackWithUsualWeapon });
}
