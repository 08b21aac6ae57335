import { itemTypesWhere } from "../data/models";
import { SYSTEM_ID } from "../host/system";
import { registerAskCard } from "./ask/card";
import { registerBandApps } from "./band/register";
import { registerAttackKey } from "./battle/attack-key";
import { GmTools } from "./battle/gm-tools";
import { registerBattleApps } from "./battle/register";
import { CroweActorSheet } from "./character/actor-sheet";
import { registerAdmissionCard } from "./character/admission";
import { ChosenSheet } from "./character/chosen-sheet";
import { keepMovesLive } from "./character/live-moves";
import { registerHudPanel } from "./character/token-hud";
import { registerChronicleApps } from "./chronicle/register";
import { extendCoreUi } from "./core-buttons";
import { registerCraftingApps } from "./crafting/register";
import { registerDowntimeApps } from "./downtime/register";
import { registerEncounterApps } from "./encounters/register";
import { registerExchangeCard } from "./exchange/exchange-card";
import { registerWoundCard } from "./health/wound-card";
import { keepHistoryWindowCurrent } from "./history/window";
import { registerItemCard } from "./item/item-card";
import { CroweItemSheet } from "./item/item-sheet";
import { supportModules } from "./modules";
import { registerMoveApps } from "./moves/register";
import { registerCharacterApps } from "./onboarding/register";
import { SelfCheckWindow } from "./onboarding/self-check/window";
import { keepOffersLive } from "./passion/offers";
import { registerCheckCard } from "./rolls/check-card";
import { registerGroupCard } from "./rolls/group-card";
import { registerPhysicalDice } from "./rolls/physical-dice";
import { redrawOpenedCards } from "./secrets/cards";
import { registerSecretsWindow } from "./secrets/window";
import { registerHandlebars } from "./shared/handlebars";
import { keepCardsLive } from "./shared/live-cards";
import { registerMenu } from "./shared/menus";
import { registerStatBlocks } from "./stat-blocks/paste-dialog";
import { registerStoryCard } from "./story/card";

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
  registerEncounterApps();
  registerMoveApps();
  keepMovesLive();
  registerGroupCard();
  registerStoryCard();
  registerItemCard();
  registerAskCard();
  registerAdmissionCard();
  keepCardsLive();
  keepOffersLive();
  keepHistoryWindowCurrent();
  registerMenu("gmTools", "Tools", "fa-crow", GmTools);
  registerMenu("selfCheck", "SelfCheck", "fa-stethoscope", SelfCheckWindow);
  extendCoreUi();
  registerHudPanel();
  registerAttackKey();
  registerPhysicalDice();
  registerCraftingApps();
  registerDowntimeApps();
  registerBandApps();
  registerChronicleApps();
  registerCharacterApps();
  registerStatBlocks();
  registerSecretsWindow();
  redrawOpenedCards();
  supportModules();
}
