// Foundry replaces a card's element at each redraw. This keeps what the user was doing with the old one.

/** The card on which a button is being held down, and when that press ends. */
let pressedCard: { id: string | null; released: Promise<void> } | null = null;

/** A redraw in the middle of a press would take the button away, and the click with it. */
export const pressEnded = async ({ id }: ChatMessage): Promise<void> =>
  pressedCard?.id === id ? pressedCard.released : undefined;

function holdDuringPress(id: string | null, { target, button, view }: PointerEvent): void {
  if (button !== 0 || !view || !(target as Element).closest("[data-action], summary")) return;
  const listening = new AbortController();
  const released = new Promise<void>((resolve) => {
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      // The click follows the release in the same task.
      view.addEventListener(type, () => setTimeout(resolve), { signal: listening.signal });
    }
  }).then(() => listening.abort());
  pressedCard = { id, released };
}

/** Names a control in a way that the next drawing of its card will share. */
function controlKey(control: HTMLElement): string {
  const row = control.closest<HTMLElement>("[data-key]")?.dataset.key;
  return JSON.stringify([row, control.localName, { ...control.dataset, tooltipText: undefined }]);
}

/** What the user has folded or unfolded, by card. Anything else is as its card draws it. */
const choices = new WeakMap<ChatMessage, Map<string, boolean>>();

function keepFolds(card: ChatMessage, content: HTMLElement): void {
  const isOpen = choices.get(card) ?? new Map<string, boolean>();
  choices.set(card, isOpen);
  for (const fold of content.querySelectorAll("details")) {
    const key = controlKey(fold.querySelector("summary") ?? fold);
    fold.open = isOpen.get(key) ?? fold.open;
    fold.addEventListener("click", ({ target }) => {
      // A click on the summary is about to fold or unfold it. A click on a button of a menu is the end of its use.
      if ((target as Element).closest("summary")) isOpen.set(key, !fold.open);
      else if ((target as Element).closest("button") && !fold.matches(".cc-fold")) isOpen.delete(key);
    });
  }
}

function keepFocus({ id }: ChatMessage, content: HTMLElement): void {
  const focused = document.querySelector<HTMLElement>(`[data-message-id="${id}"] .cc-card :focus-visible`);
  if (!focused) return;
  const controls = [...content.querySelectorAll<HTMLElement>("button, summary")];
  const twin = controls.find((control) => controlKey(control) === controlKey(focused));
  // The new element is not on the page yet.
  requestAnimationFrame(() => {
    if (!focused.isConnected && document.activeElement === document.body) twin?.focus({ preventScroll: true });
  });
}

/** Call it with each new drawing of a card. */
export function keepInUse(card: ChatMessage, content: HTMLElement): void {
  content.addEventListener("pointerdown", (event) => holdDuringPress(card.id, event));
  keepFolds(card, content);
  keepFocus(card, content);
}
