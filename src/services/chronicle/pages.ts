// Draws the chronicle into its journal entry, a page for each evening. The pages hold only what every player may read.
import { storedAnnals } from "../../data/chronicle/annals";
import { CHRONICLE_ID, chronicleJournal, storedEdits, storedRemarks, type Remark } from "../../data/chronicle/journal";
import type { Write } from "../../host/commands/command";
import { t } from "../../host/i18n";
import { SYSTEM_ID } from "../../host/system";
import type { Chapter } from "../../rules/chronicle/entries";
import { paragraphsIn, readEvening, storedChapters, titleOf, type KeyedRemark, type ReadEvening } from "./reading";
import { isBeingFought } from "./tell-fights";

/** The name under which `apps/chronicle/` registers the sheet that opens the chronicle's window. */
export const CHRONICLE_SHEET = `${SYSTEM_ID}.ChronicleSheet`;

/** Foundry makes links and rolls of what it finds in one run of text, so each bracket is set apart. */
const asHtml = (text: string): string => foundry.utils.escapeHTML(text).replaceAll("[", "<span>[</span>");

const tagged = (tag: string, text: string): string => (text ? `<${tag}>${asHtml(text)}</${tag}>` : "");

const dateHtml = (date: string): string => (date ? `<p>${tagged("em", date)}</p>` : "");

const textHtml = (text: string): string =>
  paragraphsIn(text)
    .map((paragraph) => tagged("p", paragraph))
    .join("");

const remarksHtml = (remarks: KeyedRemark[]): string =>
  remarks.map(({ text, author }) => `<blockquote>${textHtml(text)}${tagged("p", `— ${author}`)}</blockquote>`).join("");

/** A battle is left out until it is over, so that its rounds cost no writes here. */
function eveningHtml({ played, entries, remarks }: ReadEvening): string {
  const sections = entries
    .filter((entry) => !entry.isBeingFought)
    .map(
      (entry) => tagged("h2", entry.title) + dateHtml(entry.date) + textHtml(entry.text) + remarksHtml(entry.remarks),
    );
  const body = sections.join("") + remarksHtml(remarks);
  return body && dateHtml(played) + body;
}

/** What a page shows besides its own facts: the masks of foes who have been named since, and people's own words. */
interface Overlay {
  names: string[];
  edits: ReturnType<typeof storedEdits>;
  remarks: [key: string, remark: Remark][];
}

/** Changes whenever the page of this evening would. It is short, and is stored on the page. */
function revisionOf(chapter: Chapter, { names, edits, remarks }: Overlay): string {
  const { evening, entries, number, revision } = chapter;
  const own = [evening, ...entries].flatMap(({ id }) => (edits[id] ? [id, edits[id]] : []));
  const said = remarks.filter(([, remark]) => remark.evening === evening.id);
  const named = names.filter((mask) => mask.startsWith(evening.id)).length;
  return JSON.stringify([number, revision, named, entries.length, entries.filter(isBeingFought).length, own, said]);
}

/** Tells one drawing of a page from another. Foundry tidies stored HTML, so the two cannot be compared. */
const checksumOf = (text: string): string =>
  [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)!) >>> 0, 7).toString(36);

/** Each evening's page as it was last worked out, so that an evening which has not changed is not told again. */
const drawnPages = new Map<
  string,
  { revision: string; page: (JournalEntryPage.CreateData & { _id: string }) | null; drawn: string }
>();

function drawingOf(chapter: Chapter, overlay: Overlay): NonNullable<ReturnType<typeof drawnPages.get>> {
  const [_id, revision] = [chapter.evening.id, revisionOf(chapter, overlay)];
  if (drawnPages.get(_id)?.revision !== revision) {
    const [name, content] = [titleOf(chapter), eveningHtml(readEvening(chapter))];
    const drawn = checksumOf(name + content);
    const page = {
      _id,
      name,
      type: "text" as const,
      sort: chapter.number,
      text: { content },
      flags: { [SYSTEM_ID]: { drawn } },
    };
    drawnPages.set(_id, { revision, drawn, page: content ? page : null });
  }
  return drawnPages.get(_id)!;
}

export const createJournal = (pages: JournalEntryPage.CreateData[] = []): Promise<unknown> =>
  JournalEntry.create(
    {
      _id: CHRONICLE_ID,
      name: t("Chronicle.journal"),
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
      flags: { core: { sheetClass: CHRONICLE_SHEET } },
      pages,
    },
    { keepId: true, keepEmbeddedIds: true },
  );

/** The writes that bring the journal up to date. A page of an evening that the history has lost is left as it is. */
export function pageWrites(): Write[] {
  const [annals, journal] = [storedAnnals(), chronicleJournal()];
  const names = annals.all("name").map(({ key }) => key);
  const overlay = { names, edits: storedEdits(), remarks: Object.entries(storedRemarks()) };
  const wanted = storedChapters().flatMap((chapter) => {
    const { page, drawn } = drawingOf(chapter, overlay);
    return page ? { page, drawn } : [];
  });
  const pagesOf = (some: typeof wanted): JournalEntryPage.CreateData[] => structuredClone(some.map(({ page }) => page));
  if (!journal) return wanted.length ? [() => createJournal(pagesOf(wanted))] : [];
  const missing = wanted.filter(({ page }) => !journal.pages.has(page._id));
  const stale = wanted.filter(
    ({ page, drawn }) => (journal.pages.get(page._id)?.getFlag(SYSTEM_ID, "drawn") ?? drawn) !== drawn,
  );
  const ids = new Set(wanted.map(({ page }) => page._id));
  const emptied = annals.evenings.flatMap(({ id }) => (journal.pages.has(id) && !ids.has(id) ? id : []));
  return [
    ...(missing.length
      ? [() => journal.createEmbeddedDocuments("JournalEntryPage", pagesOf(missing), { keepId: true })]
      : []),
    ...(stale.length ? [() => journal.updateEmbeddedDocuments("JournalEntryPage", pagesOf(stale))] : []),
    ...(emptied.length ? [() => journal.deleteEmbeddedDocuments("JournalEntryPage", emptied)] : []),
  ];
}
