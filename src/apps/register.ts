import { setFaceReader } from "../services/rolls/dice";
import { itemTypesWhere } from "../data/models";
import { SYSTEM_ID } from "../host/system";
import { keepMovesLive } from "./character/live-moves";
import { extendCoreUi } from "./core-buttons";
import { registerCheckCard } from "./rolls/check-card";
import { registerWoundCard } from "./health/wound-card";
import { registerAttackKey } from "./exchange/attack-key";
import { registerHudPanel } from "./character/token-hud";
import { registerExchangeCard } from "./exchange/exchange-card";
import { registerGroupCard } from "./rolls/group-card";
import { registerItemCard } from "./item/item-card";
import { keepCardsLive } from "./shared/live-cards";
import { registerCharacterApps } from "./onboarding/register";
import { registerCraftingApps } from "./crafting/register";
import { registerDowntimeApps } from "./downtime/register";
import { askForFaces } from "./rolls/roll-dialogs";
import { registerBandApps } from "./band/register";
import { registerAskCard } from "./ask/card";
import { registerBattleApps } from "./battle/register";
import { registerMoveApps } from "./moves/register";
import { GmTools } from "./battle/gm-tools";
import { keepHistoryWindowCurrent } from "./history/window";
import { registerHandlebars } from "./shared/handlebars";
import { registerMenu } from "./shared/menus";
import { SelfCheckWindow } from "./onboarding/self-check/window";
import { CroweActorSheet } from "./character/actor-sheet";
import { ChosenSheet } from "./character/chosen-sheet";
import { CroweItemSheet } from "./item/item-sheet";

function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const options = { makeDefault: true, label: "CROWE.Sheet.label" };
  Actors.registerSheet(SYSTEM_ID, ChosenSheet, { ...options, types: ["chosen"] });
  Actors.registerSheet(SYSTEM_ID, CroweActorSheet, { ...options, types: ["npc"] });
  Items.registerSheet(SYSTEM_ID, CroweItemSheet, {
    ...options,
    types: itemTypesWhere(({ fields }) => !!fields),
  });
}

export function registerApps(): void {
  void registerHandlebars();
  registerSheets();
  registerCheckCard();
  registerWoundCard();
  registerExchangeCard();
  registerBattleApps();
  registerMoveApps();
  keepMovesLive();
  registerGroupCard();
  registerItemCard();
  registerAskCard();
  keepCardsLive();
  keepHistoryWindowCurrent();
  registerMenu("gmTools", "Tools", "fa-crow", GmTools);
  registerMenu("selfCheck", "SelfCheck", "fa-stethoscope", SelfCheckWindow);
  extendCoreUi();
  registerHudPanel();
  registerAttackKey();
  setFaceReader(askForFaces);
  registerCraftingApps();
  registerDowntimeApps();
  registerBandApps();
  registerCharacterApps();
}
