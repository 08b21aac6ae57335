import { BUILDS, WORLD_COLLECTIONS } from "../common/constants.mjs";
import { registerCoreSheets } from "./applications/core-sheets.mjs";
import { Collection } from "./collection.mjs";
import { MODE_KEY, MODES } from "./documents/chat-message.mjs";
import {
  Actors,
  ChatMessages,
  CombatEncounters,
  Items,
  Scenes,
  Users,
  WorldCollection,
} from "./documents/collections.mjs";
import { CompendiumCollection } from "./documents/compendium.mjs";
import { Hooks } from "./hooks.mjs";
import { Localization } from "./i18n.mjs";
import { ClientSettings, GameTime } from "./settings.mjs";
import { GENERATION, strict } from "./strictness.mjs";
import { Canvas } from "./ui/canvas.mjs";
import { renderInterface } from "./ui/interface.mjs";
import { ClientKeybindings } from "./ui/keybindings.mjs";
import { applyTheme, SettingsConfig } from "./ui/settings-tab.mjs";
import { ToursCollection } from "./ui/tours.mjs";

const COLLECTION_CLASSES = {
  Actor: Actors,
  Item: Items,
  User: Users,
  Scene: Scenes,
  Combat: CombatEncounters,
  ChatMessage: ChatMessages,
};

/** @type {(userId: string) => any} `game` as it is before the world has arrived. */
/** Plain HTTP has no clipboard API, which leaves the browser's older command. */
async function copyPlainText(text) {
  const write = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", write, { once: true });
  document.execCommand("copy");
}

export function createGame(userId) {
  return strict("game", {
    userId,
    view: "game",
    ready: false,
    paused: false,
    _documentsReady: false,
    dice3d: undefined,
    version: `${GENERATION}.${BUILDS[GENERATION]}`,
    release: strict("game.release", {
      generation: GENERATION,
      build: BUILDS[GENERATION],
      version: `${GENERATION}.${BUILDS[GENERATION]}`,
    }),
    modules: new Collection(),
    collections: new Collection(),
    packs: new Collection(),
    tours: new ToursCollection(),
    i18n: new Localization(),
    settings: new ClientSettings(),
    clipboard: strict("game.clipboard", { copyPlainText }),
    keybindings: new ClientKeybindings(),
    get user() {
      return this.users?.get(userId) ?? null;
    },
    get combat() {
      return this.combats?.viewed ?? null;
    },
  });
}

function registerCoreSettings() {
  const showMode = (mode) => Object.assign(document.getElementById("roll-mode") ?? {}, { value: mode });
  const showTheme = ({ colorScheme }) => applyTheme(colorScheme.applications || "dark");
  game.settings.register("core", MODE_KEY, { type: String, default: MODES[0], onChange: showMode });
  game.settings.register("core", "diceConfiguration", { type: Object, default: {} });
  game.settings.register("core", "uiConfig", {
    type: Object,
    default: { colorScheme: { applications: "", interface: "" } },
    onChange: showTheme,
  });
  game.settings.sheet = new SettingsConfig();
  game.time = new GameTime(game.settings);
}

function localizeTypes() {
  for (const [kind, types] of Object.entries(game.system.documentTypes)) {
    for (const type of Object.keys(types)) CONFIG[kind].typeLabels[type] ??= `TYPES.${kind}.${type}`;
    for (const model of Object.values(CONFIG[kind].dataModels)) Localization.localizeDataModel(model);
  }
}

function loadDocuments({ documents, packs, activeUsers }) {
  for (const pack of packs) game.packs.set(pack.metadata.id, new CompendiumCollection(pack));
  for (const [kind, name] of Object.entries(WORLD_COLLECTIONS)) {
    const collection = new (COLLECTION_CLASSES[kind] ?? WorldCollection)(kind);
    for (const source of documents[kind]) collection._build(source);
    game.collections.set(kind, collection);
    if (kind !== "Setting") game[name] = collection;
  }
  for (const id of activeUsers) game.users.get(id).active = true;
  game._documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
  // So that deleted documents can be freed.
  delete game.data.documents;
}

/** @type {(data: any) => Promise<void>} Loads the system and the world, up to but not including `ready`. */
export async function setUpGame(data) {
  const { manifest, world } = data;
  Object.assign(game, {
    data,
    world: strict("game.world", world),
    system: { documentTypes: {}, flags: {}, ...manifest },
  });
  const board = new Canvas();
  // Its private fields cannot be reached through the proxy.
  globalThis.canvas = strict(
    "canvas",
    Object.assign(board, { draw: board.draw.bind(board), pan: board.pan.bind(board) }),
  );
  document.body.append(ui.notifications.element);
  registerCoreSettings();
  registerCoreSheets();
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ `/systems/${manifest.id}/${path}`);
  Hooks.callAll("init");
  await game.i18n.initialize();
  localizeTypes();
  Hooks.callAll("i18nInit");
  loadDocuments(data);
  Hooks.callAll("setup");
  game.keybindings.initialize();
  await renderInterface();
}
