// What a user edits is saved in the order that they edited it, and their next click waits for it.
import { attempt, warningCount } from "../../host/refusal";
import { holdValue, isControl, type Control } from "./held-values";

interface Redrawable {
  render(): Promise<unknown>;
}

const writes = new foundry.utils.Semaphore(1);
const pending = new Set<Promise<void>>();
/** The writes that have no answer yet. Each gives its control if the edit is refused. */
const unanswered = new Set<Promise<Control | null>>();
/** The control whose edit has been refused since the user last pressed a key or the pointer. */
let justRefused: Control | null = null;

function noteRefusal(control: Control): void {
  const forget = (): void => void (justRefused = null);
  justRefused = control;
  for (const type of ["pointerdown", "keydown"])
    control.ownerDocument.addEventListener(type, forget, { capture: true, once: true });
}

async function refusedIn(control: EventTarget | null, write: () => unknown): Promise<Control | null> {
  const before = warningCount();
  await attempt(write);
  if (warningCount() === before || !isControl(control)) return null;
  noteRefusal(control);
  return control;
}

/**
 * Saves an edit that was made in `control`, and shows any refusal as a notice. The control keeps the user's value
 * meanwhile, and then shows what is stored.
 */
export function save(app: Redrawable, control: EventTarget | null, write: () => unknown): Promise<void> {
  // Foundry sends only what differs from its own copy, so an edit that overtook the one it undoes would be dropped.
  const written = writes.add(() => refusedIn(control, write));
  unanswered.add(written);
  // Foundry redraws nothing after an update that was refused or that changed nothing.
  const redraw = async (): Promise<void> => {
    await written;
    unanswered.delete(written);
    await attempt(() => app.render());
  };
  const saved = (isControl(control) ? holdValue(control, redraw) : redraw()).finally(() => pending.delete(saved));
  pending.add(saved);
  return saved;
}

/** Settles once every edit made so far is stored and drawn. */
export async function savesSettled(): Promise<void> {
  await Promise.all(pending);
}

/**
 * Waits as `savesSettled` does, and says whether a press may go ahead. If it ended an edit that is refused, it would
 * act on the old value, so the focus goes back to that control instead.
 */
export async function editsAccepted(): Promise<boolean> {
  const [answers] = await Promise.all([Promise.all([justRefused, ...unanswered]), savesSettled()]);
  const refused = answers.find((control) => !!control);
  justRefused = null;
  refused?.focus();
  if (refused && "select" in refused) refused.select();
  return !refused;
}
