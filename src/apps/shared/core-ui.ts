// Our buttons in Foundry's own interface. Each has a second way in, in case its markup changes.
import { press } from "./actions";

/** Adds a button once, even where Foundry draws only part of the application again. */
export function addButton(
  parent: Element | null | undefined,
  name: string,
  icon: string,
  onClick: () => unknown,
): HTMLButtonElement | null {
  if (!parent || parent.querySelector(`[data-crowe="${name}"]`)) return null;
  const button = parent.appendChild(parent.ownerDocument.createElement("button"));
  button.type = "button";
  button.dataset.crowe = name;
  Object.assign(button.appendChild(parent.ownerDocument.createElement("i")), {
    className: `fa-solid ${icon}`,
    inert: true,
  });
  button.addEventListener("click", (event) => void press(onClick, null, button, event));
  return button;
}

/** Adds a button to our own row in a sidebar tab, under Foundry's, which has no room for more. */
export function addSidebarButton(
  tab: HTMLElement,
  name: string,
  icon: string,
  onClick: () => unknown,
  place = (row: HTMLElement): void => tab.querySelector(".header-actions")?.after(row),
): HTMLButtonElement | null {
  if (!tab.querySelector(".cc-sidebar-buttons")) {
    const row = Object.assign(tab.ownerDocument.createElement("div"), { className: "clan-crowe cc-sidebar-buttons" });
    place(row);
  }
  return addButton(tab.querySelector(".cc-sidebar-buttons"), name, icon, onClick);
}
