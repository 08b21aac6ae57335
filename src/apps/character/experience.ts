// A Chosen's ledger of experience, as its sheet shows it.
import { ChosenModel, type AskedPurchase, type LedgerLine } from "../../data/actor/chosen";
import { signed, t } from "../../host/i18n";
import { findActor } from "../../host/system";
import { inOrder } from "../../rules/log";
import { removeExperience } from "../../services/character/experience";
import { ledgerOf } from "../../services/character/ledger";
import { boughtWords, whyUnavailable } from "../../services/character/offers";
import { lineToUndo, requireUndoable } from "../../services/character/purchases";
import { undoAsking } from "../history/undo-dialog";

/** How many lines the ledger shows at first, and how many more each time that it is asked. */
export const LEDGER_PAGE = 25;

export interface LedgerView {
  /** The latest first. `note` is "" where it is all that the line has to say, and so is its title. */
  lines: { id: string; amount: number; title: string; note: string; date: string }[];
  /** How many older lines are left out. */
  earlier: number;
  unspent: number;
  /** The skills that have points of their own. */
  trained: { name: string; points: number }[];
  /** The purchases that wait for the GM. */
  asked: Record<string, unknown>[];
}

const ledgerTitle = ({ bought, note, amount }: LedgerLine): string =>
  bought ? boughtWords(bought) : note || t(amount < 0 ? "Experience.spent" : "Experience.Entry.award");

/** The day at the table, and the day in the chronicle if its clock has ever been moved. */
function ledgerDate({ date }: LedgerLine): string {
  if (!date) return "";
  const atTable = new Date(date.real).toLocaleDateString(game.i18n.lang, { dateStyle: "medium" });
  return date.words ? `${date.words} · ${atTable}` : atTable;
}

/** What `templates/ask/question.hbs` shows of a purchase, on its card and in the ledger. */
export function purchaseView(
  buyer: { uuid: string; name: string },
  key: string,
  purchase: AskedPurchase,
): Record<string, unknown> {
  const { bought, price, advised, note } = purchase;
  const view = { key, title: boughtWords(bought), note };
  const cost = t(price === advised ? "Experience.Card.price" : "Experience.Card.ownPrice", { price, advised });
  const chosen = findActor(buyer.uuid)?.system;
  if (!(chosen instanceof ChosenModel))
    return { ...view, lines: [cost], whyNot: t("Refusal.gone", { name: buyer.name }) };
  const unspent = chosen.unspentExperience;
  const leaves = t("Experience.Card.leaves", {
    unspent,
    left: unspent - Math.max(0, price - chosen.trainedIn(bought.target)),
  });
  const whyNot = whyUnavailable(chosen.parent, bought);
  return { ...view, lines: [cost], leaves, whyNot, isUndone: !(key in chosen.experience) };
}

export function ledgerView(chosen: ChosenModel, shown: number): LedgerView {
  const all = inOrder(chosen.experience).reverse();
  const lines = all.slice(0, shown).map(([id, line]) => ({
    id,
    amount: line.amount,
    title: ledgerTitle(line),
    note: line.bought ? line.note : "",
    date: ledgerDate(line),
  }));
  const buyer = { uuid: chosen.parent.uuid ?? "", name: chosen.parent.name };
  const asked = Object.entries(chosen.asked).map(([key, purchase]) => purchaseView(buyer, key, purchase));
  const skillIds = new Set(all.map(([, { skill }]) => skill));
  const trained = chosen.parent.items
    .filter(({ id }) => skillIds.has(id ?? ""))
    .map(({ id, name }) => ({ name, points: chosen.trainedIn(id ?? "") }))
    .filter(({ points }) => points > 0);
  return { lines, asked, trained, earlier: all.length - lines.length, unspent: chosen.unspentExperience };
}

export function undoLedgerLine(actor: Actor, key: string): Promise<unknown> {
  requireUndoable(actor, key);
  const line = ledgerOf(actor)[key]!;
  const question = t(line.bought ? "Experience.undoPurchase" : "Experience.undoLine", {
    title: ledgerTitle(line),
    amount: signed(line.amount),
  });
  return undoAsking(t("Experience.undo"), lineToUndo(actor, key), () => removeExperience(actor, key), question);
}
