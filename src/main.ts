import { registerItemCard } from "./apps/cards/item-card";
import { registerCraftingApps } from "./apps/crafting/register";
import { registerHandlebars } from "./apps/handlebars";
import { registerModels } from "./data/models";
import { registerSettings } from "./data/settings";
import { CroweMessage } from "./documents/chat-message";
import { startRelay } from "./host/relay";

Hooks.once("init", () => {
  CONFIG.ChatMessage.documentClass = CroweMessage;
  registerModels();
  registerSettings();
  registerItemCard();
  registerCraftingApps();
  void registerHandlebars();
});

Hooks.once("ready", () => void startRelay());
