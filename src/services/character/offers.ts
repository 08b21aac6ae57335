// What a Chosen can buy with experience, and at what price.
import type { Bought } from "../../data/actor/chosen";
import { findTrait, traitsOf, type Trait } from "../../data/actor/traits";
import { ladderWord, t } from "../../host/i18n";
import { refuse, refuseIf } from "../../host/refusal";
import { advisedPrice, NEW_SKILL_LEVEL, PURCHASE_KINDS, type PurchaseKind } from "../../rules/character/advancement";
import { ABILITY_KINDS, type AbilityKind } from "../../rules/character/character";
import { requireOneOf } from "../../rules/errors";
import { MAX_COUNT } from "../../rules/limits";
import { FAIR, POOR } from "../../rules/rolls/ladder";
import { traitKey } from "../../rules/rolls/modifiers";
import { catalogue, holds, sortName, sortOf, whyCannotAdd } from "./creation";

export const PURCHASES = ["raise", "skill", "gift", "power"] as const;
export type PurchaseEntry = (typeof PURCHASES)[number];

/** One thing that could be bought. */
export interface Offer {
  bought: Bought;
  /** The uuid of the Item to copy, or "". */
  source: string;
  advised: number;
}

export const entryFor = (kind: PurchaseKind): PurchaseEntry => PURCHASES.find((entry) => entry === kind) ?? "power";

export const isRaisable = ({ item }: Trait): boolean => item?.type !== "passion";

export const raisableTraits = (actor: Actor): Trait[] => traitsOf(actor).filter(isRaisable);

export function raiseOffer({ id, name, base, item }: Trait): Offer {
  const advised = Math.min(MAX_COUNT, advisedPrice({ kind: "raise", from: base, attribute: !item }));
  return { bought: { kind: "raise", name, target: id, from: base, to: base + 1 }, source: "", advised };
}

export function traitToRaise(actor: Actor, name: unknown): Trait {
  if (typeof name !== "string" || !name.trim()) refuse("raiseNeedsTrait");
  const trait = findTrait(actor, name);
  return trait && isRaisable(trait) ? trait : refuse("cannotRaise", { name: trait?.name ?? name });
}

/** Something new. A power starts at Fair, whatever the level of the Item that it is copied from. */
export function newOffer(kind: PurchaseKind, name: string, source = ""): Offer {
  const to = kind === "skill" ? NEW_SKILL_LEVEL : FAIR;
  return { bought: { kind, name: name.trim(), target: "", from: POOR, to }, source, advised: advisedPrice({ kind }) };
}

/** The offer of a copy of this Item, or null if it is not something that is bought. */
export function offerOf(item: Item): Offer | null {
  const kind = PURCHASE_KINDS.find((one) => one === sortOf(item));
  return kind ? newOffer(kind, item.name, item.uuid ?? "") : null;
}

/** The kind of power that this actor already has, for one that is typed by name. */
export function usualPowerKind(actor: Actor): AbilityKind {
  const held = actor.items.map(sortOf);
  return ABILITY_KINDS.find((kind) => held.includes(kind)) ?? ABILITY_KINDS[0];
}

/** The offer of this Item, of the known Item with this name, or else of something new by that name. */
export async function findOffer(
  actor: Actor,
  entry: Exclude<PurchaseEntry, "raise">,
  wanted: unknown,
  kind: AbilityKind = usualPowerKind(actor),
): Promise<Offer> {
  const isOfEntry = (offer: Offer | null): offer is Offer => !!offer && entryFor(offer.bought.kind) === entry;
  if (wanted instanceof Item) {
    const offer = offerOf(wanted);
    return isOfEntry(offer)
      ? offer
      : refuse("notForSale", { name: wanted.name, entry: t(`Experience.Entry.${entry}`) });
  }
  if (typeof wanted !== "string" || !wanted.trim()) refuse("purchaseNeedsItem");
  const known = (await catalogue()).filter(({ name }) => traitKey(name) === traitKey(wanted)).map(offerOf);
  return (
    known.find(isOfEntry) ?? newOffer(entry === "power" ? requireOneOf("kind", kind, ABILITY_KINDS) : entry, wanted)
  );
}

/** Why this actor cannot have what is offered, whatever they pay, or null. */
export function whyUnavailable(actor: Actor, { kind, name, target, from }: Bought): string | null {
  if (kind !== "raise")
    return holds(actor, kind, name) ? t("Refusal.alreadyHeld", { name }) : whyCannotAdd(actor, kind);
  const trait = findTrait(actor, target);
  if (!trait) return t("Refusal.cannotRaise", { name });
  return trait.base === from ? null : t("Refusal.levelChanged", { name, from: ladderWord(from) });
}

export const requireAvailable = (actor: Actor, bought: Bought): void => refuseIf(whyUnavailable(actor, bought));

/** "Will: Fair → Good", or "Gift: Night Eyes". */
export function boughtWords({ kind, name, from, to }: Bought): string {
  if (kind === "raise") return t("Experience.raised", { name, from: ladderWord(from), to: ladderWord(to) });
  return t("Experience.gained", { name, sort: sortName(kind) });
}
