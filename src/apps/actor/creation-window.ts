import { addEntry, STEP_SORTS, STEPS } from "../../services/character/creation";
import type { Step } from "../../services/character/creation";
import { ChosenModel } from "../../data/actor/chosen";
import { t } from "../../host/i18n";
import { attempt, refuse, requireOwner } from "../../host/refusal";
import { template } from "../../host/system";
import { appActions } from "../shared/actions";
import { BaseActorSheet } from "../shared/base-sheets";
import type { FirstRenderOptions, RenderOptions } from "../shared/base-sheets";
import { receiveItem } from "./drops";
import { creationContext } from "./creation-context";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

const chosenOf = ({ system }: Actor): ChosenModel => (system instanceof ChosenModel ? system : refuse("chosenOnly"));

/** Guided creation. It writes straight to the actor, so it can be closed at any step. */
class CreationWindow extends BaseActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-creation"],
    position: { width: 820, height: 640 },
    sheetConfig: false,
    actions: appActions<CreationWindow>({
      go: ({ document }, { step }) => document.update({ system: { creationStep: step } }),
      add: (app, { sort, entry }) => app.add(sort, entry),
      open: ({ document }, { itemId = "" }) => document.items.get(itemId)?.sheet?.render(true),
      remove: ({ document }, { itemId = "" }) => document.items.get(itemId)?.delete(),
      finish: async (app) => {
        await app.close();
        await app.document.sheet?.render(true);
      },
    }),
  };

  static override PARTS = {
    steps: { template: template("actor/creation-steps") },
    step: { template: template("actor/creation-step"), scrollable: [""] },
    picker: { template: template("actor/creation-picker"), scrollable: [""] },
    footer: { template: template("actor/creation-footer") },
  };

  readonly #drawn = new Map<string, string>();

  override get title(): string {
    return t("Creation.title");
  }

  get step(): Step {
    return STEPS.find((step) => step === chosenOf(this.document).creationStep) ?? "origin";
  }

  /** Adds the entry that was picked, or else the one that was typed. */
  async add(sortName?: string, picked?: string): Promise<void> {
    const box = this.element.querySelector<HTMLInputElement>("[data-new]");
    const sort = [...STEP_SORTS[this.step]].find((one) => one === sortName);
    if (!sort || !box) return;
    await addEntry(this.document, sort, picked ?? box.value.trim());
    if (!picked) for (const typed of this.element.querySelectorAll<HTMLInputElement>("[data-new]")) typed.value = "";
  }

  protected override async _prepareContext(options: FirstRenderOptions): Promise<Context> {
    const own = await creationContext(this.document, chosenOf(this.document), this.step);
    return Object.assign(await super._prepareContext(options), own);
  }

  // A click that ends some typing saves it, and would be lost if the save replaced the button under the pointer.
  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    const changed = Object.entries(result).filter(([part, { outerHTML }]) => {
      const isSame = part !== "step" && this.#drawn.get(part) === outerHTML;
      this.#drawn.set(part, outerHTML);
      return !isSame;
    });
    super._replaceHTML(Object.fromEntries(changed), content, options);
    if (changed.some(([part]) => part === "steps")) for (const part of content.children) part.scrollTop = 0;
    // A picked entry leaves the list, and would take the keyboard's place with it.
    const { activeElement, body } = content.ownerDocument;
    if (changed.length > 1 && activeElement === body) {
      content.querySelector<HTMLElement>("[data-new], [aria-current]")?.focus({ preventScroll: true });
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target as Element).matches("[data-new]")) return;
      event.preventDefault();
      this.element.querySelector<HTMLElement>("[data-action=add]:not([data-entry], [aria-disabled])")?.click();
    });
  }

  /** A control with `data-field` edits the Item of its row, or else the actor. */
  protected override _onChangeForm(config: ApplicationV2.FormConfiguration, event: Event): void {
    const control = event.target as HTMLInputElement;
    const { field, dtype } = control.dataset;
    if (control.name) super._onChangeForm(config, event);
    if (!field) return;
    const id = control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    const change = { [field]: dtype ? Number(control.value) : control.value };
    void attempt(() => (id ? this.document.items.get(id)?.update(change) : this.document.update(change)));
  }

  protected override _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    return receiveItem(this.document, item, () => super._onDropItem(event, item));
  }
}

export async function openCreation(actor: Actor): Promise<void> {
  requireOwner(actor);
  chosenOf(actor);
  const open = Object.values(actor.apps).find((app) => app instanceof CreationWindow);
  await (open ?? new CreationWindow({ document: actor })).render({ force: true });
}
