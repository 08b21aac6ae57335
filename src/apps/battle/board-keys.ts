// The board by keyboard. Each `data-roving` group is one stop for Tab, and arrows move within it. A button that has
// `aria-keyshortcuts` is pressed by that key.

/** Keys with which a focused button is worked. Foundry would also cycle tokens, pause or pan the map on them. */
const OWN_KEYS = ["Tab", "Enter", " "];

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const buttonsIn = (group: Element): HTMLElement[] => [...group.querySelectorAll<HTMLElement>("button:not([hidden] *)")];

/** How far `to` lies ahead of `from`. A step to the side counts for more, and one behind is out of reach. */
function stepLength(from: DOMRect, to: DOMRect, [x, y]: [number, number]): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [ahead, aside] = x ? [gapX, gapY] : [gapY, gapX];
  const [alongX, alongY] = [to.left - from.left, to.top - from.top];
  if (ahead < -1 || alongX * x + alongY * y <= 0) return Infinity;
  return ahead + (aside < 0 ? 0 : 1000 + aside) + Math.abs(x ? alongY : alongX) / 100;
}

function neighbourOf(button: HTMLElement, buttons: HTMLElement[], key: string): HTMLElement | undefined {
  if (key === "Home" || key === "End") return buttons.at(key === "Home" ? 0 : -1);
  const direction = DIRECTIONS[key];
  if (!direction) return undefined;
  const from = button.getBoundingClientRect();
  const lengths = buttons.map((other) => stepLength(from, other.getBoundingClientRect(), direction));
  const least = Math.min(...lengths);
  return least === Infinity ? button : buttons[lengths.indexOf(least)];
}

/** By the key's place for digits, which some layouts give only with Shift. */
const shortcutOf = ({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string =>
  [(ctrlKey || metaKey) && "Control", altKey && "Alt", /^Digit(\d)$/.exec(code)?.[1] ?? key]
    .filter(Boolean)
    .join("+")
    .toLowerCase();

export class BoardKeys {
  /** The button of each group that had the focus last. */
  readonly #stops = new WeakMap<Element, HTMLElement>();

  constructor(readonly app: { element: HTMLElement }) {}

  get #frame(): HTMLElement {
    return this.app.element;
  }

  listen(): void {
    this.#frame.addEventListener("keydown", (event) => this.#onKey(event));
    this.#frame.addEventListener("focusin", ({ target }) => {
      const group = (target as Element).closest("[data-roving]");
      if (group) this.#stops.set(group, target as HTMLElement);
      this.#placeStops();
    });
  }

  #placeStops(): void {
    for (const group of this.#frame.querySelectorAll("[data-roving]")) {
      const buttons = buttonsIn(group);
      const last = this.#stops.get(group);
      const stop = buttons.find((one) => one === last) ?? buttons.find((one) => one.ariaPressed === "true");
      for (const button of buttons) button.tabIndex = button === (stop ?? buttons[0]) ? 0 : -1;
    }
  }

  /** Puts the focus on the fighters, or on the first button if they are not shown. */
  focus(): void {
    const content = this.#frame.querySelector(".window-content");
    const fighter = content?.querySelector<HTMLElement>(".cc-sides [tabindex='0']");
    (fighter ?? content?.querySelector("button"))?.focus();
  }

  /** Redraws, and keeps the focus on the board. If a target is now asked for, the focus goes to the first one. */
  across(redraw: () => void): void {
    const find = (selector: string): HTMLElement | null => this.#frame.querySelector<HTMLElement>(selector);
    const [focused, wasAiming] = [find(":focus"), !!find(".cc-aiming")];
    const fighter = focused?.closest<HTMLElement>("[data-fighter]")?.dataset.fighter;
    redraw();
    this.#placeStops();
    if (!focused) return;
    const isAsked = !wasAiming && focused.localName === "button";
    const target = isAsked && find(".cc-aiming [data-fighter]:not(.cc-out) > [data-action=aim]");
    const next = target || find(":focus:not([hidden] *)") || (fighter && find(`[data-fighter="${fighter}"] > button`));
    if (next) next.focus({ preventScroll: !target });
    else this.focus();
  }

  #onKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const shortcut = shortcutOf(event);
    const isButton = target.localName === "button";
    const keyed = [...this.#frame.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")];
    const isHeard = isButton || shortcut === "control+enter";
    const pressed = isHeard && keyed.find((one) => one.ariaKeyShortcuts?.toLowerCase() === shortcut);
    const group = isButton && target.closest("[data-roving]");
    const next = group && neighbourOf(target, buttonsIn(group), event.key);
    if (pressed || next || OWN_KEYS.includes(event.key)) event.stopPropagation();
    if (next) next.focus();
    // Leaving a field sends what was typed in it.
    if (pressed && !isButton) pressed.focus();
    if (pressed && !event.repeat && !event.defaultPrevented) pressed.click();
    if (pressed || next) event.preventDefault();
  }
}
