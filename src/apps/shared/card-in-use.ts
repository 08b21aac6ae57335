// Foundry replaces a card's element at each redraw. This keeps what the user was doing with the old one.

/** The card on which a button is being held down, and when that press ends. */
let held: { id: string | null; released: Promise<void> } | null = null;

/** A redraw in the middle of a press would take the button away, and the click with it. */
export const pressEnded = async ({ id }: ChatMessage): Promise<void> => (held?.id === id ? held.released : undefined);

function holdDuringPress(id: string | null, { target, button, view }: PointerEvent): void {
  if (button !== 0 || !view || !(target as Element).closest("[data-action], summary")) return;
  const listening = new AbortController();
  const released = new Promise<void>((resolve) => {
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      // The click follows the release in the same task.
      view.addEventListener(type, () => setTimeout(resolve), { signal: listening.signal });
    }
  }).then(() => listening.abort());
  held = { id, released };
}

/** Names a control in a way that the next drawing of its card will share. */
function keyOf(control: HTMLElement): string {
  const row = control.closest<HTMLElement>("[data-key]")?.dataset.key;
  return JSON.stringify([row, control.localName, { ...control.dataset, tooltipText: undefined }]);
}

/** The menus that the user has unfolded, by card. */
const unfolded = new WeakMap<ChatMessage, Set<string>>();

function keepMenusOpen(card: ChatMessage, content: HTMLElement): void {
  const open = unfolded.get(card) ?? new Set();
  unfolded.set(card, open);
  for (const menu of content.querySelectorAll("details")) {
    menu.open = open.has(keyOf(menu));
    menu.addEventListener("click", ({ target }) => {
      // A click on the summary is about to fold or unfold it. A click on one of its buttons is the end of its use.
      if (!menu.open && (target as Element).closest("summary")) open.add(keyOf(menu));
      else if ((target as Element).closest("summary, button")) open.delete(keyOf(menu));
    });
  }
}

function keepFocus({ id }: ChatMessage, content: HTMLElement): void {
  const focused = document.querySelector<HTMLElement>(`[data-message-id="${id}"] .cc-card :focus-visible`);
  if (!focused) return;
  const controls = [...content.querySelectorAll<HTMLElement>("button, summary")];
  const twin = controls.find((control) => keyOf(control) === keyOf(focused));
  // The new element is not on the page yet.
  requestAnimationFrame(() => {
    if (!focused.isConnected && document.activeElement === document.body) twin?.focus({ preventScroll: true });
  });
}

/** Call it with each new drawing of a card. */
export function keepInUse(card: ChatMessage, content: HTMLElement): void {
  content.addEventListener("pointerdown", (event) => holdDuringPress(card.id, event));
  keepMenusOpen(card, content);
  keepFocus(card, content);
}
