// How an Item is added to an actor by name, from its sheet or from guided creation.
import { traitKeysOf } from "../../data/actor/traits";
import { itemTypesWhere, metadataOf, type ItemType } from "../../data/models";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { ABILITY_KINDS, type AbilityKind } from "../../rules/character/character";
import { hasWords } from "../../rules/character/names";
import { requireOneOf } from "../../rules/errors";
import { range } from "../../rules/numbers";
import { traitKey } from "../../rules/rolls/modifiers";
import { requireControl } from "../rolls/rolls";
import { knownItems, refuseLookalike } from "./catalogue";
import { mustBuy, paysForLevels } from "./ledger";
import { abilityKindsOf, whyAbilitiesRefused } from "./limits";
import { copiesOf, hasQuantity, levelPath, meaningsOf, type Chooser, type EntryList, type Meaning } from "./meanings";
import { linkWeaponSkills } from "./weapon-skill";

const additions = new foundry.utils.Semaphore(1);

/** Runs this user's additions one at a time, so that each sees what the one before it added. */
export const inTurn = <Result>(addition: () => Promise<Result>): Promise<Result> => additions.add(addition);

/** The actor's Item of this type that has this name now. A name that one had before a rename is free to be typed again. */
export const heldItem = (actor: Actor, type: string, name: string): Item | undefined =>
  actor.items.find((item) => item.type === type && traitKey(item.name) === traitKey(name));

/** Refuses a second copy of something that a character can have only once, even if the first has been renamed. */
export function refuseSecond(actor: Actor, type: string, name: string): void {
  if (!metadataOf(type)?.isUnique) return;
  const held = actor.items.find((item) => item.type === type && traitKeysOf(item).includes(traitKey(name)));
  if (held) refuse("alreadyHeld", { name: held.name });
}

/** Refuses what a player must buy, once their Chosen is in play. */
export function refuseFreeEntry(actor: Actor, type: string): void {
  if (mustBuy(actor, type)) refuse("mustBuy");
}

/** The type, if a sheet has a list for it. */
export function listedType(type: unknown): ItemType {
  const listed = itemTypesWhere(({ section }) => !!section);
  return requireOneOf("type", type, listed);
}

/** Creates the Item, and the skill that it needs if it is a weapon. Gives nothing if a limit refused it. */
export async function createEntry(actor: Actor, ...data: Item.CreateData[]): Promise<Item | undefined> {
  const created = (await actor.createEmbeddedDocuments("Item", data)) ?? [];
  await linkWeaponSkills(actor, created);
  return created[0];
}

export const copyOf = (known: Item): Item.CreateData => game.items.fromCompendium(known, { clearFolder: true });

/** What suits this actor in an entry that no compendium has: the kind of ability that it has, or a weapon's skill. */
function startingValues(actor: Actor, type: ItemType, name: string): { skill?: string; kind?: AbilityKind } {
  if (type === "weapon") {
    const skill = actor.items.find((item) => item.type === "skill" && hasWords(name, item.name));
    return { skill: skill?.name ?? "" };
  }
  if (type !== "ability") return {};
  const held = abilityKindsOf(actor.items.contents);
  const kind = ABILITY_KINDS.find((one) => held.includes(one) && !whyAbilitiesRefused(actor, [...held, one]));
  return { kind: kind ?? ABILITY_KINDS[0] };
}

const blankData = (actor: Actor, type: ItemType, name: string): Item.CreateData => ({
  name,
  type,
  system: startingValues(actor, type, name),
});

export function addBlankEntry(actor: Actor, type: ItemType): Promise<Item | undefined> {
  refuseFreeEntry(actor, type);
  const name = t("Sheet.newItem", { type: game.i18n.localize(`TYPES.Item.${type}`) });
  return inTurn(() => createEntry(actor, blankData(actor, type, name)));
}

/**
 * Reads a text and adds what it means, in one turn, so that entries typed in quick succession keep their order.
 * Where it could mean several things it waits for `choose`, and keeps nothing else waiting meanwhile.
 */
export async function addMeant<Added>(
  text: string,
  read: () => Promise<Meaning[]>,
  add: (meaning: Meaning) => Promise<Added>,
  choose?: Chooser,
): Promise<Added | undefined> {
  const { added, meanings } = await inTurn(async () => {
    const all = await read();
    return choose && all.length > 1 ? { meanings: all } : { added: await add(all[0]!) };
  });
  const chosen = meanings && (await choose?.(text, meanings));
  return chosen ? inTurn(() => add(chosen)) : added;
}

async function addMeaning(actor: Actor, meaning: Meaning): Promise<Item | undefined> {
  const { type, kind, name, known, level, count } = meaning;
  refuseFreeEntry(actor, type);
  if (!known && type === "gear") refuseLookalike(name);
  const copies = copiesOf(meaning);
  const path = level === null ? undefined : levelPath(type);
  if (path === "level" && paysForLevels(actor)) refuse("levelsAreTheGMs");
  const system = { ...(path && { [path]: level }), ...(count !== null && hasQuantity(type) && { quantity: count }) };

  const held = metadataOf(type)?.isUnique && heldItem(actor, type, name);
  if (held && path) return held.update({ system }).then(() => held);
  if (held) refuse("alreadyHeld", { name: held.name });
  const data = known ? copyOf(known) : blankData(actor, type, name);
  foundry.utils.mergeObject(data, { system: { ...system, ...(kind && { kind }) } });
  return createEntry(actor, ...range(1, copies).map(() => foundry.utils.deepClone(data)));
}

/** As `addEntry`, to whichever of these lists the text belongs in. */
export function addToLists(
  actor: Actor,
  lists: EntryList[],
  text: string,
  choose?: Chooser,
): Promise<Item | undefined> {
  const own = (): Item[] => actor.items.filter(({ type }) => !!metadataOf(type)?.isUnique);
  const read = async (): Promise<Meaning[]> => meaningsOf(lists, text, [...(await knownItems()), ...own()]);
  return addMeant(text, read, (meaning) => addMeaning(actor, meaning), choose);
}

/**
 * Adds what was typed, such as "Axe Great" or "Long Spear +3", as a copy of the known Item of that name if there is one.
 * Typing a skill or ability that the actor already has, with a level, changes its level.
 */
export async function addEntry(actor: Actor, type: ItemType, text: string): Promise<Item | undefined> {
  requireControl(actor);
  return addToLists(actor, [{ type: listedType(type) }], text);
}
