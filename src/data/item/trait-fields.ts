import { ladderWord, t } from "../../host/i18n";
import { identityAfterRename } from "../../rules/character/names";
import { range } from "../../rules/numbers";
import { FAIR, LEGENDARY, TERRIBLE } from "../../rules/rolls/ladder";
import { traitKey } from "../../rules/rolls/modifiers";
import { level, list, text, type DataOf } from "../fields";
import { describedSchema } from "./item-model";
import type { SelectOption, SheetField } from "./metadata";

/** What lets weapons, effects and the rules find a trait after it is renamed or translated. */
export const identitySchema = () => ({
  /** While blank, it follows the name. The first rename fills it in with the old name. */
  identifier: text(),
  /** The keys of the names that it has had since then. */
  formerKeys: list(text()),
});
export type Identity = DataOf<typeof identitySchema>;

export const traitSchema = () => ({ ...describedSchema(), ...identitySchema(), level: level(FAIR) });

/** The ladder, best first, with the current level even if it lies past the end. */
export function ladderOptions(current: unknown): SelectOption[] {
  const levels = new Set([...range(TERRIBLE, LEGENDARY + 2), Number(current) || 0]);
  return [...levels].sort((a, b) => b - a).map((value) => ({ value, label: ladderWord(value) }));
}

export const LEVEL_FIELD: SheetField = { path: "level", options: ladderOptions, inRow: true };
export const IDENTIFIER_FIELD: SheetField = { path: "identifier", placeholder: (item) => traitKey(item.name) };

/** Whether the Item still has the name that our plus button or Foundry's Create dialog gave it. */
function isUnnamed({ name, type }: Item): boolean {
  const label = game.i18n.localize(`TYPES.Item.${type}`);
  return [label, t("Sheet.newItem", { type: label })].includes(name.replace(/ \(\d+\)$/, ""));
}

/** Adds to an update whatever keeps the trait's old name working. Changing the identifier forgets the old names. */
export function keepIdentity(item: Item, stored: Identity, changes: object, options: object): void {
  const { getProperty, setProperty } = foundry.utils;
  // Such an update, as from Import Data, replaces `system` whole, so adding one field to it would erase the others.
  if (getProperty(options, "recursive") === false) return;
  const name = getProperty(changes, "name");
  const identifier = getProperty(changes, "system.identifier");
  if (typeof identifier === "string" && identifier !== stored.identifier) {
    setProperty(changes, "system.identifier", traitKey(identifier));
    if (!getProperty(changes, "system.formerKeys")) setProperty(changes, "system.formerKeys", []);
  } else if (typeof name === "string" && !isUnnamed(item)) {
    const identity = identityAfterRename(stored, item.name, name);
    for (const [field, value] of Object.entries(identity ?? {})) setProperty(changes, `system.${field}`, value);
  }
}
