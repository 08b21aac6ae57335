import { ChosenModel } from "../../data/actor/chosen";
import { t } from "../../host/i18n";
import { attempt, refuse, requireOwner } from "../../host/refusal";
import { template } from "../../host/system";
import {
  addInCreation,
  addTypedInCreation,
  GUIDED_STEPS,
  STEP_SORTS,
  type GuidedStep,
} from "../../services/character/creation";
import { askForAdmission } from "../../services/band/admission";
import { addWaitingPaths } from "../../services/character/archetypes";
import { paysForLevels } from "../../services/character/ledger";
import { appActions } from "../shared/actions";
import { BaseActorSheet, type FirstRenderOptions, type RenderOptions } from "../shared/base-sheets";
import { confirmDeletion } from "../shared/deletion";
import { openingOptions, showSheet } from "../shared/detached";
import { save } from "../shared/saves";
import { addTyped } from "../shared/typed-entries";
import { chooseArchetype } from "./archetype-picker";
import { creationContext } from "./creation-context";
import { receiveItem } from "./drops";

type CreationWindowContext = foundry.applications.sheets.ActorSheetV2.RenderContext;

const requireChosen = ({ system }: Actor): ChosenModel =>
  system instanceof ChosenModel ? system : refuse("chosenOnly");

const confirmRemoval = (item: Item): Promise<boolean> => confirmDeletion(item.name, () => item.delete());

/** Guided creation. It writes straight to the actor, so it can be closed at any step. */
class CreationWindow extends BaseActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-creation"],
    position: { width: 820, height: 640 },
    sheetConfig: false,
    actions: appActions<CreationWindow>({
      go: (app, { step }) => app.go(step),
      add: (app, { sort, entry }) => app.add(sort, entry),
      open: ({ document }, { itemId = "" }) => showSheet(document.items.get(itemId)),
      remove: ({ document }, { itemId = "" }) => confirmRemoval(document.items.get(itemId) ?? refuse("noItem")),
      archetype: ({ document }, { key = "" }) => chooseArchetype(document, key),
      addPaths: ({ document }) => addWaitingPaths(document),
      finish: async (app) => {
        if (!game.user.isGM && !app.document.pack && !app.document.isToken) await askForAdmission(app.document);
        await app.close();
        await app.document.sheet?.render(true);
      },
    }),
  };

  static override PARTS = {
    steps: { template: template("character/creation-steps") },
    step: { template: template("character/creation-step"), scrollable: [""] },
    picker: { template: template("character/creation-picker"), scrollable: [""] },
    footer: { template: template("character/creation-footer") },
  };

  #drawnStep?: GuidedStep;

  override get title(): string {
    return t("Creation.title");
  }

  get step(): GuidedStep {
    return GUIDED_STEPS.find((step) => step === requireChosen(this.document).creationStep) ?? "origin";
  }

  /** Adds the entry that was picked, or else the one that was typed. */
  add(sortName?: string, picked?: string): void {
    const sort = STEP_SORTS[this.step].find((one) => one === sortName);
    if (sort && picked) void save(this, null, () => addInCreation(this.document, sort, picked));
    else if (sort) void attempt(() => this.#addTyped([sort]));
  }

  /** Leaves the step, once any name that is still in the box has been added. */
  async go(step?: string): Promise<void> {
    if (this.#box?.value.trim() && !(await this.#addTyped())) return;
    await this.document.update({ system: { creationStep: step } });
  }

  get #box(): HTMLInputElement | null {
    return this.element.querySelector("[data-new]");
  }

  async #addTyped(sorts = STEP_SORTS[this.step]): Promise<boolean> {
    const box = this.#box;
    return !!box && addTyped(box, (text, choose) => addTypedInCreation(this.document, sorts, text, choose));
  }

  protected override async _prepareContext(options: FirstRenderOptions): Promise<CreationWindowContext> {
    const own = await creationContext(this.document, requireChosen(this.document), this.step);
    return Object.assign(await super._prepareContext(options), own);
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    const focused = content.querySelector(":focus");
    super._replaceHTML(result, content, options);
    if (this.#drawnStep !== this.step) for (const part of content.children) part.scrollTop = 0;
    this.#drawnStep = this.step;
    // Its menus change levels for nothing, so a player's window closes when the GM puts the character in play.
    if (paysForLevels(this.document)) void this.close();
    // A picked entry leaves the list, and would take the keyboard's place with it.
    if (focused && !focused.isConnected) {
      const successor =
        content.querySelector<HTMLElement>("[data-new]") ?? content.querySelector<HTMLElement>("[aria-current]");
      successor?.focus({ preventScroll: true });
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target as Element).matches("[data-new]")) return;
      event.preventDefault();
      if (!event.repeat && !event.isComposing) void attempt(() => this.#addTyped());
    });
  }

  protected override _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    return receiveItem(this.document, item, event, () => super._onDropItem(event, item));
  }
}

export async function openCreation(actor: Actor): Promise<void> {
  requireOwner(actor);
  requireChosen(actor);
  if (paysForLevels(actor)) refuse("alreadyInPlay");
  const open = Object.values(actor.apps).find((app) => app instanceof CreationWindow);
  await (open ?? new CreationWindow({ document: actor })).render(open ? { force: true } : openingOptions());
}
