// Where secrets are stored. A secret is found by the look of its text, however deep in a place it lies.
import { talesOn } from "../../data/chronicle/annals";
import { historyPages, pack, stepStoredOn } from "../../data/history/journal";
import { designOf, everyDesign } from "../../data/item/find-designs";
import { CheckModel } from "../../data/message/check";
import { GroupModel } from "../../data/message/group";
import { StoryModel } from "../../data/message/story";
import { WorkCardModel } from "../../data/message/work";
import { saveSetting, setting } from "../../data/settings";
import { actorsWith } from "../../host/actors-in-play";
import { SYSTEM_ID } from "../../host/system";
import { valueAt } from "../../rules/plain-data";

export interface SecretPlace {
  stored: unknown;
  save(rewritten: unknown): Promise<unknown>;
}

function placeOn(document: { _source: object; update(changes: object): Promise<unknown> }, path: string): SecretPlace {
  return { stored: valueAt(document._source, path), save: (rewritten) => document.update({ [path]: rewritten }) };
}

const placeInSetting = (key: "discardedFlaws" | "oldSecrets"): SecretPlace => ({
  stored: setting(key),
  save: (rewritten) => saveSetting(key, String(rewritten)),
});

const placesInHistory = (): SecretPlace[] =>
  historyPages().map((page) => ({
    stored: stepStoredOn(page),
    save: (rewritten) => page.setFlag(SYSTEM_ID, "step", pack(rewritten)),
  }));

const placesOnCards = (model: abstract new (...args: never) => object, path: string): SecretPlace[] =>
  game.messages.filter(({ system }) => system instanceof model).map((card) => placeOn(card, path));

const placesInTales = (): SecretPlace[] =>
  historyPages().flatMap((page) => {
    const stored = talesOn(page);
    return stored.length ? { stored, save: (rewritten) => page.setFlag(SYSTEM_ID, "tales", pack(rewritten)) } : [];
  });

const MADE_PATH = `flags.${SYSTEM_ID}.made`;
const placeOnDesign = (item: Item): SecretPlace => placeOn(item, "system.secrets");
const placeOnCrafter = (actor: Actor): SecretPlace => placeOn(actor, MADE_PATH);

/** A feature that stores what `seal` gives adds a row here. A row that `isPast` is not worth a warning if its key is lost. */
const PLACES: Record<string, { find(): SecretPlace[]; isPast?: boolean }> = {
  declarations: {
    find: () =>
      game.combats.contents.flatMap(({ combatants }) => combatants.map((one) => placeOn(one, `flags.${SYSTEM_ID}`))),
  },
  designs: { find: () => everyDesign().map(({ parent }) => placeOnDesign(parent)) },
  craftersRecords: { find: () => actorsWith((own) => valueAt(own, MADE_PATH)).map(placeOnCrafter) },
  workCards: { find: () => placesOnCards(WorkCardModel, "system.secret"), isPast: true },
  storyCards: { find: () => placesOnCards(StoryModel, "system.rolls"), isPast: true },
  checkCards: { find: () => placesOnCards(CheckModel, "system.roll"), isPast: true },
  groupCards: { find: () => placesOnCards(GroupModel, "system.entries"), isPast: true },
  settings: { find: () => [placeInSetting("discardedFlaws"), placeInSetting("oldSecrets")], isPast: true },
  steps: { find: placesInHistory, isPast: true },
  tales: { find: placesInTales, isPast: true },
};

export const everyPlace = (): SecretPlace[] => Object.values(PLACES).flatMap(({ find }) => find());

export const placesInPlay = (): SecretPlace[] =>
  Object.values(PLACES).flatMap(({ find, isPast }) => (isPast ? [] : find()));

/** Those in the compendiums that can be written to. Each has to be loaded whole. */
export async function placesInPacks(): Promise<SecretPlace[]> {
  const packs = game.packs.filter((one) => !one.locked && ["Actor", "Item"].includes(one.documentName));
  const packed: unknown[] = (await Promise.all(packs.map((one) => one.getDocuments()))).flat();
  const actors = packed.filter((one) => one instanceof Actor);
  const items = [...packed, ...actors.flatMap(({ items }) => items.contents)].flatMap((one) => designOf(one) ?? []);
  return [...items.map(({ parent }) => placeOnDesign(parent)), ...actors.map(placeOnCrafter)];
}
