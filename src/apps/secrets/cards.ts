// The log is drawn before a GM's client has its keys, and a step's figures can be sealed or opened after its card is drawn.
import { cardStateOf } from "../../data/history/card-state";
import { stepStoredOn, storedHistory } from "../../data/history/journal";
import { CheckModel } from "../../data/message/check";
import { ExchangeModel } from "../../data/message/exchange";
import { GroupModel } from "../../data/message/group";
import { StoryModel } from "../../data/message/story";
import { onKeysChange } from "../../host/secrets";
import { isDrawn } from "../shared/cards";
import { redrawCard } from "../shared/live-cards";

const MODELS_WITH_FIGURES = [ExchangeModel, CheckModel, GroupModel, StoryModel];

function refreshCard(card: ChatMessage | undefined): void {
  // An exchange reads its strikes from the history as it is prepared.
  if (card?.system instanceof ExchangeModel) card.reset();
  if (card && isDrawn(card)) void redrawCard(card);
}

/** An attack's card is posted ahead of its step, with only what the players may see, and is not written again. */
function refreshEarlyCard(page: JournalEntryPage): void {
  const step = stepStoredOn(page);
  const card = step?.sealed ? game.messages.get(step.card ?? "") : undefined;
  if (!card || cardStateOf(card)?.step !== page.id) return;
  if (game.user.isGM) refreshCard(card);
  else card.reset();
}

export function redrawOpenedCards(): void {
  Hooks.on("createJournalEntryPage", refreshEarlyCard);
  Hooks.on("createJournalEntry", ({ pages }) => pages.forEach(refreshEarlyCard));
  onKeysChange(() => {
    for (const card of game.messages) {
      if (MODELS_WITH_FIGURES.some((model) => card.system instanceof model)) refreshCard(card);
    }
  });
  const rewritten = new Set<string | null>();
  // Many pages are rewritten in one update, and the history is read once for them all.
  const refreshSoon = foundry.utils.debounce(() => {
    const cards = new Set([...rewritten].map((id) => game.messages.get(storedHistory().find(id)?.card ?? "")));
    rewritten.clear();
    cards.forEach(refreshCard);
  }, 0);
  Hooks.on("updateJournalEntryPage", ({ id }) => {
    rewritten.add(id);
    refreshSoon();
  });
}
