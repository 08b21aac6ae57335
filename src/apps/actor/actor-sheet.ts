import { appearanceOf } from "../../data/actor/appearance";
import { attributesOf } from "../../data/actor/traits";
import { STANDING_DEFENSES } from "../../data/settings";
import { changesOf } from "../../host/generation";
import { labelled, signed } from "../../host/i18n";
import { template } from "../../host/system";
import { appActions } from "../shared/actions";
import { effectKeys } from "./record-dialogs";
import { enrich } from "../shared/forms";
import { ACTOR_ACTIONS } from "./actor-actions";
import { BaseActorSheet } from "../shared/base-sheets";
import type { FirstRenderOptions } from "../shared/base-sheets";
import { receiveItem } from "./drops";
import { healthView } from "../health/health-view";
import { itemLists } from "./item-lists";

import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

export type Parts = Record<string, HandlebarsApplicationMixin.HandlebarsTemplatePart>;
export type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

function effectViews(actor: Actor): object[] {
  const traits = effectKeys(actor);
  const describe = ({ key, value }: { key: string; value: unknown }): string =>
    `${traits[key] ?? key} ${Number(value) ? signed(Number(value)) : String(value)}`;
  return [...actor.allApplicableEffects()].map((effect) => ({
    uuid: effect.uuid,
    name: effect.name,
    img: effect.img,
    on: !effect.disabled,
    detail: changesOf(effect).map(describe).join(", "),
    // A status follows the wound boxes or a stance button, and is changed there.
    isStatus: effect.statuses.size > 0,
  }));
}

/** An NPC's sheet, and the base of a Chosen's. */
export class CroweActorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-actor"],
    position: { width: 700, height: 660 },
    actions: appActions<CroweActorSheet>(ACTOR_ACTIONS),
  };

  static override PARTS: Parts = {
    header: { template: template("actor/header") },
    wounds: { template: template("health/wounds") },
    main: { template: template("actor/npc") },
    notes: { template: template("actor/notes") },
  };

  /** Someone with Limited rights sees only what the token shows, so the title must not give the actor's name away. */
  override get title(): string {
    return this.document.limited ? appearanceOf(this.document).name : super.title;
  }

  protected override _configureRenderParts(options: HandlebarsApplicationMixin.RenderOptions): Parts {
    return this.document.limited
      ? { header: { template: template("actor/limited") } }
      : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: FirstRenderOptions): Promise<Context> {
    const actor = this.document;
    const context = Object.assign(await super._prepareContext(options), { appearance: appearanceOf(actor) });
    if (actor.limited) return context;
    return Object.assign(context, {
      actor,
      system: actor.system,
      isGM: game.user.isGM,
      attributes: attributesOf(actor),
      lists: itemLists(actor),
      health: healthView(actor),
      effects: effectViews(actor),
      standingDefenses: labelled("Standing", ["default", ...STANDING_DEFENSES]),
      notes: await enrich(actor.system.notes, actor),
    });
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { trait } = (event.currentTarget as HTMLElement).dataset;
    if (!trait) return super._onDragStart(event);
    event.dataTransfer?.setData(
      "text/plain",
      JSON.stringify({ type: "clanCrowe.trait", uuid: this.document.uuid, trait }),
    );
  }

  protected override _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    return receiveItem(this.document, item, () => super._onDropItem(event, item));
  }
}
