// Gathers the facts of one tale. Every client receives them, so the names of those who are hidden are kept sealed.
import { appearanceInNews, faceOf, tokenOf } from "../../data/actor/appearance";
import { bandOf, everyBand } from "../../data/actor/band";
import { storedAnnals } from "../../data/chronicle/annals";
import { pack } from "../../data/history/journal";
import type { Design } from "../../data/item/find-designs";
import { dateWords } from "../../host/calendar";
import { t } from "../../host/i18n";
import { seal } from "../../host/secrets";
import { findActor, isCharacter, SYSTEM_ID } from "../../host/system";
import { cattleWorthOf } from "../../rules/band/stacks";
import type { Annals } from "../../rules/chronicle/annals";
import type { FactChange, Person, Tale, Thing } from "../../rules/chronicle/facts";
import type { Appearance } from "../../rules/exchange/fighter";
import { cattleOf, quantityOf } from "../band/goods";
import { createPages, nextStepOrder } from "../history/steps";

/** Bytes for the sealed names of one tale. */
const NAMES_ROOM = 256;

export const isOurs = (actor: Actor | null): boolean => !!actor && (actor.hasPlayerOwner || !!bandOf(actor));

/** An artifact is known by the uuid that it had first, since each gift gives it another. */
export const thingOf = ({ formerUuids, parent }: Design): Thing => ({
  id: formerUuids[0] ?? parent.uuid ?? "",
  name: parent.name,
});

export function bandAround(actor: Actor | null): Thing | undefined {
  const band = bandOf(actor);
  return band ? { id: band.uuid ?? "", name: band.name } : undefined;
}

export const hoardWorthOf = ({ items }: Actor): number =>
  cattleWorthOf(items.map((item) => ({ count: quantityOf(item), cattle: cattleOf(item) })));

export type Heading = Omit<Tale, "facts" | "masked">;

/** The heading of a tale that is told now. */
export function headingNow(id: string, order: number = nextStepOrder()): Heading {
  const at = Date.now();
  const evening = storedAnnals().eveningAt(at);
  const hoards = evening ? undefined : Object.fromEntries(everyBand().map((band) => [band.uuid, hoardWorthOf(band)]));
  return { id, order, evening: evening ?? id, at, date: dateWords(), hoards };
}

export class Scribe {
  readonly facts: Tale["facts"] = {};
  readonly #names: Record<string, string> = {};

  constructor(
    readonly heading: Heading,
    readonly annals: Annals = storedAnnals(),
  ) {}

  add(key: string, change: FactChange): void {
    this.facts[key] = change;
  }

  /** Takes a fact back, if it stands. */
  drop(key: string): void {
    if (this.annals.stands(key)) this.facts[key] = { isGone: true };
  }

  /** A mask lasts one evening and names one token, so that unmasking someone tells of no other time they were hidden. */
  person({ uuid, name, hidden }: Pick<Appearance, "uuid" | "name" | "hidden">): Person {
    const actor = findActor(uuid);
    const troop = isCharacter(actor) && actor.system.health.troop > 1 ? actor.system.health.troop : undefined;
    if (!hidden) return { uuid, name, troop, isOurs: isOurs(actor) || undefined };
    const mask = `${this.heading.evening} ${(actor && tokenOf(actor)?.uuid) ?? uuid}`;
    if (actor) this.#names[mask] = faceOf(actor).name;
    return { uuid, name: "", troop, mask };
  }

  personOf(actor: Actor): Person {
    return this.person(appearanceInNews(actor));
  }

  get isBlank(): boolean {
    return foundry.utils.isEmpty(this.facts);
  }

  get tale(): Tale {
    const masked = foundry.utils.isEmpty(this.#names) ? undefined : seal(this.#names, NAMES_ROOM);
    return { ...this.heading, facts: this.facts, masked };
  }
}

/** Stores tales that are no step's, on a page of the history with this id. */
export function storeTales(tales: Tale[], _id: string): Promise<unknown> {
  const sort = Math.max(0, tales.at(-1)!.order);
  const flags = { [SYSTEM_ID]: { tales: pack(tales) } };
  return createPages([{ _id, name: t("Chronicle.title"), type: "text", sort, flags }]);
}
