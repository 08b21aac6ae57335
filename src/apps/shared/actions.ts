import { attempt, refuseIf } from "../../host/refusal";
import { notePress } from "./detached";
import { guardDoubleClicks } from "./double-click";
import { editsAccepted } from "./saves";

/** What a button does. `data` holds its own `data-*` attributes and those of the elements around it. */
export type ButtonAction<Subject> = (subject: Subject, data: Data, event: MouseEvent) => unknown;
export type Actions<Subject> = Record<string, ButtonAction<Subject>>;
export type Data = Record<string, string | undefined>;

const busy = new WeakSet<HTMLElement>();

function dataAround(element: HTMLElement | null): Data {
  return element ? { ...dataAround(element.parentElement), ...element.dataset } : {};
}

/** Whether this is the second click of a double click, by which time another button may be under the pointer. */
export const isRepeatClick = (event: Event | undefined): boolean =>
  event?.type === "click" && (event as MouseEvent).detail > 1;

/** Runs a button's action once at a time, if the user's edits are accepted, and shows any refusal as a notice. */
export async function press<Subject>(
  action: ButtonAction<Subject>,
  subject: Subject,
  button: HTMLElement,
  event: MouseEvent,
): Promise<void> {
  if (isRepeatClick(event) || busy.has(button)) return;
  busy.add(button);
  notePress(button);
  guardDoubleClicks(button.ownerDocument);
  // The user meant the button as it was when clicked, and a save may redraw it.
  const data = dataAround(button);
  const mayAct = await editsAccepted();
  await attempt(() => {
    if (!mayAct) return undefined;
    // A forbidden button stays focusable, so that its reason can be read by keyboard too.
    if (button.ariaDisabled === "true") refuseIf(button.dataset.tooltipText);
    return action(subject, data, event);
  });
  busy.delete(button);
}

type Handler<App> = (this: App, event: PointerEvent, button: HTMLElement) => Promise<void>;

/** Actions in the form that an application's `actions` option takes. */
export function appActions<App>(actions: Actions<App>): Record<string, Handler<App>> {
  const handler = (action: ButtonAction<App>): Handler<App> =>
    function (event, button) {
      return press(action, this, button, event);
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, handler(action)]));
}
