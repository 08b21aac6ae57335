import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { acceptChange, changedData, enableViewControls, keepingPlace, partsWithoutEditors, watchTyping } from "./forms";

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
    portrait: (_event: Event, button: HTMLElement): void => button.querySelector("img")?.click(),
  },
};

// The two classes repeat each other, because checking one mixin over both exhausts the compiler's memory.

// @ts-expect-error TS2321: the first use of this mixin exceeds the compiler's depth. Its members are still checked.
export class BaseActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: object = SHEET_OPTIONS;

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    watchTyping(this.element);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.parts = partsWithoutEditors(options.parts ?? [], this.parts);
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    keepingPlace(content, () => super._replaceHTML(result, content, options));
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableViewControls(this.element);
  }

  protected override _onChangeForm(config: ApplicationV2.FormConfiguration, event: Event): void {
    if (acceptChange(event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    _form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return changedData(event, data.object);
  }
}

export class BaseItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: object = SHEET_OPTIONS;

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    watchTyping(this.element);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.parts = partsWithoutEditors(options.parts ?? [], this.parts);
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    keepingPlace(content, () => super._replaceHTML(result, content, options));
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableViewControls(this.element);
  }

  protected override _onChangeForm(config: ApplicationV2.FormConfiguration, event: Event): void {
    if (acceptChange(event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    _form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return changedData(event, data.object);
  }
}
