// Foundry 14 can move a sheet to a browser window of its own. What that sheet opens should appear beside it.

let lastPressed: WeakRef<Element> | undefined;

/** Notes the button whose action is about to run. */
export function notePress(button: Element): void {
  lastPressed = new WeakRef(button);
}

/** Render options that open an application in the browser window where the user is working. */
export function openingOptions(): { force: true; window?: object } {
  const page = lastPressed?.deref()?.ownerDocument;
  if (!page || page === document || !page.hasFocus()) return { force: true };
  for (const { element, window: frame } of foundry.applications.instances.values()) {
    // The generation 13 types lack `windowId`, which dnd5e passes on in the same way.
    const windowId = element?.ownerDocument === page && "windowId" in frame && frame.windowId;
    if (windowId) return { force: true, window: { detached: true, windowId } };
  }
  return { force: true };
}

/** Opens a document's sheet where the user is working. One that is open already stays in its own window. */
export async function showSheet(owner: { sheet: unknown } | null | undefined): Promise<void> {
  const sheet = owner?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) {
    await sheet.render(sheet.rendered ? { force: true } : openingOptions());
  } else if (sheet) {
    // A module may have registered a sheet of the older kind, which cannot be detached.
    (sheet as { render(force: boolean): unknown }).render(true);
  }
}
