import { setFaceReader } from "../combat/dice";
import { SYSTEM_ID } from "../host/system";
import { registerCheckCard } from "./cards/check-card";
import { registerExchangeCard } from "./cards/exchange-card";
import { registerGroupCard } from "./cards/group-card";
import { registerItemCard } from "./cards/item-card";
import { keepCardsLive } from "./cards/live-cards";
import { registerCharacterApps } from "./characters/register";
import { extendCoreUi } from "./core-ui";
import { registerCraftingApps } from "./crafting/register";
import { askForFaces } from "./dialogs/roll-dialogs";
import { GmTools } from "./gm-tools";
import { registerHandlebars } from "./handlebars";
import { registerMenu } from "./menus";
import { SelfCheckWindow } from "./self-check-window";
import { CroweActorSheet } from "./sheets/actor-sheet";
import { ChosenSheet } from "./sheets/chosen-sheet";
import { CroweItemSheet } from "./sheets/item-sheet";

function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const options = { makeDefault: true, label: "CROWE.Sheet.label" };
  Actors.registerSheet(SYSTEM_ID, ChosenSheet, { ...options, types: ["chosen"] });
  Actors.registerSheet(SYSTEM_ID, CroweActorSheet, { ...options, types: ["npc"] });
  Items.registerSheet(SYSTEM_ID, CroweItemSheet, {
    ...options,
    types: ["weapon", "armour", "gear", "skill", "ability", "passion", "gift", "fault"],
  });
}

export function registerApps(): void {
  void registerHandlebars();
  registerSheets();
  registerCheckCard();
  registerExchangeCard();
  registerGroupCard();
  registerItemCard();
  keepCardsLive();
  registerMenu("gmTools", "Tools", "fa-crow", GmTools);
  registerMenu("selfCheck", "SelfCheck", "fa-stethoscope", SelfCheckWindow);
  extendCoreUi();
  setFaceReader(askForFaces);
  registerCraftingApps();
  registerCharacterApps();
}
