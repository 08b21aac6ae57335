// The ways into the chronicle, its recap card, and the guards on its journal entry.
import { storedAnnals } from "../../data/chronicle/annals";
import { CHRONICLE_ID, holdsOwnWords } from "../../data/chronicle/journal";
import { onHistoryChange } from "../../data/history/journal";
import { RecapCardModel } from "../../data/message/chronicle";
import { counted, t } from "../../host/i18n";
import { attempt } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import { keepTypedWords } from "../../services/chronicle/own-words";
import { storedChapters } from "../../services/chronicle/reading";
import { registerCard } from "../shared/cards";
import { addSidebarButton } from "../shared/core-ui";
import { confirmThen } from "../shared/form-dialog";
import { openChronicle, shownChronicle } from "./window";

/** A step's tale and its writes arrive one after another, and are drawn together. */
const REDRAW_MS = 30;

/** A recap shows so many entries, and any death. It folds the rest away. */
const RECAP_ENTRIES = 4;

/** The chronicle's journal entry names this sheet, so that a click on it or on a link to it opens the window. */
class ChronicleSheet extends foundry.applications.api.DocumentSheetV2<JournalEntry> {
  override async render(...options: unknown[]): Promise<this> {
    const { pageId = "" } = Object.assign({}, ...options);
    await openChronicle(null, pageId);
    return this;
  }
}

function askBeforeDeleting(journal: JournalEntry, options: object): boolean {
  if (journal.id !== CHRONICLE_ID || "clanCroweAsked" in options || !holdsOwnWords()) return true;
  const asked: object = { clanCroweAsked: true };
  void confirmThen(t("Chronicle.deleteTitle"), t("Chronicle.deleteQuestion"), () => journal.delete(asked));
  return false;
}

/** The system's own redraws also set `drawn`. */
function keepWhatWasTyped(page: JournalEntryPage, changes: object): void {
  const { getProperty } = foundry.utils;
  const html = getProperty(changes, "text.content");
  const drawn = page.parent?.id === CHRONICLE_ID ? page.getFlag(SYSTEM_ID, "drawn") : undefined;
  const isByHand = drawn && (getProperty(changes, `flags.${SYSTEM_ID}.drawn`) ?? drawn) === drawn;
  if (isByHand && typeof html === "string") void attempt(() => keepTypedWords(page, html));
}

/** The sheets that show deeds are drawn again only when the facts have changed. */
function keepChronicleWindowsCurrent(): void {
  let drawn: unknown;
  const redrawWindow = (): void => void shownChronicle()?.render();
  const redraw = foundry.utils.debounce(() => {
    const showing = [...foundry.applications.instances.values()].filter(({ element }) =>
      element?.querySelector(".cc-deeds"),
    );
    if ((!showing.length && !shownChronicle()) || drawn === storedAnnals()) return;
    drawn = storedAnnals();
    for (const app of showing) void app.render();
    redrawWindow();
  }, REDRAW_MS);
  onHistoryChange(redraw);
  for (const hook of ["updateJournalEntry", "deleteJournalEntry", "deleteCombat"] as const)
    Hooks.on(hook, redrawWindow);
}

export function registerChronicleApps(): void {
  const sheet = { label: "CROWE.Chronicle.title", makeDefault: false, canBeDefault: false, canConfigure: false };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(JournalEntry, SYSTEM_ID, ChronicleSheet, sheet);
  registerCard(RecapCardModel, {
    template: "chronicle/recap-card",
    context({ title, entries }) {
      const rest = entries.slice(RECAP_ENTRIES).filter(({ kind }) => kind !== "death");
      const shown = entries.filter((entry) => !rest.includes(entry));
      return { title, entries: shown, rest, more: counted("Chronicle.recapMore", rest.length) };
    },
    line: ({ title, entries }) => [`${t("Chronicle.recap")}: ${title}.`, ...entries.map(({ text }) => text)].join(" "),
    actions: { chronicle: ({ evening }) => openChronicle(null, evening) },
  });
  Hooks.on("renderJournalDirectory", (_app, html) => {
    addSidebarButton(html, "chronicle", "fa-feather-pointed", () => openChronicle())?.append(t("Chronicle.read"));
  });
  Hooks.on("preDeleteJournalEntry", askBeforeDeleting);
  Hooks.on("preUpdateJournalEntryPage", keepWhatWasTyped);
  keepChronicleWindowsCurrent();
  // A long campaign's facts are read once the game has loaded, so that no sheet or window has to wait for them.
  Hooks.once("ready", () => void setTimeout(storedChapters));
}
