import { ApplicationV2, instances } from "./applications/application.mjs";
import { coreSheets } from "./applications/core-sheets.mjs";
import { DialogV2 } from "./applications/dialog.mjs";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/document-sheet.mjs";
import { DragDrop } from "./applications/drag-drop.mjs";
import { FormDataExtended, HTMLProseMirrorElement } from "./applications/forms.mjs";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.mjs";
import { FilePicker } from "./applications/file-picker.mjs";
import { DocumentSheetConfig } from "./applications/sheet-config.mjs";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates.mjs";
import { HTMLEnrichedContentElement, TextEditor } from "./applications/text-editor.mjs";
import { CalendarData, SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG } from "./calendar.mjs";
import { CONST, createConfig } from "./config.mjs";
import * as containerFields from "./data/container-fields.mjs";
import { DataModel, TypeDataModel } from "./data/data-model.mjs";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.mjs";
import * as valueFields from "./data/value-fields.mjs";
import { MersenneTwister, Roll, terms } from "./dice.mjs";
import { ActiveEffect } from "./documents/active-effect.mjs";
import * as actor from "./documents/actor.mjs";
import { ChatMessage } from "./documents/chat-message.mjs";
import * as collections from "./documents/collections.mjs";
import * as combat from "./documents/combat.mjs";
import { TokenDocument } from "./documents/combat-token.mjs";
import { CompendiumCollection } from "./documents/compendium.mjs";
import * as content from "./documents/content.mjs";
import { Document } from "./documents/document.mjs";
import * as scene from "./documents/scene.mjs";
import { Setting, User } from "./documents/user.mjs";
import { Hooks } from "./hooks.mjs";
import { Localization } from "./i18n.mjs";
import { IS_V14, strict, strictTree } from "./strictness.mjs";
import { ChatLog, ChatPopout } from "./ui/chat.mjs";
import { CombatTracker } from "./ui/combat-tracker.mjs";
import { ActorDirectory, Compendium } from "./ui/directories.mjs";
import { Notifications } from "./ui/notifications.mjs";
import { PIXI, PreciseText } from "./ui/pixi.mjs";
import { TokenHUD } from "./ui/token-hud.mjs";
import { Token } from "./ui/token.mjs";
import { Tour } from "./ui/tours.mjs";
import { utils } from "./utils.mjs";

/** Defines the globals that Foundry has and has not deprecated, except `game` and `canvas`. */
export function defineGlobals() {
  const documents = {
    ...actor,
    ...combat,
    ...content,
    ...scene,
    TokenDocument,
    ActiveEffect,
    ChatMessage,
    Setting,
    User,
  };
  if (!IS_V14) delete documents.Level;
  const { DataModelValidationError, ...fields } = { ...valueFields, ...containerFields };
  const foundry = strictTree("foundry", {
    abstract: { DataModel, TypeDataModel, Document },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig, FilePicker },
      elements: { HTMLProseMirrorElement, HTMLEnrichedContentElement },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      hud: { TokenHUD },
      sheets: { ActorSheetV2, ItemSheetV2, ...coreSheets },
      sidebar: { apps: { ChatPopout, Compendium }, tabs: { ActorDirectory, ChatLog, CombatTracker } },
      ui: { Notifications },
      ux: { DragDrop, FormDataExtended, TextEditor },
    },
    canvas: { containers: { PreciseText }, placeables: { Token } },
    data: {
      CalendarData,
      SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG,
      fields,
      validation: { DataModelValidationError },
      ...(IS_V14 && { operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { MersenneTwister, Roll, terms: { ...terms } },
    documents: { ...documents, collections: { ...collections, CompendiumCollection } },
    helpers: { Hooks, Localization },
    nue: { Tour },
    utils,
  });
  foundry.CONST = CONST;
  const { fromUuid, fromUuidSync, getDocumentClass } = utils;
  Object.assign(globalThis, documents, { foundry, PIXI, CONST, Hooks, Roll, fromUuid, fromUuidSync, getDocumentClass });
  Object.assign(globalThis, {
    CONFIG: createConfig(Object.values(documents)),
    ui: strict("ui", { notifications: new Notifications() }),
  });
  if (IS_V14) Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  customElements.define("prose-mirror", HTMLProseMirrorElement);
  customElements.define("enriched-content", HTMLEnrichedContentElement);
}
