import { morphParts } from "./morph";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

/** The base of every window of ours that is not a document's sheet. */
export class BaseWindow extends foundry.applications.api.HandlebarsApplicationMixin(ApplicationV2) {
  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(this, result), content, options);
  }
}
