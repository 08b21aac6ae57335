import { ladderWord, percent, signed, storedText } from "../../host/i18n";
import { template } from "../../host/system";
import { LEGENDARY, TERRIBLE } from "../../rules/dice/ladder";
import { range } from "../../rules/numbers";
import { CRAFTING_PARTIALS } from "../crafting/register";

/** Templates include these as `{{> crowe.tabs}}`, by the last word of the path. */
const PARTIALS = [
  "shared/figures",
  "shared/portrait",
  "shared/tabs",
  "rolls/odds",
  "rolls/roll",
  "rolls/ticks",
  "exchange/strike",
  "health/fate",
  "health/log",
  "actor/attributes",
  "actor/effects",
  "actor/items",
  "actor/nature",
  "actor/stances",
  "item/modifiers",
  "item/weapon-fields",
  ...CRAFTING_PARTIALS,
];

/** The `<option>`s of the ladder, best first, with the selected level even if it lies past them. */
function ladderOptions(selected: unknown): Handlebars.SafeString {
  const level = typeof selected === "number" ? selected : NaN;
  const levels = [...new Set([...range(TERRIBLE, LEGENDARY + 2), level || 0])].sort((a, b) => b - a);
  const option = (value: number): string =>
    `<option value="${value}"${value === level ? " selected" : ""}>${ladderWord(value)}</option>`;
  return new Handlebars.SafeString(levels.map(option).join(""));
}

/** The attributes of a button that the rules forbid: disabled, with the reason in its tooltip. */
function forbidden(reason: unknown): Handlebars.SafeString {
  const text = typeof reason === "string" ? Handlebars.escapeExpression(reason) : "";
  return new Handlebars.SafeString(text && `aria-disabled="true" data-tooltip-text="${text}"`);
}

/** The attributes that name a button showing only an icon. */
function named(key: string, { hash }: Handlebars.HelperOptions): Handlebars.SafeString {
  const text = Handlebars.escapeExpression(storedText(key, hash));
  return new Handlebars.SafeString(`aria-label="${text}" data-tooltip-text="${text}"`);
}

export function registerHandlebars(): Promise<unknown> {
  Handlebars.registerHelper({
    "cc-t": (key: string, { hash }: Handlebars.HelperOptions) => storedText(key, hash),
    "cc-ladder": ladderWord,
    "cc-ladder-options": ladderOptions,
    "cc-signed": signed,
    "cc-percent": percent,
    "cc-forbidden": forbidden,
    "cc-named": named,
  });
  const partials = PARTIALS.map((path) => [`crowe.${path.split("/").at(-1)}`, template(path)]);
  return foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials));
}
