// The first click of a double click may open a window. Its second press would then raise the window that was clicked
// over the new one, and take the focus from it.

import ApplicationV2 = foundry.applications.api.ApplicationV2;

let frontBeforePress: WeakRef<ApplicationV2.Any> | undefined;

const isOurButton = ({ target }: Event): boolean => !!(target as Element).closest?.(".clan-crowe button, [data-crowe]");

function noteFront(event: Event): void {
  if (!isOurButton(event)) return;
  const windows = [...foundry.applications.instances.values()].filter(
    ({ hasFrame, element }) => hasFrame && element?.ownerDocument === event.currentTarget,
  );
  const height = ({ element }: ApplicationV2.Any): number => Number(element.style.zIndex) || 0;
  const front = windows.toSorted((a, b) => height(a) - height(b)).at(-1);
  frontBeforePress = front && new WeakRef(front);
}

/** Only a mouse event counts the clicks, and it comes after the pointer event on which Foundry raises a window. */
function restoreFront(event: MouseEvent): void {
  if (event.detail < 2 || !isOurButton(event)) return;
  event.preventDefault();
  const front = frontBeforePress?.deref();
  if (front?.rendered) front.bringToFront();
}

/** Call it at each press of a button. A page that is guarded already gets no second listener. */
export function guardDoubleClicks(page: Document): void {
  page.addEventListener("pointerdown", noteFront, { capture: true });
  page.addEventListener("mousedown", restoreFront, { capture: true });
}
