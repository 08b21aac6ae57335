// A Chosen's ledger of experience: its rows, and the dialog that adds one.
import type { ChosenModel } from "../../data/actor/chosen";
import { traitOptions } from "../../data/actor/traits";
import { labelled, signed, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { ATTRIBUTES } from "../../rules/dice/ladder";
import { inOrder } from "../../rules/log";
import {
  advisedPoints,
  EXPERIENCE_ENTRIES,
  ledgerOf,
  raisableTraits,
  recordExperience,
  removeExperience,
} from "../../services/character/experience";
import type { ExperienceOptions } from "../../services/character/experience";
import { confirmDeletion } from "../shared/deletion";
import { ask } from "../shared/form-dialog";

/** How many lines the ledger shows at first, and how many more each time that it is asked. */
export const LEDGER_PAGE = 25;

export interface LedgerView {
  /** The latest first. */
  lines: { id: string; amount: number; note: string }[];
  /** How many older lines are left out. */
  earlier: number;
  unspent: number;
}

export function ledgerView(chosen: ChosenModel, shown: number): LedgerView {
  const all = inOrder(chosen.experience).reverse();
  const lines = all.slice(0, shown).map(([id, { amount, note }]) => ({ id, amount, note }));
  return { lines, earlier: all.length - lines.length, unspent: chosen.unspentExperience };
}

export function removeLedgerLine(actor: Actor, key: string): Promise<boolean> {
  const { note, amount } = ledgerOf(actor)[key] ?? refuse("noLedgerLine");
  return confirmDeletion(t("Experience.line", { note, amount: signed(amount) }), () => removeExperience(actor, key));
}

export function experienceDialog(actor: Actor): Promise<boolean> {
  const entries = EXPERIENCE_ENTRIES.filter((entry) => entry !== "award" || game.user.isGM);
  const traits = traitOptions(raisableTraits(actor));
  return ask<ExperienceOptions>({
    title: t("Experience.title"),
    confirm: t("Experience.record"),
    fields: "actor/experience-dialog",
    values: { entry: entries[0]!, trait: ATTRIBUTES[0], amount: null, note: "" },
    context: (answers) => ({
      entries: labelled("Experience", entries),
      traits,
      advised: advisedPoints(actor, answers),
    }),
    submit: (answers) => recordExperience(actor, answers),
  });
}
