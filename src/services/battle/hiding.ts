// What Foundry's tracker shows the players of a battle's foes. It lists a hidden token unless its Combatant is hidden
// too, so the two go together.
import { plainFaceOf } from "../../data/actor/appearance";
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

/** With no token, the tracker would show the name and portrait that an NPC's token keeps from the players. */
export function disguiseOf(actor: Actor | null): Combatant.CreateData {
  if (actor?.type !== "npc") return {};
  const { name, img } = plainFaceOf(actor);
  return { name, img };
}

/** For Combatants that Foundry or a module made. A name that the GM has typed in the tracker stays. */
function disguiseWrites(battle: Combat): Write[] {
  const bare = battle.combatants.filter(
    ({ tokenId, actor, _source }) => !tokenId && !_source.name && actor?.type === "npc",
  );
  const updates = bare.map(({ id, actor }) => ({ _id: id, ...disguiseOf(actor) }));
  return updates.length ? [() => battle.updateEmbeddedDocuments("Combatant", updates)] : [];
}

export function hideWithTokens(): void {
  for (const hook of ["updateCombat", "createCombatant"] as const)
    Hooks.on(hook, () => addChore("disguises", () => game.combats.filter(isBattle).flatMap(disguiseWrites)));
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
