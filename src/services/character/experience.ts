// Writes to a Chosen's ledger of experience. Each is an owner's own update, so it needs no GM online.
import { ChosenModel } from "../../data/actor/chosen";
import { findTrait, traitsOf } from "../../data/actor/traits";
import type { Trait } from "../../data/actor/traits";
import { removal } from "../../host/generation";
import { t } from "../../host/i18n";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { LEAST_GIFT_COST, LEAST_POWER_COST, raiseCost } from "../../rules/character/character";
import { requireCounts, requireOneOf } from "../../rules/errors";
import { nextOrder } from "../../rules/log";
import { requireControl } from "../rolls/rolls";
import { inTurn } from "./entries";

export const EXPERIENCE_ENTRIES = ["award", "raise", "gift", "power"] as const;
export type ExperienceEntry = (typeof EXPERIENCE_ENTRIES)[number];

export interface ExperienceOptions {
  entry: ExperienceEntry;
  /** What a raise lifts by one level: a trait's name, identifier or Item id. */
  trait?: string;
  /** The points awarded or spent. Without it, the advised number. */
  amount?: number | null;
  note?: string;
}

/** Foundry makes a new `system` at each update, so code that has waited must ask for it again. */
export const ledgerOf = ({ system }: Actor): ChosenModel["experience"] =>
  system instanceof ChosenModel ? system.experience : refuse("noLedger");

const isRaisable = ({ item }: Trait): boolean => item?.type !== "passion";

export const raisableTraits = (actor: Actor): Trait[] => traitsOf(actor).filter(isRaisable);

export function advisedPoints(actor: Actor, { entry, trait: name = "" }: ExperienceOptions): number {
  const trait = entry === "raise" && findTrait(actor, name);
  const raise = trait ? raiseCost({ from: trait.base, to: trait.base + 1, attribute: !trait.item }) : 0;
  return { award: 1, raise, gift: LEAST_GIFT_COST, power: LEAST_POWER_COST }[entry];
}

function traitToRaise(actor: Actor, name: unknown): Trait {
  if (typeof name !== "string" || !name.trim()) refuse("raiseNeedsTrait");
  const trait = findTrait(actor, name);
  return trait && isRaisable(trait) ? trait : refuse("cannotRaise", { name: trait?.name ?? name });
}

/** Adds a line to the ledger, and gives its key. A raise lifts the trait too. Only the GM awards. */
export async function recordExperience(actor: Actor, options: ExperienceOptions): Promise<string> {
  requireControl(actor);
  const entry = requireOneOf("entry", requireOptions(options).entry, EXPERIENCE_ENTRIES);
  if (entry === "award") requireGM();
  return inTurn(async () => {
    const order = nextOrder(ledgerOf(actor));
    const raised = entry === "raise" ? traitToRaise(actor, options.trait) : null;
    const amount = options.amount ?? advisedPoints(actor, options);
    requireCounts({ amount });
    const what = raised ? t("Experience.raised", { trait: raised.name }) : t(`Experience.${entry}`);
    const line = { order, amount: entry === "award" ? amount : -amount, note: options.note || what };
    const key = foundry.utils.randomID();
    await actor.update({
      [`system.experience.${key}`]: line,
      ...(raised?.path && { [raised.path]: raised.base + 1 }),
    });
    await raised?.item?.update({ system: { level: raised.base + 1 } });
    return key;
  });
}

/** GM only. Deletes a line of the ledger. A trait that it raised stays as it is. */
export async function removeExperience(actor: Actor, key: string): Promise<void> {
  requireGM();
  requireControl(actor);
  if (!Object.hasOwn(ledgerOf(actor), key)) refuse("noLedgerLine");
  await actor.update(removal("system.experience", key));
}
