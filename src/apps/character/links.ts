// `[[/trait Instinct Good]]`, `[[/wound 5]]` and `[[/condition Poisoned 3 days]]`. Foundry's own inline rolls leave
// alone a command that is not theirs.
import { ownViewOf } from "../../data/actor/appearance";
import { findCondition } from "../../data/item/condition";
import { ladderWord, t } from "../../host/i18n";
import { attempt, notify, refuse } from "../../host/refusal";
import { withOverrides } from "../../rules/conditions/condition";
import { woundFor } from "../../rules/health/wounds";
import { parseConditionLink, parseTraitLink } from "../../services/character/link-text";
import { applyCondition } from "../../services/conditions/conditions";
import { wound } from "../../services/health/wounds";
import { conditionSentence } from "../../services/moves/descriptions";
import { requireControl } from "../../services/rolls/rolls";
import { press, type Data } from "../shared/actions";
import { traitDialog } from "./trait-dialog";

/** The actors of the selected tokens, or else the user's character. */
function subjects(): Actor[] {
  const selected = canvas.tokens?.controlled.flatMap((token) => token.actor ?? []) ?? [];
  const actors = selected.length ? [...new Set(selected)] : [game.user.character ?? refuse("nobodySelected")];
  for (const actor of actors) requireControl(actor);
  return actors;
}

async function giveByLink(actor: Actor, text: string): Promise<void> {
  const { name, ...length } = parseConditionLink(text);
  await applyCondition(actor, name, length);
  notify(t("Condition.given", { name: ownViewOf(actor).name, condition: findCondition(name)?.name ?? name }));
}

async function followLink({ trait = "", difficulty, damage, condition }: Data, skip: boolean): Promise<void> {
  for (const actor of subjects()) {
    // One who is immune does not keep it from the rest.
    if (condition) await attempt(() => giveByLink(actor, condition));
    else if (damage) await wound(actor, Number(damage), { card: true });
    else await traitDialog({ actor, trait, difficulty: difficulty ? Number(difficulty) : undefined, skip });
  }
}

function linkButton(glyph: string, label: string, hint: string, data: Data): HTMLElement {
  const button = document.createElement("button");
  Object.assign(button, { type: "button", className: "clan-crowe cc-roll-link" });
  Object.assign(button.dataset, { ...data, view: "", tooltipText: hint });
  // It belongs to no form, so that a read-only sheet or journal does not disable it.
  button.setAttribute("form", "cc-no-form");
  button.innerHTML = `<i class="fa-solid ${glyph}" inert></i>`;
  button.append(label);
  return button;
}

/** A link that cannot be read stays as text, for its writer to see. */
async function enricher([, command = "", text = "", label]: RegExpMatchArray): Promise<HTMLElement | null> {
  if (command.toLowerCase() === "wound") {
    const damage = text.trim();
    const level = /^\d{1,3}$/.test(damage) && woundFor({ finalDamage: Number(damage) });
    if (!level) return null;
    const words = t("Link.wound", { damage, wound: t(`Outcome.${level}`) });
    return linkButton("fa-droplet", label ?? words, t("Link.woundHint", { damage }), { damage });
  }
  if (command.toLowerCase() === "condition") {
    const { name, ...length } = parseConditionLink(text);
    const terms = findCondition(name);
    if (!terms) return null;
    const hint = t("Condition.linkHint", { sentence: conditionSentence(withOverrides(terms, length)) });
    return linkButton("fa-skull-crossbones", label ?? terms.name, hint, { condition: text });
  }
  const link = parseTraitLink(text);
  if (!link) return null;
  const { trait, difficulty } = link;
  const words = difficulty === undefined ? trait : t("Link.against", { trait, difficulty: ladderWord(difficulty) });
  const data = { trait, difficulty: String(difficulty ?? "") };
  return linkButton("fa-dice", label ?? words, t("Link.traitHint", { roll: words }), data);
}

function onRender(element: HTMLElement): void {
  const button = element.querySelector("button");
  if (!button) return;
  // Assigned and not added, because Foundry calls this each time the element joins a page.
  button.onclick = (event) => press((data) => followLink(data, !event.shiftKey), button.dataset, button, event);
}

export function registerLinks(): void {
  const config = { id: "clan-crowe-link", pattern: /\[\[\/(trait|wound|condition)\s([^\]]+)]](?:{([^}]+)})?/gi };
  CONFIG.TextEditor.enrichers.push({ ...config, enricher, onRender });
}
