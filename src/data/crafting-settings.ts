import { t } from "../host/i18n";
import { DEFAULT_MOTES, DEFAULT_MOTES_PER_INCREASE, readMotes } from "../rules/crafting/cost";
import { DEFAULT_CALENDAR } from "../rules/crafting/workshop";
import { MAX_COUNT } from "../rules/limits";
import { amount, toggle, words, type Setting } from "./setting-kinds";

/** Foundry refuses to store a setting whose field throws here, and passes the message on. */
function validateMotes(value: unknown): void {
  const reading = readMotes(String(value));
  if ("badEntry" in reading) throw new Error(t("Refusal.motesEntry", { entry: reading.badEntry, max: MAX_COUNT }));
  if ("badCount" in reading) throw new Error(t("Refusal.motesCount", { count: reading.badCount }));
}

function motesTable(initial: string): Setting<string> {
  // A field that allows a blank accepts one without asking its validator.
  const field = new foundry.data.fields.StringField({ required: true, blank: false, initial, validate: validateMotes });
  // Foundry takes a field as a setting's type. Its types allow that only for a key that is declared with one.
  const checked: object = { type: field };
  return { ...words(initial), ...checked };
}

export const CRAFTING_SETTINGS = {
  projectsNeedApproval: toggle(true),
  changesNeedApproval: toggle(false),
  countAllSuccesses: toggle(false),
  weekDays: amount(DEFAULT_CALENDAR.week, 1, 30),
  monthDays: amount(DEFAULT_CALENDAR.month, 1, 100),
  seasonDays: amount(DEFAULT_CALENDAR.season, 1, 400),
  motesByPower: motesTable(DEFAULT_MOTES.join(", ")),
  motesPerIncrease: amount(DEFAULT_MOTES_PER_INCREASE, 0, 10),
};
