// Foundry's tracker lists a hidden token unless its Combatant is hidden too, so in a battle the two go together.
import { isBattle } from "../../data/combat/flags";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";

/** Hides or reveals each of these Combatants as its token is. A player's fighter is never a secret. */
export function hiddenWrites(battle: Combat, combatants: Combatant[]): Write[] {
  const updates = combatants.flatMap(({ id, token, actor, hidden }) => {
    const isSecret = !!token?.hidden && !actor?.hasPlayerOwner;
    return isSecret === hidden ? [] : [{ _id: id, hidden: isSecret }];
  });
  return updates.length ? [() => battle.updateEmbeddedDocuments("Combatant", updates)] : [];
}

export function hideWithTokens(): void {
  Hooks.on("updateToken", (token, changes) => {
    if (!("hidden" in changes)) return;
    const writesIn = (battle: Combat): Write[] =>
      hiddenWrites(
        battle,
        battle.combatants.filter((one) => one.token === token),
      );
    addChore(`hidden ${token.uuid}`, () => game.combats.filter(isBattle).flatMap(writesIn));
  });
}
