import { appearanceOf } from "../../data/actor/appearance";
import { isBand } from "../../data/actor/band";
import { attempt } from "../../host/refusal";
import { findActor, template } from "../../host/system";
import { requireBand } from "../../services/band/band";
import { addTypedToHoard } from "../../services/band/hoard";
import { joinBand } from "../../services/band/roster";
import { scrolling, type ActorContext, type Parts, type Tabs } from "../character/actor-sheet";
import { receiveItem } from "../character/drops";
import { openChronicle } from "../chronicle/window";
import { grantOnEnter, grantTyped, openDowntime } from "../downtime/window";
import { DAY_ACTIONS, passDaysOnEnter } from "../history/pass-days";
import { openHistory } from "../history/window";
import { appActions } from "../shared/actions";
import { BaseActorSheet, type FirstRenderOptions } from "../shared/base-sheets";
import { clearOfChat } from "../shared/placement";
import { addTyped } from "../shared/typed-entries";
import { BAND_ACTIONS } from "./band-actions";
import { bandView } from "./band-view";
import { DEATH_ACTIONS } from "./death-card";
import { fortunesView } from "./fortunes-view";

import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

/** A `data-*` value of the row or panel that something was dropped on. */
const droppedOn = ({ target }: DragEvent, key: string): string | null | undefined =>
  (target as Element).closest(`[data-${key}]`)?.getAttribute(`data-${key}`);

export class BandSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-band"],
    position: clearOfChat(920, 690),
    actions: appActions<BandSheet>({
      ...BAND_ACTIONS,
      ...DAY_ACTIONS,
      history: ({ document }) => openHistory(document),
      chronicle: (_sheet, { person }) => openChronicle(findActor(person) ?? undefined),
      ...DEATH_ACTIONS,
      grantDowntime: ({ document, element }) => grantTyped(document, element),
      openDowntime: ({ document }) => openDowntime(document),
      addToHoard: (sheet) => sheet.addTyped(),
    }),
  };

  static override PARTS: Parts = {
    header: { template: template("band/header") },
    tabs: { template: template("shared/tabs") },
    main: scrolling("band/main"),
    fortunes: scrolling("chronicle/fortunes"),
    notes: scrolling("character/notes-tab"),
  };

  static override TABS: Tabs = {
    primary: {
      tabs: [{ id: "main" }, { id: "fortunes" }, { id: "notes" }],
      initial: "main",
      labelPrefix: "CROWE.Band.Tab",
    },
  };

  async addTyped(): Promise<void> {
    const box = this.element.querySelector<HTMLInputElement>("[data-adds]");
    if (box) await attempt(() => addTyped(box, (text, choose) => addTypedToHoard(this.document, text, choose)));
  }

  protected override _configureRenderParts(options: HandlebarsApplicationMixin.RenderOptions): Parts {
    return this.document.limited
      ? { header: { template: template("character/limited") } }
      : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: FirstRenderOptions): Promise<ActorContext> {
    const band = this.document;
    const context = Object.assign(await super._prepareContext(options), { appearance: appearanceOf(band) });
    return band.limited || !isBand(band)
      ? context
      : Object.assign(context, await bandView(band), { fortunes: fortunesView(band) });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    grantOnEnter(this.document, this.element);
    passDaysOnEnter(this.element);
    this.element.addEventListener("keydown", (event) => {
      const box = event.target as HTMLInputElement;
      if (event.key !== "Enter" || event.isComposing || !box.dataset.adds) return;
      event.preventDefault();
      if (box.value.trim()) void this.addTyped();
    });
  }

  // Members only observe their band. What they may take or add is decided when it is dropped.
  protected override _canDragStart(): boolean {
    return true;
  }

  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const person = findActor((event.currentTarget as HTMLElement).dataset.person);
    if (!person) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify(person.toDragData()));
  }

  protected override async _onDropActor(event: DragEvent, actor: Actor): Promise<Actor | null> {
    const as = droppedOn(event, "rank") === "retainer" ? "retainer" : "member";
    return (await attempt(() => joinBand(requireBand(this.document), actor, { as }))) ? actor : null;
  }

  /** Dropped on someone's row it goes to them, and anywhere else to the hoard. */
  protected override _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    const person = findActor(droppedOn(event, "person"));
    if (person) return receiveItem(person, item, event);
    return receiveItem(this.document, item, event, () => super._onDropItem(event, item));
  }
}
