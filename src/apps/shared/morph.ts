// A redraw changes only what differs, so focus, selection, scroll and a button under the pointer all survive it.
import { Idiomorph } from "idiomorph";
import { ValueKeeper } from "./held-values";

/** What makes an element the same one in the next drawing. The first list also starts a row. */
const ROW_KEYS = ["data-item-id", "data-key", "data-uuid"];
const KEYS = [...ROW_KEYS, "name", "data-field", "data-action"];
const BORROWED_ID = "cc-morph";

/** Foundry's elements, such as `prose-mirror`, build their own insides and keep their value out of the markup. */
type CustomElement = Element & { open?: boolean; value?: unknown };

const isCustom = (node: Node): boolean => node.nodeType === Node.ELEMENT_NODE && node.nodeName.includes("-");

function customElementsIn(parent: Element): CustomElement[] {
  return [...parent.children].flatMap((child) => (isCustom(child) ? [child] : customElementsIn(child)));
}

/** The markup that each custom element had before it was put on the page. */
const firstMarkup = new WeakMap<Element, string>();

/** Call this on HTML that goes on the page without `morph`, or its custom elements are replaced at the next one. */
function rememberMarkup(fresh: Element): void {
  for (const element of customElementsIn(fresh)) firstMarkup.set(element, element.outerHTML);
}

/** Idiomorph pairs elements by id, so rows and controls borrow one that is made from their keys. */
function lendIds(parent: Element, row = BORROWED_ID, seen = new Map<string, number>()): void {
  for (const child of parent.children) {
    const keys = KEYS.map((key) => child.getAttribute(key));
    const needsId = keys.some(Boolean) || isCustom(child) || child.matches("input, select, textarea, details");
    if (needsId && !child.id) {
      const identity = [row, child.localName, ...keys].join("/");
      const count = (seen.get(identity) ?? 0) + 1;
      seen.set(identity, count);
      child.id = `${identity}/${count}`;
    }
    const isRow = ROW_KEYS.some((key) => child.hasAttribute(key));
    if (!isCustom(child)) lendIds(child, isRow ? `${BORROWED_ID}/${child.id}` : row, seen);
  }
}

function takeIdsBack(root: Element): void {
  for (const element of root.querySelectorAll(`[id^="${BORROWED_ID}/"]`)) element.removeAttribute("id");
}

const byId = (root: Element, id: string): CustomElement | null => root.querySelector(`#${CSS.escape(id)}`);

/** An open editor holds text and history that exist nowhere else. */
const canStay = (old: CustomElement, fresh: CustomElement): boolean =>
  !!old.open || (firstMarkup.get(old) === firstMarkup.get(fresh) && old.value === fresh.value);

/** Takes out the custom elements that must go on the page, since Idiomorph would insert copies without their values. */
function setAsideCustomElements(old: Element, fresh: Element): Element[] {
  const incoming = customElementsIn(fresh).filter((element) => {
    const twin = byId(old, element.id);
    return !twin || !canStay(twin, element);
  });
  for (const element of incoming) {
    element.replaceWith(Object.assign(fresh.ownerDocument.createElement("span"), { id: element.id }));
  }
  return incoming;
}

/**
 * The browser reports a change when a box that is being typed in leaves the page, which would save half a word.
 * The function that this gives reports the change after all if the box was only moved.
 */
function holdBackChanges(root: Element): () => void {
  const changed = new Set<Element>();
  const holdBack = (event: Event): void => {
    event.stopPropagation();
    changed.add(event.target as Element);
  };
  root.addEventListener("change", holdBack, true);
  return () => {
    root.removeEventListener("change", holdBack, true);
    for (const box of changed) if (box.isConnected) box.dispatchEvent(new Event("change", { bubbles: true }));
  };
}

/**
 * Makes `old`, which is on the page, look like `fresh`, which is used up. Their tags and ids must be the same.
 * Give each row of a list a `data-item-id` or `data-key`. Elements outlive a redraw, so listen on one above `old`.
 */
export function morph(old: Element, fresh: Element): void {
  const focused = old.querySelector<HTMLElement>(":focus");
  rememberMarkup(fresh);
  lendIds(old);
  lendIds(fresh);
  const incoming = setAsideCustomElements(old, fresh);
  const values = new ValueKeeper();
  const reportChanges = holdBackChanges(old);

  Idiomorph.morph(old, fresh, {
    callbacks: {
      beforeNodeMorphed: (node, twin) => !isCustom(node) && values.before(node, twin),
      afterNodeMorphed: (node) => values.after(node),
      beforeAttributeUpdated: (name, element) =>
        name === "open" ? element.localName !== "details" : values.mayUpdate(name, element),
    },
  });

  for (const element of incoming) byId(old, element.id)?.replaceWith(element);
  takeIdsBack(old);
  // Some browsers drop the focus of an element that has moved.
  if (focused?.isConnected && !focused.matches(":focus")) focused.focus({ preventScroll: true });
  reportChanges();
}

/** For an application's `_replaceHTML`: morphs the parts that are on the page, and returns the rest for Foundry to add. */
export function morphParts(
  app: { parts: Record<string, HTMLElement>; tabGroups: Record<string, string | null> },
  result: Record<string, HTMLElement>,
): Record<string, HTMLElement> {
  const unplaced: Record<string, HTMLElement> = {};
  for (const [name, fresh] of Object.entries(result)) {
    const old = app.parts[name];
    showCurrentTabs(fresh, app.tabGroups);
    if (old?.isConnected && old.localName === fresh.localName && old.id === fresh.id) {
      morph(old, fresh);
    } else {
      rememberMarkup(fresh);
      unplaced[name] = fresh;
    }
  }
  return unplaced;
}

/** The user may have changed tab while this drawing was being prepared. */
function showCurrentTabs(part: HTMLElement, tabGroups: Record<string, string | null>): void {
  for (const element of [part, ...part.querySelectorAll<HTMLElement>("[data-group][data-tab]")]) {
    const current = tabGroups[element.dataset.group ?? ""];
    if (current && element.matches(".tab, .tabs > *"))
      element.classList.toggle("active", element.dataset.tab === current);
  }
}
