import { refuse } from "../../host/refusal";
import { hasActed, usualWeapon } from "../../rules/exchange/fighter";
import { battleWith } from "../../services/battle/roster";
import { fighterOf } from "../../services/exchange/fighters";
import { requireControl } from "../../services/rolls/rolls";
import { selectedTokens } from "../shared/token-choices";
import { registerKeybinding } from "../shared/keybindings";
import { attackDialog, mobDialog } from "../exchange/attack-dialog";
import { declareWielded } from "./quick-declare";

function attackWithUsualWeapon({ isShift }: { isShift: boolean }): Promise<unknown> {
  const selected = selectedTokens().flatMap(({ actor }) => actor ?? []);
  const actors = selected.length ? [...new Set(selected)] : [game.user.character ?? refuse("nobodySelected")];
  for (const actor of actors) requireControl(actor);
  const fighters = actors.map((actor) => fighterOf(actor));
  if (actors.length > 1 && !game.user.isGM) refuse("selectOneToken");
  const battle = actors.map(battleWith).find(Boolean);
  const wielded = actors.map((actor, index): [Actor, string] => [actor, usualWeapon(fighters[index]!).id]);
  if (battle && !isShift) return declareWielded(battle, wielded);
  // A key is easily pressed twice, so a second action in one round goes through the dialog and its warning.
  const skip = !isShift && !fighters.some(hasActed);
  if (actors.length > 1) return mobDialog({ skip });
  const attacker = actors[0]!;
  return attackDialog({ attacker, weapon: attacker.items.get(usualWeapon(fighters[0]!).id), skip });
}

export function registerAttackKey(): void {
  registerKeybinding("attack", { name: "Quick.key", hint: "Quick.keyHint", key: "KeyK", run: attackWithUsualWeapon });
}
