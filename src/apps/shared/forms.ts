// How a document's sheet turns a change in one of its controls into an update.
import { refuse, refuseIf } from "../../host/refusal";
import { findDocument } from "../../host/system";
import { boundsAt, fieldProblem } from "./field-checks";
import { isControl, type Control } from "./held-values";
import { save } from "./saves";

interface Sheet {
  document: Actor | Item;
  isEditable: boolean;
  render(): Promise<unknown>;
}

/** The Item that a control names in `data-edits`, or that of the row that it is in, or else the sheet's own document. */
function rowDocument({ document }: Sheet, control: Control): Actor | Item | undefined {
  if (control.dataset.edits) {
    const item = findDocument(control.dataset.edits);
    return item instanceof Item ? item : undefined;
  }
  const id = control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  return id && document instanceof Actor ? document.items.get(id) : document;
}

function typedValue(control: Control): unknown {
  if (control.type === "checkbox" && "checked" in control) return control.checked;
  if (control.type !== "number" && control.dataset.dtype !== "Number") return control.value;
  return control.value === "" ? null : Number(control.value);
}

/**
 * Deals with a change that Foundry should not submit, and says whether it did. That is a value that is refused, or
 * one in a control with `data-field`, which names a path in its row's Item.
 */
export function interceptChange(sheet: Sheet, { target: control }: Event): boolean {
  if (!isControl(control)) return false;
  const { field } = control.dataset;
  if (!field && !control.name) return true;
  const edited = field ? rowDocument(sheet, control) : sheet.document;
  const problem = fieldProblem(control, edited && boundsAt(edited, field ?? control.name));
  if (problem) {
    void save(sheet, control, () => refuseIf(problem));
  } else if (field && sheet.isEditable) {
    const change = { [field]: typedValue(control) };
    void save(sheet, control, () => (edited ?? refuse("noItem")).update(change));
  }
  return !!(problem || field);
}

/** Queues Foundry's own submission of a changed field, and gives its result, which Foundry 14 passes on. */
export async function submitInOrder<Result>(
  sheet: Sheet,
  event: Event,
  submit: () => Promise<Result>,
): Promise<Result | undefined> {
  // Code may call `submit` while the sheet is drawing or closing, and would wait for ever for the redraw of a save.
  if (event.type !== "change") return submit();
  let result: Result | undefined;
  await save(sheet, event.target, async () => (result = await submit()));
  return result;
}

/**
 * Only the field that changed. The rest of the form may be stale, and saving it would overwrite
 * what someone else has just written. The picture is the one field that Foundry saves with a plain submit.
 */
export function changedData(event: Event | null, values: Record<string, unknown>): object {
  const name = event?.type === "change" ? (event.target as Element).getAttribute("name") : "img";
  return foundry.utils.expandObject(name && name in values ? { [name]: values[name] } : {});
}

/** Foundry disables every control on a read-only sheet. Those that only change the view should still work. */
export function enableViewControls(root: HTMLElement): void {
  for (const button of root.querySelectorAll<HTMLButtonElement>("button[data-view]")) button.disabled = false;
}

export const enrich = (html: string, document: Actor | Item): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    relativeTo: document,
    secrets: document.isOwner,
  });
