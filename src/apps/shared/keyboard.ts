// Foundry suspends its own keys, such as Escape and T to target, while any control of a form has the focus.
import { isControl } from "./held-values";

const CLICKED = "button, [type=checkbox], [type=radio]";

/** Hands the keyboard back to Foundry when a sheet has no more use for it. Call it once on the sheet's frame. */
export function shareKeyboard(frame: HTMLElement): void {
  let isUsingPointer = false;
  /** Whoever works by keyboard keeps their place. Foundry's editor looks after its own controls. */
  const release = (selector: string): void => {
    const focused = frame.querySelector<HTMLElement>(":focus");
    if (isUsingPointer && focused?.matches(selector) && !focused.closest("prose-mirror")) focused.blur();
  };
  frame.addEventListener("pointerdown", () => (isUsingPointer = true), { capture: true });
  frame.addEventListener("click", () => release(CLICKED), { capture: true });
  // A list that kept the focus would take T as "Terrible".
  frame.addEventListener("change", () => release("select"));
  // Tab may come from outside the frame, in which case only its release is heard here.
  frame.addEventListener("keyup", () => (isUsingPointer = false));
  frame.addEventListener("keydown", (event) => {
    isUsingPointer = false;
    const target = event.target as HTMLElement;
    if (event.key !== "Escape" || event.isComposing || target.closest("prose-mirror")) return;
    // From a box, Escape only leaves it. From anywhere else it goes on to Foundry, which closes its windows.
    if (isControl(target) && !target.matches(CLICKED)) event.stopPropagation();
    target.blur();
  });
}

/** Makes Escape close this dialog alone, as it does for Foundry's own. */
export function closeOnEscape(dialog: { element: HTMLElement; close(): Promise<unknown> }): void {
  dialog.element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    void dialog.close();
  });
}
