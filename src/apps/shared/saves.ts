// What a user edits is saved in the order that they edited it, and their next click waits for it.
import { attempt } from "../../host/refusal";
import { holdValue, isControl } from "./held-values";

interface Redrawable {
  render(): Promise<unknown>;
}

const writes = new foundry.utils.Semaphore(1);
const pending = new Set<Promise<void>>();

/**
 * Saves an edit that was made in `control`, and shows any refusal as a notice. The control keeps the user's value
 * meanwhile, and then shows what is stored.
 */
export function save(app: Redrawable, control: EventTarget | null, write: () => unknown): Promise<void> {
  // Foundry sends only what differs from its own copy, so an edit that overtook the one it undoes would be dropped.
  const written = writes.add(() => attempt(write));
  // Foundry redraws nothing after an update that was refused or that changed nothing.
  const redraw = async (): Promise<void> => {
    await written;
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
