import type { SelectOption } from "../../data/item/metadata";
import { ladderOptions } from "../../data/item/trait-fields";
import { ladderWord, percent, signed, storedText } from "../../host/i18n";
import { template } from "../../host/system";
import { ladder } from "../../rules/rolls/ladder";
import { factsOf } from "./field-views";

/** Templates include these as `{{> crowe.tabs}}`, by the last word of the path. */
const PARTIALS = [
  "shared/facts",
  "shared/field",
  "shared/fields",
  "shared/figures",
  "shared/portrait",
  "shared/tabs",
  "rolls/odds",
  "rolls/roll",
  "rolls/ticks",
  "story/roller",
  "story/stakes",
  "exchange/answer",
  "exchange/overrule",
  "exchange/result",
  "exchange/versus",
  "exchange/working",
  "exchange/strike",
  "health/fate",
  "health/log",
  "passion/offers",
  "character/attributes",
  "character/effects",
  "character/item-row",
  "character/items",
  "character/nature",
  "character/notes",
  "character/raise",
  "character/stances",
  "history/pass-days",
  "chronicle/remarks",
  "chronicle/legacy",
  "ask/question",
  "band/hoard",
  "band/people",
  "item/description-text",
  "item/modifiers",
  "item/weapon-fields",
  "downtime/downtime-bar",
  "downtime/plan",
  "encounters/deploy",
  "encounters/planner",
  "battle/action-button",
  "battle/awaited",
  "battle/deed",
  "battle/fighter",
  "battle/group",
  "battle/orders",
  "battle/round-line",
  "battle/rulings",
  "battle/summary",
  "battle/wins",
  "moves/move-buttons",
  "moves/move-rows",
  "conditions/conditions",
  "conditions/harms",
  "crafting/construction",
  "crafting/design",
  "crafting/history",
  "crafting/tools",
  "crafting/parts/assistants",
  "crafting/parts/card-head",
  "crafting/parts/chart",
  "crafting/parts/components",
  "crafting/parts/downtime-button",
  "crafting/parts/feature-options",
  "crafting/parts/needs",
  "crafting/parts/pool-dice",
  "crafting/parts/project",
  "crafting/parts/roll-terms",
  "crafting/parts/start-from",
  "crafting/planner/outlook",
  "crafting/planner/specialties",
];

/** The `<option>`s of the ladder, best first, with the selected level even if it lies past them. */
function ladderOptionTags(selected: unknown): Handlebars.SafeString {
  const option = ({ value, label }: SelectOption): string =>
    `<option value="${value}"${value === selected ? " selected" : ""}>${Handlebars.escapeExpression(label)}</option>`;
  return new Handlebars.SafeString(ladderOptions(selected).map(option).join(""));
}

/** The value of `data-level` that gives an element this level's colour. */
const rungOf = (level: number): string => ladder({ level: Math.round(level) }).rung;

/** A level as a badge in its colour. `word=` replaces the ladder's word. */
function levelBadge(level: number, { hash }: Handlebars.HelperOptions): Handlebars.SafeString {
  const word = Handlebars.escapeExpression(hash.word || ladderWord(level));
  return new Handlebars.SafeString(`<span class="cc-badge" data-level="${rungOf(level)}">${word}</span>`);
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
    "cc-ladder-options": ladderOptionTags,
    "cc-level": levelBadge,
    "cc-rung": rungOf,
    "cc-facts": factsOf,
    "cc-signed": signed,
    "cc-percent": percent,
    "cc-forbidden": forbidden,
    "cc-named": named,
  });
  const partials = PARTIALS.map((path) => [`crowe.${path.split("/").at(-1)}`, template(path)]);
  return foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials));
}
