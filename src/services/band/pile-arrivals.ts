// Finishes what Item Piles moves. It copies an Item's data, which leaves out what its last bearer's log knows of it.
import { designOf } from "../../data/item/find-designs";
import { addChore } from "../../host/commands/queue";
import { removal } from "../../host/generation";
import { FORMER_ID } from "../../host/modules/item-piles";
import { bearerOf, findItem, SYSTEM_ID } from "../../host/system";
import { eventEffects } from "../../rules/conditions/log";
import { changesIn, completed, effectOn, type Effect } from "../../rules/history/effects";
import { liveWorld, writeChanges } from "../history/world";
import { countedUnder, designChanges, LAST_BEARER, spentUses } from "./transfer";

/** The Items that were lately deleted or drawn from, by id. Unlinked tokens share ids, so the latest is the one. */
const departed = new Map<unknown, Item>();
const MOST_DEPARTED = 200;

function noteDeparture(item: Item): void {
  if (!item.actor || item.pack) return;
  departed.delete(item.id);
  departed.set(item.id, item);
  if (departed.size > MOST_DEPARTED) departed.delete(departed.keys().next().value);
}

const stockIn = ({ system }: Item): number => Number(Object(system).quantity);

/** An artifact goes whole, even a sheaf of javelins, of which the module takes one. */
function designEffects(left: Item, arrived: Item): Effect[] {
  const rest = findItem(left.uuid ?? "");
  const changes = { ...designChanges(left), ...(rest && { quantity: stockIn(arrived) + stockIn(rest) }) };
  return [
    ...Object.entries(changes).map(([key, value]) => effectOn("field", arrived.uuid, `system.${key}`, value)),
    ...(rest ? [effectOn("deleted", rest.uuid, "")] : []),
  ];
}

function inheritedEffects(left: Item, arrived: Item): Effect[] {
  const bearer = bearerOf(arrived);
  const uses = bearer
    ? eventEffects(bearer.uuid, bearer.system, spentUses(left, arrived.uuid ?? ""))
    : [effectOn("field", arrived.uuid, LAST_BEARER, countedUnder(left))];
  return [...uses, ...(designOf(left) ? designEffects(left, arrived) : [])];
}

/** The module's moves are not steps, so neither is this. */
async function finishArrival(arrived: Item, left: Item | undefined): Promise<void> {
  const effects = left ? inheritedEffects(left, arrived) : [];
  await writeChanges(completed(effects, liveWorld).flatMap(changesIn));
  await arrived.update(removal(`flags.${SYSTEM_ID}`, "formerId"));
}

export function followItemPiles(): void {
  if (!game.modules.get("item-piles")?.active) return;
  Hooks.on("deleteItem", noteDeparture);
  Hooks.on("updateItem", (item, changes) => {
    if (foundry.utils.hasProperty(changes, "system.quantity")) noteDeparture(item);
  });
  Hooks.on("createItem", (item) => {
    const formerId = (): unknown => foundry.utils.getProperty(findItem(item.uuid ?? "") ?? {}, FORMER_ID);
    if (!item.actor || item.pack || !formerId()) return;
    const left = departed.get(formerId());
    addChore(`arrival ${item.uuid}`, () => (formerId() ? [() => finishArrival(item, left)] : []));
  });
}
