/** Whether a control has the keyboard, by the rules of Foundry's `KeyboardManager#hasFocus`. */
function hasFocus({ activeElement: element }) {
  const { keyboardFocus } = element?.dataset ?? {};
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  if (element?.matches("input, select, textarea") || element?.isContentEditable) return true;
  return element?.localName === "button" && Boolean(element.form);
}

/** @type {(handler: (event: KeyboardEvent) => void) => void} Foundry's keys are suspended while a control has focus. */
export function bindKeys(handler) {
  addEventListener("keydown", (event) => hasFocus(document) || handler(event));
}
