// Registers the card of harm, and keeps the token HUD's list of conditions up to date.
import { everyCondition } from "../../data/item/condition";
import { registerConditionStatuses } from "../../services/health/statuses";
import { registerHarmCard } from "../conditions/harm-card";

export function registerMoveApps(): void {
  registerHarmCard();
  const listConditions = (): void => registerConditionStatuses(everyCondition());
  Hooks.once("setup", listConditions);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ type }: Item) => void (type === "condition" && listConditions()));
  }
}
