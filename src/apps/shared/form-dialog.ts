import { attempt, refuseIf } from "../../host/refusal";
import { template } from "../../host/system";
import { isRepeatClick } from "./actions";
import { BaseWindow } from "./base-window";
import { openingOptions } from "./detached";
import { fieldProblem } from "./field-checks";
import { closeOnEscape } from "./keyboard";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

export interface Question<Values extends object> {
  title: string;
  /** The label of the button that confirms. In a dialog with a preview, `context` can give another as `confirm`. */
  confirm: string;
  /** The template of the form's fields. It is drawn again when a choice or a tick changes. */
  fields: string;
  /** A template below the fields that follows every keystroke, for odds and the like. */
  preview?: string;
  /** Where the fields start, by input name. Templates see the current ones as `values`. */
  values: Values;
  context?(values: Values): object;
  /** If it throws, the reason is shown and the dialog stays open with what was typed. */
  submit(values: Values): unknown;
  width?: number;
  /** For a question that someone else raised. It closes once this is aborted, and takes no keys from a field in use. */
  signal?: AbortSignal;
}

class FormDialog extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["clan-crowe", "cc-dialog"],
    form: { handler: FormDialog.#onSubmit },
  };

  answered = false;
  #isSubmitting = false;

  constructor(readonly question: Question<object>) {
    super({ position: { width: question.width ?? 380 } });
  }

  override get title(): string {
    return this.question.title;
  }

  protected override _configureRenderParts(): Record<string, { template: string }> {
    const { fields, preview } = this.question;
    return {
      fields: { template: template(fields) },
      ...(preview && { preview: { template: template(preview) } }),
      footer: { template: template("shared/footer") },
    };
  }

  protected override async _prepareContext(): Promise<ApplicationV2.RenderContext> {
    const { values, confirm } = this.question;
    const context = { tabs: {}, values, confirm, ...this.question.context?.(values) };
    return context;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    closeOnEscape(this);
    // Our notice names the field, which the browser's own bubble does not.
    this.element.setAttribute("novalidate", "");
    this.element.addEventListener("input", ({ target }) => {
      if (this.#problem()) return;
      this.#read();
      const isChoice = (target as Element).matches("select, [type=checkbox], [type=radio]");
      const parts = [...(isChoice ? ["fields"] : []), ...(this.question.preview ? ["preview", "footer"] : [])];
      if (parts.length) void this.render({ parts });
    });
    // The double click or the held key that opened the dialog must not answer it too.
    this.element.addEventListener("click", (event) => {
      if (isRepeatClick(event) && (event.target as Element).closest("[type=submit]")) event.preventDefault();
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.repeat) event.preventDefault();
    });
  }

  /** Enter confirms at once, unless a field asks for the focus. */
  focusStart(): void {
    const first = this.element?.querySelector<HTMLElement>("[data-focus], [type=submit]");
    first?.focus();
    if (first?.matches("input[type=number]")) (first as HTMLInputElement).select();
  }

  #problem(): string | null | undefined {
    return [...this.element.querySelectorAll("input")].map((input) => fieldProblem(input)).find(Boolean);
  }

  #read(): void {
    const { object } = new foundry.applications.ux.FormDataExtended(this.element as HTMLFormElement);
    foundry.utils.mergeObject(this.question.values, foundry.utils.expandObject(object));
  }

  static async #onSubmit(this: FormDialog): Promise<void> {
    if (this.#isSubmitting) return;
    this.#isSubmitting = true;
    const { element } = this;
    element.ariaBusy = "true";
    this.answered = await attempt(() => {
      refuseIf(this.#problem());
      this.#read();
      return this.question.submit(this.question.values);
    });
    this.#isSubmitting = false;
    element.ariaBusy = null;
    if (this.answered) await this.close({ animate: false });
  }
}

/** A dialog that has been confirmed, and waits for its step, has no more use for the focus. */
const isTyping = (): boolean =>
  !!document.activeElement?.matches(":is(input, textarea, [contenteditable]):not([aria-busy=true] *)");

/** Asks a question in a dialog. Settles when it closes, with whether it was answered. */
export async function ask<Values extends object>(question: Question<Values>): Promise<boolean> {
  const dialog = new FormDialog(question);
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  const { signal } = question;
  const close = (): void => void dialog.close({ animate: false });
  await dialog.render(openingOptions());
  signal?.addEventListener("abort", close);
  if (signal?.aborted) close();
  else if (!signal || !isTyping()) dialog.focusStart();
  await closed;
  return dialog.answered;
}

/** Asks before a step that cannot be taken back. */
export const confirmThen = (title: string, text: string, submit: () => unknown): Promise<boolean> =>
  ask({ title, confirm: title, fields: "shared/confirm", values: { text }, submit });
