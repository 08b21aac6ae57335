// An archetype is a Chosen in a compendium, from which guided creation fills in a new character.
import { traitKeysOf } from "../../data/actor/traits";
import { plainText } from "../../host/html";
import { refuse, requireOwner } from "../../host/refusal";
import { KINDS, PANTHEONS } from "../../rules/character/character";
import { fingerprintOf } from "../../rules/crafting/fingerprint";
import { valueAt } from "../../rules/plain-data";
import { FAIR } from "../../rules/rolls/ladder";
import { traitKey } from "../../rules/rolls/modifiers";
import { packDocuments } from "./catalogue";
import { sortOf } from "./creation";
import { inTurn } from "./entries";
import { chosenOf } from "./ledger";
import { abilityKindsOf, whyAbilitiesRefused } from "./limits";
import { linkWeaponSkills } from "./weapon-skill";

/** The paths under `system` that an archetype fills in, each with the value of a blank Chosen. */
const BLANK_FIELDS: Record<string, string | number> = {
  kind: KINDS[0],
  patron: "",
  pantheon: PANTHEONS[0],
  "attributes.body": FAIR,
  "attributes.instinct": FAIR,
  "attributes.will": FAIR,
  "attributes.intelligence": FAIR,
};

export const everyArchetype = async (): Promise<Actor[]> =>
  (await packDocuments("archetypes"))
    .filter((entry): entry is Actor => entry instanceof Actor && entry.type === "chosen")
    .sort((a, b) => a.sort - b.sort);

const findArchetype = async (id: string): Promise<Actor | undefined> =>
  (await everyArchetype()).find((archetype) => archetype.id === id);

export const storedValue = ({ _source }: Actor, path: string): unknown => valueAt(_source.system, path);

/** Foundry tidies the HTML that it stores, so descriptions are compared by their words. */
const wordsAndFigures = ({ _source: { name, img, system, effects } }: Item): string =>
  fingerprintOf([name, img, effects.length, { ...system, description: plainText(Object(system).description ?? "") }]);

const standsFor = (held: Item, offered: Item): boolean =>
  held.type === offered.type && traitKeysOf(held).includes(traitKey(offered.name));

/** An archetype, and what the player has entered or changed themselves: paths under `system`, and Items. */
export interface ArchetypeChoice {
  archetype: Actor;
  ownFields: string[];
  ownItems: Item[];
}

export async function archetypeChoice(actor: Actor, id: string): Promise<ArchetypeChoice> {
  const archetype = (await findArchetype(id)) ?? refuse("noArchetype");
  const previous = await findArchetype(chosenOf(actor).archetype.id);
  const { fields, items } = chosenOf(actor).archetype;
  const given = previous?.items.map(wordsAndFigures) ?? [];
  const isOwn = (path: string): boolean => {
    const untouched = previous && fields.includes(path) ? storedValue(previous, path) : BLANK_FIELDS[path];
    return ![untouched, ""].includes(storedValue(actor, path));
  };
  return {
    archetype,
    ownFields: Object.keys(BLANK_FIELDS).filter(isOwn),
    ownItems: actor.items.filter((item) => !items.includes(item.id ?? "") || !given.includes(wordsAndFigures(item))),
  };
}

/** Why the chronicle's limits refuse this Item beside those. */
const whyNotBeside = (actor: Actor, item: Item, kept: Item[]): string | null =>
  abilityKindsOf([item]).length ? whyAbilitiesRefused(actor, abilityKindsOf([...kept, item])) : null;

/** The archetype's Items that the kept ones do not stand in for, each with any reason why the limits refuse it. */
export const broughtBy = (actor: Actor, archetype: Actor, kept: Item[]): { item: Item; whyNot: string | null }[] =>
  archetype.items
    .filter((item) => !kept.some((held) => standsFor(held, item)))
    .map((item) => ({ item, whyNot: whyNotBeside(actor, item, kept) }));

/** A copy that still names the compendium Item from which the archetype had it. */
const copyWithNewId = (item: Item): Item.CreateData & { _id: string } => ({
  ...item.toObject(),
  _id: foundry.utils.randomID(),
});

async function createCopies(actor: Actor, copies: Item.CreateData[]): Promise<void> {
  if (!copies.length) return;
  const made = await actor.createEmbeddedDocuments("Item", copies, { keepId: true });
  if (made?.length !== copies.length) refuse("requestBlocked");
}

/**
 * Fills in the character, in place of any earlier archetype. What the player entered stays, except the paths and Item
 * ids in `givenUp`. Magic Paths that the limits refuse wait for the GM.
 */
export function fillFromArchetype(actor: Actor, id: string, givenUp: string[] = []): Promise<void> {
  requireOwner(actor);
  return inTurn(async () => {
    const { archetype, ownFields, ownItems } = await archetypeChoice(actor, id);
    if (chosenOf(actor).inPlay) refuse("alreadyInPlay");
    const kept = ownItems.filter((item) => !givenUp.includes(item.id ?? ""));
    const fields = Object.keys(BLANK_FIELDS).filter((path) => !ownFields.includes(path) || givenUp.includes(path));
    // These go first, because the limits would refuse a Granted Ability while a Supernatural one is still there.
    const going = actor.items.filter((item) => !kept.includes(item)).map((item) => item.id ?? "");
    if (going.length) await actor.deleteEmbeddedDocuments("Item", going);
    const brought = broughtBy(actor, archetype, kept);
    const copies = brought.flatMap(({ item, whyNot }) => (whyNot ? [] : copyWithNewId(item)));
    const waiting = brought.flatMap(({ item, whyNot }) => (whyNot && sortOf(item) === "path" ? item.name : []));
    const values = Object.fromEntries(fields.map((path) => [path, storedValue(archetype, path)]));
    const record = { id, fields, items: copies.map(({ _id }) => _id), waiting };
    await actor.update(foundry.utils.expandObject({ system: { ...values, archetype: record } }));
    await createCopies(actor, copies);
    await linkWeaponSkills(actor, kept);
  });
}

/** The names of the archetype's Magic Paths that the character has yet to be given. */
export const waitingPaths = (actor: Actor): string[] =>
  chosenOf(actor).archetype.waiting.filter((name) => !actor.items.getName(name));

/** Whether those Paths still need the GM to mark a Magic Practitioner. */
export const asksToPractise = (actor: Actor): boolean =>
  waitingPaths(actor).length > 0 && !!whyAbilitiesRefused(actor, [...abilityKindsOf(actor.items.contents), "path"]);

/** Adds the Paths that wait. If they need the mark of a Magic Practitioner, only the GM can, and so marks one. */
export function addWaitingPaths(actor: Actor): Promise<void> {
  requireOwner(actor);
  return inTurn(async () => {
    if (asksToPractise(actor)) {
      if (!game.user.isGM) refuse("gmSwitch");
      await actor.update({ system: { practitioner: true } });
    }
    const archetype = await findArchetype(chosenOf(actor).archetype.id);
    const paths = archetype?.items.filter((item) => sortOf(item) === "path" && waitingPaths(actor).includes(item.name));
    const copies = paths?.map(copyWithNewId) ?? [];
    await createCopies(actor, copies);
    const items = [...chosenOf(actor).archetype.items, ...copies.map(({ _id }) => _id)];
    await actor.update({ system: { archetype: { items, waiting: [] } } });
  });
}
