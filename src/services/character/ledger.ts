// A Chosen's ledger of experience, and the shape of a line in it.
import { ChosenModel, today, type Bought, type LedgerLine } from "../../data/actor/chosen";
import { refuse } from "../../host/refusal";
import { effectOn, type Effect } from "../../rules/history/effects";
import { nextOrder } from "../../rules/log";

/** Foundry makes a new `system` at each update, so code that has waited must ask for it again. */
export const chosenOf = ({ system }: Actor): ChosenModel =>
  system instanceof ChosenModel ? system : refuse("noLedger");

export const ledgerOf = (actor: Actor): ChosenModel["experience"] => chosenOf(actor).experience;

/** What this actor could pay for a purchase with: the free points, and those kept for that skill. */
export function fundsFor(actor: Actor, { target }: Bought): { unspent: number; trained: number } {
  const chosen = chosenOf(actor);
  return { unspent: chosen.unspentExperience, trained: chosen.trainedIn(target) };
}

export const linePath = (key: string): string => `system.experience.${key}`;

/** The effect that adds a line, dated now and placed last. */
export const lineEffect = (
  actor: Actor,
  key: string,
  line: Pick<LedgerLine, "amount" | "note"> & Partial<LedgerLine>,
): Effect =>
  effectOn("field", actor.uuid, linePath(key), {
    order: nextOrder(ledgerOf(actor)),
    date: today(),
    bought: null,
    ...line,
  });

/**
 * Whether this user pays for changes to this actor's levels, as a player does once a Chosen is in play. Only our own
 * controls ask this, so a macro can still update a level or the ledger directly.
 */
export const paysForLevels = (actor: Actor | null): boolean =>
  !game.user.isGM && actor?.system instanceof ChosenModel && actor.system.inPlay;

const BOUGHT_AS: Record<string, "skill" | "gift" | "power"> = { skill: "skill", gift: "gift", ability: "power" };

/** The entry under which this user must buy a new Item of this type for this actor, or null if it is free. */
export const mustBuy = (actor: Actor, type: string): "skill" | "gift" | "power" | null =>
  (paysForLevels(actor) && BOUGHT_AS[type]) || null;
