// Automated Animations plays each blow. The acting GM's tab asks for it, and the module shows it to everyone.
import type { Side } from "../../rules/exchange/strike";
import { findActor } from "../system";

declare const AutomatedAnimations: {
  playAnimation(
    from: Token,
    item: Item | { name: string },
    options: { targets: Token[]; hitTargets: Token[]; playOnMiss: boolean; overrideNames: string[] },
  ): Promise<unknown>;
};

/** Their token on the canvas, unless the players may not see them. */
function tokenInSight({ uuid, hidden }: Side): Token | null {
  const actor = hidden ? null : findActor(uuid);
  return canvas.tokens?.placeables.find((token) => actor && token.actor === actor && !token.document.hidden) ?? null;
}

export function supportAutomatedAnimations(): void {
  if (!game.modules.get("autoanimations")?.active) return;
  Hooks.on("clanCrowe.strike", ({ move }, { from, to, hit, victim }) => {
    const [attacker, target] = [tokenInSight(from), tokenInSight(to)];
    if (!attacker || !target) return;
    // The Item may have an animation of its own. Otherwise the module looks for one by the name of the weapon or move.
    const isUsed = ({ id, name, system }: Item): boolean =>
      move && victim === "target" ? move.id.startsWith(`${id}_`) : name === from.weapon && !!system.asWeapon;
    void AutomatedAnimations.playAnimation(attacker, attacker.actor?.items.find(isUsed) ?? { name: from.weapon }, {
      targets: [target],
      hitTargets: hit ? [target] : [],
      playOnMiss: true,
      overrideNames: [from.weapon],
    });
  });
}
