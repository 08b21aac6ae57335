// Which controls a redraw must leave showing what the user put there.

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type TextBox = HTMLInputElement | HTMLTextAreaElement;

// These go by the tag, because `instanceof` fails for an element that was made in a detached window.
export const isControl = (target: unknown): target is Control =>
  ["input", "select", "textarea"].includes((target as Element | null)?.localName ?? "");

const isTextBox = (control: Control): control is TextBox =>
  control.localName !== "select" && !["checkbox", "radio"].includes(control.type);

const isBeingTyped = (control: Control): boolean =>
  isTextBox(control) && control.ownerDocument.activeElement === control && control.value !== control.defaultValue;

/** The controls whose value is on its way to the server, with their twin in the latest drawing. */
const heldControls = new WeakMap<Control, { saves: number; twin?: Control }>();

/** A box that is drawn with no value belongs to the user alone. */
const isUnbound = (twin: Control): boolean =>
  twin.localName === "input" && isTextBox(twin) && !twin.hasAttribute("value");

/** A number box does not tell what is selected, so it counts as wholly selected. */
const isAllSelected = ({ selectionStart, selectionEnd, value }: TextBox): boolean =>
  selectionEnd === null || (selectionStart === 0 && selectionEnd === value.length);

/** Looks after the value of each control that one redraw visits. */
export class ValueKeeper {
  readonly #kept = new Set<Node>();
  readonly #choices = new Map<Node, string>();
  #selected?: { box: TextBox; value: string };

  /** Call before `node` is redrawn as `twin`. Says whether it may be. */
  before(node: Node, twin: Node): boolean {
    if (!isControl(node) || !isControl(twin)) return true;
    const hold = heldControls.get(node);
    if (hold) hold.twin = twin;
    const isKept = !!hold || isUnbound(twin) || isBeingTyped(node);
    if (node.localName === "select") this.#choices.set(node, isKept ? node.value : twin.value);
    else if (isKept) this.#kept.add(node);
    if (isTextBox(node) && node.matches(":focus") && isAllSelected(node))
      this.#selected = { box: node, value: node.value };
    // A textarea's value is its content.
    return !(isKept && node.localName === "textarea");
  }

  mayUpdate(attribute: string, element: Element): boolean {
    return !this.#kept.has(element) || !["value", "checked"].includes(attribute);
  }

  after(node: Node): void {
    const choice = this.#choices.get(node);
    if (isControl(node) && choice !== undefined && node.value !== choice) node.value = choice;
    // Someone else changed the box that this user has just tabbed into, and typing must still replace all of it.
    if (node === this.#selected?.box && this.#selected.box.value !== this.#selected.value) this.#selected.box.select();
  }
}

/** Ticking one radio button clears the others, so they are held together. */
function controlGroupOf(control: Control): Control[] {
  const inputs = control.type === "radio" && control.form ? [...control.form.querySelectorAll("input")] : [];
  return inputs.length ? inputs.filter(({ name }) => name === control.name) : [control];
}

function copyValue(twin: Control, control: Control): void {
  if ("checked" in control && "checked" in twin) control.checked = twin.checked;
  if (isBeingTyped(control)) return;
  // Half a number, such as "-", reads as an empty value.
  if (control.value !== twin.value || control.validity.badInput) {
    control.value = twin.value;
    if (isTextBox(control) && control.matches(":focus")) control.select();
  }
  if (isTextBox(control)) control.defaultValue = twin.value;
}

/** Keeps a control's value through any redraw until `work` ends. It then shows what the last redraw had for it. */
export async function holdValue(control: Control, work: () => Promise<unknown>): Promise<void> {
  // Only what is typed from here on counts as unsaved.
  if (isTextBox(control)) control.defaultValue = control.value;
  const holds = controlGroupOf(control).map((member) => {
    const hold = heldControls.get(member) ?? { saves: 0 };
    hold.saves++;
    heldControls.set(member, hold);
    return { member, hold };
  });
  try {
    await work();
  } finally {
    for (const { member, hold } of holds) {
      if (--hold.saves) continue;
      heldControls.delete(member);
      if (hold.twin) copyValue(hold.twin, member);
    }
  }
}
