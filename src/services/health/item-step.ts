// The small things that an owner does with an Item in play: readying it, picking it up, attuning it and tending it.
import { publicName } from "../../data/actor/appearance";
import { markOn } from "../../data/history/journal";
import { refuse, requireOwner } from "../../host/refusal";
import { findItem } from "../../host/system";
import { effectOn } from "../../rules/history/effects";
import { defineStep, stepWords } from "../history/steps";

type ItemAction = "equip" | "unequip" | "recover" | "attune" | "release" | "maintain";

interface ItemChange {
  uuid: string;
  action: ItemAction;
  /** The new values, by their paths under `system`. */
  values: Record<string, number | boolean>;
}

const itemAt = (uuid: string): Item => findItem(uuid) ?? refuse("noItem");

const requestChange = defineStep<ItemChange>("useItem", {
  subject: () => foundry.utils.randomID(),
  authorise({ uuid, values }, user) {
    requireOwner(itemAt(uuid), user);
    if (!Object.keys(values).every((path) => /^(equipped|thrown|attuned|untended\.[\w-]+)$/.test(path)))
      refuse("gmOnly");
  },
  decide({ uuid, action, values }) {
    const { name: item, actor } = itemAt(uuid);
    const effects = Object.entries(values).map(([path, to]) =>
      effectOn(typeof to === "number" ? "count" : "field", uuid, `system.${path}`, to),
    );
    const summary = stepWords(action, { name: publicName(actor ?? refuse("noActor")), item });
    // Using an artifact rests on the rolls that made it.
    return { summary, effects, reads: [markOn(uuid, "system.log")], isOwnersToUndo: true };
  },
  worksWithoutGM: true,
});

/** An Item in the sidebar or in a compendium is not in play, so its change is no step of the history. */
export async function changeItem(item: Item, action: ItemAction, values: ItemChange["values"]): Promise<void> {
  if (item.actor && !item.pack) await requestChange({ uuid: item.uuid ?? "", action, values });
  else await item.update(foundry.utils.expandObject({ system: values }));
}
