// A Condition Item takes the id of the shipped condition that it replaces. Whoever has it at that moment must follow,
// or they could be given it twice, and a cure would miss it.
import { immunitiesOf, presentConditionId } from "../../data/item/condition";
import { actorsInPlay } from "../../host/actors-in-play";
import { attempt } from "../../host/refusal";
import { heldAs } from "../../rules/conditions/lasting";
import { cureCondition, giveCondition } from "./conditions";

async function moveHolders(oldId: string, id: string): Promise<void> {
  for (const actor of actorsInPlay()) {
    const held = heldAs(actor.system.lasting, oldId);
    if (!held) continue;
    const { terms, left } = held;
    if (!immunitiesOf(actor).includes(id)) await giveCondition(actor, { ...terms, id, length: left ?? terms.length });
    await cureCondition(actor, oldId);
  }
}

export function followReplacements(): void {
  Hooks.on("updateItem", ({ id, type }: Item) => {
    if (type !== "condition" || !id || !game.user.isActiveGM || presentConditionId(id) === id) return;
    void attempt(() => moveHolders(id, presentConditionId(id)));
  });
}
