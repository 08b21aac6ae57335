// Keeps the chronicle's journal and cards in step with its facts, between requests.
import { storedAnnals } from "../../data/chronicle/annals";
import { CHRONICLE_ID, chronicleJournal } from "../../data/chronicle/journal";
import { HISTORY_ID } from "../../data/history/journal";
import { setting } from "../../data/settings";
import { persist, type Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { attempt } from "../../host/refusal";
import type { Tale } from "../../rules/chronicle/facts";
import { newestFormat } from "../migration/migrations";
import { deathCardWrites } from "./death";
import { pageWrites } from "./pages";
import { pastWrites } from "./past";
import { storeTales } from "./scribe";
import { unmaskingWrites } from "./unmasking";

function chronicleWrites(): Write[] {
  const unmasking = unmaskingWrites();
  return unmasking.length ? unmasking : pageWrites();
}

export const redrawChronicle = (): void => addChore("chronicle", chronicleWrites);

function onNewTale(): void {
  addChore("deaths", deathCardWrites);
  redrawChronicle();
}

/** An older world's cards are read once they are in today's format, and before any new step is told. */
function beginFromPast(): void {
  if (setting("dataFormat") === newestFormat()) addChore("past", pastWrites);
}

/** Deleting the history ends every undo. While the chronicle's journal is there, its facts are stored again. */
function keepTalesOfDeletedHistory(): void {
  let tales: Tale[] = [];
  Hooks.on("preDeleteJournalEntry", ({ id }) => void (id === HISTORY_ID && (tales = storedAnnals().tales)));
  Hooks.on("deleteJournalEntry", ({ id }) => {
    const kept = id === HISTORY_ID ? tales : [];
    if (id === HISTORY_ID) tales = [];
    if (kept.length && chronicleJournal())
      void attempt(() => persist(() => storeTales(kept, foundry.utils.randomID())));
  });
}

export function keepChronicleCurrent(): void {
  keepTalesOfDeletedHistory();
  Hooks.on("createJournalEntry", ({ id }) => void (id === HISTORY_ID && onNewTale()));
  Hooks.on("createJournalEntryPage", ({ parent }) => void (parent?.id === HISTORY_ID && onNewTale()));
  Hooks.on("updateJournalEntry", ({ id }) => void (id === CHRONICLE_ID && redrawChronicle()));
  Hooks.on("deleteCombat", redrawChronicle);
  for (const hook of ["updateToken", "updateCombatant"] as const)
    Hooks.on(hook, (_document: unknown, changes: object) => void ("hidden" in changes && redrawChronicle()));
  Hooks.on("updateSetting", ({ key }) => void (key.endsWith(".dataFormat") && beginFromPast()));
  beginFromPast();
  redrawChronicle();
}
