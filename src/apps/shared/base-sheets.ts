import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isRepeatClick } from "./actions";
import { changedData, enableViewControls, interceptChange, submitInOrder } from "./forms";
import { shareKeyboard } from "./keyboard";
import { morphParts } from "./morph";

import ApplicationV2 = foundry.applications.api.ApplicationV2;
import DocumentSheetV2 = foundry.applications.api.DocumentSheetV2;

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

export type RenderOptions = DeepPartial<DocumentSheetV2.RenderOptions> & { parts?: string[] };
export type FirstRenderOptions = RenderOptions & { isFirstRender: boolean };

const SHEET_OPTIONS = {
  classes: ["clan-crowe"],
  form: { submitOnChange: true },
  window: { resizable: true },
  actions: {
    // Foundry's `editImage` wants the image itself clicked, which a keyboard cannot do.
    portrait(event: Event, button: HTMLElement): void {
      if (!isRepeatClick(event)) button.querySelector("img")?.click();
    },
  },
};

// The two classes repeat each other, because checking one mixin over both exhausts the compiler's memory.

// @ts-expect-error TS2321: the first use of this mixin exceeds the compiler's depth. Its members are still checked.
export class BaseActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: object = SHEET_OPTIONS;

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    shareKeyboard(this.element);
    // Our notice names the field, which the browser's own bubble does not.
    this.element.setAttribute("novalidate", "");
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    super._replaceHTML(morphParts(this, result), content, options);
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableViewControls(this.element);
  }

  protected override _onChangeForm(config: ApplicationV2.FormConfiguration, event: Event): void {
    if (!interceptChange(this, event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    _form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return changedData(event, data.object);
  }

  protected override _processSubmitData(
    event: SubmitEvent,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
    options?: unknown,
  ): Promise<void> {
    return submitInOrder(this, event, () => super._processSubmitData(event, form, data, options));
  }
}

export class BaseItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = SHEET_OPTIONS;

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    shareKeyboard(this.element);
    // Our notice names the field, which the browser's own bubble does not.
    this.element.setAttribute("novalidate", "");
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    super._replaceHTML(morphParts(this, result), content, options);
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableViewControls(this.element);
  }

  protected override _onChangeForm(config: ApplicationV2.FormConfiguration, event: Event): void {
    if (!interceptChange(this, event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    _form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return changedData(event, data.object);
  }

  protected override _processSubmitData(
    event: SubmitEvent,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
    options?: unknown,
  ): Promise<void> {
    return submitInOrder(this, event, () => super._processSubmitData(event, form, data, options));
  }
}
