// What every form of ours does: refuse a bad number, and keep the user's place when it is drawn again.
import { t } from "../../host/i18n";
import { notify } from "../../host/refusal";

/** Why a number box cannot be accepted, or null. Foundry would quietly clamp it, or store nothing. */
export function numberProblem(input: unknown): string | null {
  const box = input as HTMLInputElement | null;
  if (box?.type !== "number" || box.validity.valid) return null;
  const field = (box.labels?.[0]?.textContent ?? box.ariaLabel ?? box.name).trim();
  if (box.validity.rangeUnderflow) return t("RuleError.belowTheMinimum", { field, value: box.value, min: box.min });
  if (box.validity.rangeOverflow) return t("RuleError.aboveTheMaximum", { field, value: box.value, max: box.max });
  return t("Refusal.needsNumber", { field });
}

/** Whether a change may be saved. If not, says why. */
export function acceptChange(event: Event): boolean {
  const problem = numberProblem(event.target);
  if (problem) notify(problem, "warning");
  return !problem;
}

/**
 * Only the field that changed. The rest of the form may be stale, and saving it would overwrite
 * what someone else has just written. The picture is the one field that Foundry saves with a plain submit.
 */
export function changedData(event: Event | null, values: Record<string, unknown>): object {
  const name = event?.type === "change" ? (event.target as Element).getAttribute("name") : "img";
  return foundry.utils.expandObject(name && name in values ? { [name]: values[name] } : {});
}

/** Finds an element's successor after a redraw: by name, or by its data and that of the row around it. */
function selectorFor(element: Element): string {
  const own = [...element.attributes].filter(({ name }) => /^(name$|data-(?!tooltip))/.test(name));
  const row = element.parentElement?.closest("[data-item-id], [data-key]");
  const self = element.localName + own.map(({ name, value }) => `[${name}="${CSS.escape(value)}"]`).join("");
  return row ? `${selectorFor(row)} ${self}` : self;
}

function keepTyping(before: HTMLInputElement, after: HTMLInputElement): void {
  after.value = before.value;
  if (before.selectionStart !== null) after.setSelectionRange(before.selectionStart, before.selectionEnd);
  // The browser reports no change for text that a script put there.
  const announce = (): void => {
    if (after.isConnected) after.dispatchEvent(new Event("change", { bubbles: true }));
  };
  after.addEventListener("blur", announce, { once: true });
  after.addEventListener("change", () => after.removeEventListener("blur", announce));
}

const unsaved = new WeakSet<EventTarget>();

/** Notes which boxes hold typing that is not yet saved. Call it once on an application's frame. */
export function watchTyping(frame: HTMLElement): void {
  frame.addEventListener("input", ({ target }) => target && unsaved.add(target));
  frame.addEventListener("change", ({ target }) => target && unsaved.delete(target));
}

/** Runs `redraw`, then restores the focus, unsaved typing, scrolled lists and unfolded `<details>` under `root`. */
export function keepingPlace(root: HTMLElement, redraw: () => void): void {
  const focused = root.ownerDocument.activeElement;
  const focusSelector = focused && focused !== root && root.contains(focused) ? selectorFor(focused) : null;
  const wasTyping = focused !== null && unsaved.has(focused);
  const unfolded = [...root.querySelectorAll("details[open]")].map(selectorFor);
  const scrolled = [...root.querySelectorAll("[data-scroll]")].map((box) => [selectorFor(box), box.scrollTop] as const);
  // Removing a focused box makes the browser report a change, which would save half a word.
  const swallow = (event: Event): void => event.stopImmediatePropagation();
  for (const type of ["change", "blur"]) root.addEventListener(type, swallow, true);
  redraw();
  for (const type of ["change", "blur"]) root.removeEventListener(type, swallow, true);

  for (const selector of unfolded) root.querySelector(selector)?.setAttribute("open", "");
  for (const [selector, top] of scrolled) root.querySelector(selector)?.scrollTo({ top });
  const successor = focusSelector && !focused?.isConnected ? root.querySelector<HTMLElement>(focusSelector) : null;
  if (!successor) return;
  successor.focus({ preventScroll: true });
  if (!wasTyping) return;
  keepTyping(focused as HTMLInputElement, successor as HTMLInputElement);
  unsaved.add(successor);
}

/** The parts to draw again: not one with an open rich-text editor, whose text and history would be lost. */
export const partsWithoutEditors = (names: string[], drawn: Record<string, HTMLElement>): string[] =>
  names.filter((name) => !drawn[name]?.querySelector("prose-mirror[open]"));

/** Foundry disables every control on a read-only sheet. Those that only change the view should still work. */
export function enableViewControls(root: HTMLElement): void {
  for (const button of root.querySelectorAll<HTMLButtonElement>("button[data-view]")) button.disabled = false;
}

export const enrich = (html: string, document: Actor | Item): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    relativeTo: document,
    secrets: document.isOwner,
  });
