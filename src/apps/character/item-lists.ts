// An actor's Items, as the lists that the `crowe.items` template draws.
import { itemTrait, traitOf, type Trait } from "../../data/actor/traits";
import { carriedBy, findCondition } from "../../data/item/condition";
import { SECTIONS, type Section } from "../../data/item/metadata";
import { itemTypesWhere, metadataOf, type ItemType } from "../../data/models";
import { signed, t } from "../../host/i18n";
import { icon } from "../../host/system";
import { tabulate } from "../../rules/numbers";
import { isMovable } from "../../services/band/goods";
import { lotsToJoin, mostToSplit } from "../../services/band/stacks";
import { suggestedNames } from "../../services/character/catalogue";
import { mustBuy, paysForLevels } from "../../services/character/ledger";
import { isRaisable, raiseOffer } from "../../services/character/offers";
import { stockOf, weaponOf, whyNoneLeft, whyWeaponUnusable } from "../../services/exchange/weapons";
import { whyCannotAct } from "../../services/rolls/rolls";
import { sheetFieldViews, type FieldView } from "../shared/field-views";
import { enrich } from "../shared/forms";
import { attackHintFor } from "../exchange/attack-view";

/** What a row shows of what its Item is. */
interface RowFacts {
  name: string;
  /** The small line under the name. */
  detail: string;
  /** Makes the name a button that rolls it. */
  trait?: Trait;
  /** The word for the trait's level, where that is not the ladder's. */
  levelWord?: string;
  /** Makes the name a button that attacks with it. */
  attack?: { skill: string; level: number; hint: string; whyNot: string | null; thrown: number };
  /** A weapon's modifier or an armour's rating. */
  bonus?: string;
  toggle?: { label: string; on: boolean; whyNot?: string | null };
}

export interface ItemRow extends RowFacts {
  /** Bare hands have a row but no Item, and so no id. */
  id?: string | null;
  img: string | null;
  /** While the sheet is being edited: the menu of its level, and its other fields. */
  level?: FieldView;
  fields?: FieldView[];
  /** In place of that menu, for a player who pays for levels: what the next one costs. */
  price?: number;
  isUnfolded?: boolean;
  canGive?: boolean;
  canSplit?: boolean;
  canJoin?: boolean;
  description?: string;
}

export interface ItemList {
  type: ItemType;
  rows: ItemRow[];
  /** Names for the box that adds an entry. */
  suggestions: string[];
  /** The fields that its rows have. Their suggestions are drawn once for the whole list. */
  fields: FieldView[];
  /** Replaces that box with a button to buy one, under this entry. */
  buys: string | null;
}

export interface ListOptions {
  isEditing: boolean;
  /** The ids of the Items whose description is on show. */
  unfolded: ReadonlySet<string>;
}

/** An artifact goes with the weapons or the armour if it is one. Whatever has no list of its own is gear. */
function listOf({ type, system }: Item): string {
  if (system.asWeapon) return "weapon";
  if (system.asArmour) return "armour";
  return metadataOf(type)?.section ? type : "gear";
}

function weaponFacts(actor: Actor, item: Item | null, cannotAct: string | null): RowFacts {
  const weapon = weaponOf(item);
  const { modifier, skill: skillName, delivery, equipped, thrown, quantity } = weapon.stats;
  const skill = traitOf(actor, skillName);
  const inflicted = findCondition(weapon.stats.inflicts ?? "", carriedBy(item));
  const details = [
    delivery !== "melee" && t(`Delivery.${delivery}`),
    (quantity !== 1 || thrown > 0) && t("Sheet.left", { left: stockOf(weapon), quantity }),
    inflicted && t("Move.inflicts", { condition: inflicted.name }),
  ];
  const whyEmpty = equipped ? null : whyNoneLeft(weapon);
  // The next of a sheaf of javelins is stowed, until the last has been thrown too.
  const place = equipped ? "inHand" : whyEmpty && thrown ? "allThrown" : "stowed";
  return {
    name: weapon.name,
    detail: details.filter(Boolean).join(" · "),
    bonus: signed(modifier),
    attack: {
      hint: attackHintFor(actor),
      skill: skill.name,
      level: skill.level,
      whyNot: cannotAct ?? whyWeaponUnusable(weapon),
      thrown,
    },
    ...(item && { toggle: { label: t(`Item.${place}`), on: equipped, whyNot: whyEmpty } }),
  };
}

function plainFacts(actor: Actor, item: Item): RowFacts {
  const { name, type, system } = item;
  if (system.asArmour) {
    const { dormant = "", rating, equipped } = system.asArmour;
    return {
      name,
      detail: dormant || system.rowDetail,
      bonus: signed(rating),
      toggle: { label: t(equipped ? "Item.worn" : "Item.stowed"), on: equipped },
    };
  }
  if (listOf(item) !== type) return { name, detail: game.i18n.localize(CONFIG.Item.typeLabels[type] ?? "") };
  const found = itemTrait(actor, item);
  if (!found) return { name, detail: system.rowDetail };
  return { name, detail: system.rowDetail, trait: found, levelWord: system.levelWord };
}

function rowFields(item: Item, trait?: Trait): Pick<ItemRow, "level" | "price" | "fields"> {
  const views = sheetFieldViews(item, metadataOf(item.type)?.fields?.filter(({ inRow }) => inRow) ?? []);
  const level = views.find(({ name }) => name === "system.level");
  const fields = views.filter((view) => view !== level);
  if (!paysForLevels(item.actor)) return { level, fields };
  return trait && isRaisable(trait) ? { price: raiseOffer(trait).advised, fields } : { fields };
}

async function rowOf(item: Item, facts: RowFacts, { isEditing, unfolded }: ListOptions): Promise<ItemRow> {
  const isUnfolded = !isEditing && unfolded.has(item.id ?? "");
  return {
    ...facts,
    ...(isEditing && rowFields(item, facts.trait)),
    id: item.id,
    img: item.img ?? null,
    isUnfolded,
    canGive: isUnfolded && isMovable(item),
    canSplit: isUnfolded && mostToSplit(item) > 0,
    canJoin: isUnfolded && lotsToJoin(item).length > 0,
    description: isUnfolded ? await enrich(item.system.description ?? "", item) : "",
  };
}

/** The lists of each section of the sheet. An empty list is left out unless the sheet is being edited. */
export async function itemLists(actor: Actor, options: ListOptions): Promise<Record<Section, ItemList[]>> {
  const cannotAct = whyCannotAct(actor);
  const items = actor.items.contents.sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name));
  const listed = await Promise.all(
    items.map(async (item) => {
      const facts = item.system.asWeapon ? weaponFacts(actor, item, cannotAct) : plainFacts(actor, item);
      return { list: listOf(item), row: await rowOf(item, facts, options) };
    }),
  );
  listed.push({ list: "weapon", row: { ...weaponFacts(actor, null, cannotAct), img: icon("fist") } });

  const listFor = (type: ItemType): ItemList => {
    const rows = listed.filter(({ list }) => list === type).map(({ row }) => row);
    const fields = rows.find((row) => row.fields?.length)?.fields ?? [];
    return {
      type,
      rows,
      fields,
      buys: mustBuy(actor, type),
      suggestions: options.isEditing ? suggestedNames(type) : [],
    };
  };
  return tabulate(SECTIONS, (name) =>
    itemTypesWhere(({ section }) => section === name)
      .map(listFor)
      .filter(({ rows }) => rows.length || options.isEditing),
  );
}
