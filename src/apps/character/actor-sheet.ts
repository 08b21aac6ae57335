import { appearanceOf } from "../../data/actor/appearance";
import { attempt, refuse } from "../../host/refusal";
import { template } from "../../host/system";
import { forgetPlaces } from "../health/box-places";
import { appActions } from "../shared/actions";
import { BaseActorSheet, type FirstRenderOptions } from "../shared/base-sheets";
import { clearOfChat } from "../shared/placement";
import { save } from "../shared/saves";
import { ACTOR_ACTIONS } from "./actor-actions";
import { actorView } from "./actor-view";
import { receiveItem } from "./drops";
import { toggleImmunity } from "./immunities";
import { addFromBox, addFromBoxes, createFromPlus } from "./new-entries";

import ApplicationV2 = foundry.applications.api.ApplicationV2;
import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

export type Parts = Record<string, HandlebarsApplicationMixin.HandlebarsTemplatePart>;
export type Tabs = Record<string, ApplicationV2.TabsConfiguration>;
export type ActorContext = foundry.applications.sheets.ActorSheetV2.RenderContext;

export const scrolling = (path: string): Parts[string] => ({ template: template(path), scrollable: [""] });

export const tabsOf = (...ids: string[]): Tabs => ({
  primary: { tabs: ids.map((id) => ({ id })), initial: "main", labelPrefix: "CROWE.Tab" },
});

/** The parts that stay on show whichever tab is open. */
export const FRAME_PARTS: Parts = {
  header: { template: template("character/header") },
  side: scrolling("character/side"),
  wounds: { template: template("health/wounds") },
  tabs: { template: template("shared/tabs") },
};

/** An NPC's sheet, and the base of a Chosen's. */
export class CroweActorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-actor"],
    position: clearOfChat(920, 700),
    actions: appActions<CroweActorSheet>({
      ...ACTOR_ACTIONS,
      toggleMode: (sheet) => sheet.toggleMode(),
      unfold: (sheet, { itemId }) => sheet.toggleRow(itemId ?? refuse("noItem")),
      immunity: (sheet, { condition = "" }) => save(sheet, null, () => toggleImmunity(sheet.document, condition)),
      createItem: ({ document, element }, { type }) => createFromPlus(document, element, type),
    }),
  };

  static override PARTS: Parts = {
    ...FRAME_PARTS,
    main: scrolling("character/npc-main"),
    effects: scrolling("character/effects-tab"),
    nature: scrolling("character/nature-tab"),
  };

  static override TABS: Tabs = tabsOf("main", "effects", "nature");

  #isEditing = false;
  readonly #unfolded = new Set<string>();

  /** Whether the sheet is in edit mode. Someone who may not change the actor always sees play mode. */
  get isEditing(): boolean {
    return this.#isEditing && this.isEditable;
  }

  /** Whether the sheet opens in play mode. An NPC is taken to be written once it has an Item. */
  protected get isReadyForPlay(): boolean {
    return this.document.items.size > 0;
  }

  /** Someone with Limited rights sees only what the token shows, so the title must not give the actor's name away. */
  override get title(): string {
    return this.document.limited ? appearanceOf(this.document).name : super.title;
  }

  async toggleMode(): Promise<void> {
    if (this.isEditing && !(await addFromBoxes(this.document, this.element))) return;
    this.#isEditing = !this.#isEditing;
    await this.render();
  }

  /** Shows or hides the description under an Item's row. */
  async toggleRow(itemId: string): Promise<void> {
    if (!this.#unfolded.delete(itemId)) this.#unfolded.add(itemId);
    await this.render();
  }

  protected override _configureRenderParts(options: HandlebarsApplicationMixin.RenderOptions): Parts {
    return this.document.limited
      ? { header: { template: template("character/limited") } }
      : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: FirstRenderOptions): Promise<ActorContext> {
    const actor = this.document;
    if (options.isFirstRender) {
      this.#isEditing = !this.isReadyForPlay;
      forgetPlaces(actor);
    }
    const context = Object.assign(await super._prepareContext(options), { appearance: appearanceOf(actor) });
    if (actor.limited) return context;
    return Object.assign(context, await actorView(actor, { isEditing: this.isEditing, unfolded: this.#unfolded }));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      const box = event.target as HTMLInputElement;
      if (event.key !== "Enter" || event.isComposing || !box.dataset.adds) return;
      event.preventDefault();
      if (box.value.trim()) void attempt(() => addFromBox(this.document, box));
    });
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { trait, key, holder = "", move } = (event.currentTarget as HTMLElement).dataset;
    if (!trait && !move && key !== "unarmed") return super._onDragStart(event);
    const data = move
      ? { type: "clanCrowe.move", uuid: this.document.items.get(holder)?.uuid, move }
      : { type: trait ? "clanCrowe.trait" : "clanCrowe.unarmed", uuid: this.document.uuid, trait };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  /** Anyone may hand something over. Foundry's own handling still refuses every other drop by someone who is no owner. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.document.pack;
  }

  protected override _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    return receiveItem(this.document, item, event, () => super._onDropItem(event, item));
  }
}
