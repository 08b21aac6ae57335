// Item Piles: loot, chests and merchants. It moves an Item by deleting it and making another from its data.
import { t } from "../i18n";
import { icon, SYSTEM_ID } from "../system";

declare global {
  interface ReadyGame {
    itempiles?: { API: { addSystemIntegration(settings: object): void } };
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
    }
  }
}

const PRICE = `flags.${SYSTEM_ID}.cattle`;

/** On an Item that has just arrived: the id that it had before. No Item that has this joins a stack. */
export const FORMER_ID = `flags.${SYSTEM_ID}.formerId`;

/** Things stack only if they agree in all of these, which must be plain values. */
const LIKENESS = ["description", "modifier", "skill", "delivery", "throwable", "shield", "inflicts", "rating"];

interface PileTypes {
  /** The Item types that never change hands. */
  traits: string[];
  /** Those of which each Item is one of a kind. */
  unique: string[];
}

/** Goods arrive put away, as they do when they are given. The module also tries this on an empty object. */
function putAway(data: Record<string, unknown>, { unique }: PileTypes): Record<string, unknown> {
  const { getProperty, hasProperty, isEmpty, setProperty } = foundry.utils;
  for (const [path, value] of Object.entries({ equipped: false, attuned: false, thrown: 0 })) {
    if (hasProperty(data, `system.${path}`)) setProperty(data, `system.${path}`, value);
  }
  const hasPowers = !isEmpty(getProperty(data, "system.moves")) || !isEmpty(data.effects);
  if (data._id && (hasPowers || unique.includes(String(data.type)))) setProperty(data, FORMER_ID, data._id);
  return data;
}

function cattleCurrency(): Record<string, unknown> {
  const [name, img] = [t("Modules.cattle"), icon("cow")];
  const item = { name, img, type: "gear", system: { description: "", quantity: 1 } };
  const abbreviation = t("Modules.price", { count: "{#}" });
  return { type: "item", name, img, abbreviation, data: { item }, primary: true, exchangeRate: 1 };
}

export function supportItemPiles(types: PileTypes): void {
  Hooks.once("item-piles-ready", () =>
    game.itempiles?.API.addSystemIntegration({
      // The module copies all this into its own settings again whenever the version rises.
      VERSION: "1.0.0",
      // A pile that was a band would be listed among the world's bands.
      ACTOR_CLASS_TYPE: "npc",
      ITEM_CLASS_LOOT_TYPE: "gear",
      ITEM_CLASS_WEAPON_TYPE: "weapon",
      ITEM_CLASS_EQUIPMENT_TYPE: "armour",
      ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
      ITEM_PRICE_ATTRIBUTE: PRICE,
      ITEM_FILTERS: [
        { path: "type", filters: types.traits.join() },
        { path: "system.natural", filters: "true" },
      ],
      ITEM_SIMILARITIES: ["name", "type", FORMER_ID, ...LIKENESS.map((key) => `system.${key}`)],
      UNSTACKABLE_ITEM_TYPES: types.unique,
      ITEM_TRANSFORMER: (data: Record<string, unknown>) => putAway(data, types),
      CURRENCIES: [cattleCurrency()],
      // Cattle are counted whole, so a fraction of one could be neither paid nor given as change.
      CURRENCY_DECIMAL_DIGITS: 1,
      ITEM_COST_TRANSFORMER: (item: object) => Math.ceil(Number(foundry.utils.getProperty(item, PRICE)) || 0),
    }),
  );
}

/** Whether this token is a heap of loot or a chest. A merchant is a person. */
export function isLoot(token: TokenDocument): boolean {
  const { enabled, type } = Object(foundry.utils.getProperty(token, "flags.item-piles.data"));
  return !!enabled && type !== "merchant";
}
