import { DEFAULT_MOTES, DEFAULT_MOTES_PER_INCREASE } from "../rules/crafting/cost";
import { DEFAULT_CALENDAR } from "../rules/crafting/workshop";
import { amount, toggle, words } from "./setting-kinds";

export const CRAFTING_SETTINGS = {
  projectsNeedApproval: toggle(true),
  countAllSuccesses: toggle(false),
  weekDays: amount(DEFAULT_CALENDAR.week, 1, 30),
  monthDays: amount(DEFAULT_CALENDAR.month, 1, 100),
  seasonDays: amount(DEFAULT_CALENDAR.season, 1, 400),
  motesByPower: words(DEFAULT_MOTES.join(", ")),
  motesPerIncrease: amount(DEFAULT_MOTES_PER_INCREASE, 0, 10),
};
