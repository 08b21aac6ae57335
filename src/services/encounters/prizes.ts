// The spoils that an encounter lists besides what its foes carry. Each is given once for a battle.
import { appearanceOf, publicName } from "../../data/actor/appearance";
import { storedHistory } from "../../data/history/journal";
import { EncounterModel, type PrizeRow } from "../../data/item/encounter";
import { modelOf } from "../../data/item/model-of";
import { listWords } from "../../host/i18n";
import { requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { range } from "../../rules/numbers";
import { isCounted, quantityOf } from "../band/goods";
import { requireReceiver } from "../band/moving";
import { transferOf } from "../band/transfer";
import { copyOf } from "../character/entries";
import { copiesOf } from "../character/meanings";
import { defineStep, stepWords } from "../history/steps";
import { loadDocument } from "./lineup";

/** A battle that has ended, by its id, and the uuid of its encounter. */
export interface Fought {
  battle: string;
  encounter: string;
}

export interface Prize {
  key: string;
  count: number;
  /** A copy that is in no collection. */
  item: Item;
}

export async function findEncounter(uuid: string): Promise<EncounterModel | null> {
  const item = uuid && (await loadDocument(uuid));
  return item instanceof Item ? modelOf(item, EncounterModel) : null;
}

export const prizeKey = ({ uuid, name }: PrizeRow): string => uuid || name;

const looseCopy = (data: Item.CreateData): Item => new Item.implementation({ ...data, _id: foundry.utils.randomID() });

async function prizeOf(row: PrizeRow): Promise<Prize> {
  const known = row.uuid && (await loadDocument(row.uuid));
  const item = looseCopy(known instanceof Item ? copyOf(known) : { name: row.name || row.uuid || "?", type: "gear" });
  if (isCounted(item)) item.updateSource({ system: { quantity: row.count } });
  return { key: prizeKey(row), count: row.count, item };
}

export async function prizesLeft({ battle, encounter }: Fought): Promise<Prize[]> {
  const steps = storedHistory().standing.filter(({ kind }) => kind === "givePrizes");
  const given = steps.map(({ details }) => details as Giving).flatMap((one) => (one.battle === battle ? one.keys : []));
  const rows = (await findEncounter(encounter))?.spoils ?? [];
  return Promise.all(rows.filter((row) => !given.includes(prizeKey(row))).map(prizeOf));
}

type Giving = Fought & { keys: string[]; to: string };

/** One stack, or an Item each of a thing that does not stack. */
function prizeItems({ item, count }: Prize): Item[] {
  const copies = copiesOf({ name: item.name, type: "gear", level: null, count }, isCounted(item));
  return range(1, copies).map(() => looseCopy(item.toObject()));
}

const requestPrizes = defineStep<Giving>("givePrizes", {
  subject: (giving) => JSON.stringify(giving),
  async decide(giving, { user }) {
    const receiver = requireReceiver(findActor(giving.to));
    const prizes = (await prizesLeft(giving)).filter(({ key }) => giving.keys.includes(key));
    if (!prizes.length) return null;
    const lots = prizes.flatMap(prizeItems).map((item) => ({ item, count: quantityOf(item) }));
    const goods = prizes.map(({ item, count }) => ({ name: item.name, img: item.img ?? "", count }));
    const things = listWords(goods.map(({ name, count }) => (count > 1 ? `${name} × ${count}` : name)));
    const system = { goods, giver: null, receiver: appearanceOf(receiver) };
    return {
      summary: stepWords("receiveItems", { things, name: publicName(receiver) }),
      details: giving,
      // The copies come from nowhere, so only their arrival is written.
      effects: transferOf(lots, receiver).effects.filter(({ kind }) => kind !== "deleted"),
      cards: [{ _id: foundry.utils.randomID(), type: "goods", author: user.id, system }],
    };
  },
});

/** GM only. Gives copies of these of an encounter's spoils to a band's hoard or to a character. */
export async function givePrizes({ battle, encounter }: Fought, prizes: Prize[], receiver: Actor): Promise<void> {
  requireGM();
  await requestPrizes({
    battle,
    encounter,
    keys: prizes.map(({ key }) => key),
    to: requireReceiver(receiver).uuid ?? "",
  });
}
