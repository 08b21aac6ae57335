import { packDocuments } from "../../services/character/catalogue";
import { WelcomeModel } from "../../data/message/welcome";
import { saveSetting, setting } from "../../data/settings";
import { gmIds } from "../../host/generation";
import { refuse } from "../../host/refusal";
import { registerCard } from "../shared/cards";
import { startAdventure } from "./adventure";
import { openImport } from "./import-window";
import { startTour } from "./tour";

/** Fixed, so that two tabs that start together still make one card. */
const CARD_ID = "ccWelcomeCard000";

async function openRules(): Promise<void> {
  const rules = (await packDocuments("rules")).find((one) => one instanceof JournalEntry) ?? refuse("noPack");
  await rules.sheet?.render(true);
}

export function registerWelcome(): void {
  registerCard(WelcomeModel, {
    template: "onboarding/welcome",
    context: () => ({}),
    line: () => game.system.title,
    actions: { adventure: startAdventure, tour: startTour, rules: openRules, import: openImport },
  });
}

/** Posts the welcome card, the first time that a GM opens the world. */
export async function greet(): Promise<void> {
  if (setting("welcomed") || game.users.activeGM?.id !== game.user.id) return;
  const card = { _id: CARD_ID, type: "welcome" as const, whisper: gmIds(), speaker: { alias: game.system.title } };
  try {
    if (!game.messages.has(CARD_ID)) await ChatMessage.create(card, { keepId: true });
  } catch (error) {
    if (!game.messages.has(CARD_ID)) throw error;
  }
  await saveSetting("welcomed", true);
}
