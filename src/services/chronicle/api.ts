// The chronicle for macros and buttons.
import { storedAnnals } from "../../data/chronicle/annals";
import { storedEdits, type Edit } from "../../data/chronicle/journal";
import { t } from "../../host/i18n";
import { refuse, requireCharacter, requireGM, requireOptions } from "../../host/refusal";
import { deedsOf } from "../../rules/chronicle/deeds";
import { pickKeys } from "../../rules/numbers";
import { bequeath, makeSuccessor } from "./death";
import { markdownFor } from "./export";
import { editEntry, endEvening, remark } from "./own-words";
import { chronicleEntryAt, readEvening, storedChapters, toldEntry } from "./reading";
import { unmask } from "./unmasking";
import { Voice } from "./voice";

/** The chronicle as Markdown, as this user may see it. `actor` keeps the entries about one character or band. */
function chronicle(options: { actor?: Actor } = {}): string {
  const { actor } = requireOptions(options);
  if (actor !== undefined && !(actor instanceof Actor)) refuse("noActor");
  return markdownFor({ knowsSecrets: game.user.isGM, actor: actor?.uuid ?? undefined });
}

/** What the chronicle has counted of a character. `woundsTaken` includes Scratches, and `artifacts` are those they made. */
function deeds(actor: Actor): { battles: number; felled: number; woundsTaken: number; artifacts: number } {
  const { annals, knows } = new Voice(storedAnnals(), game.user.isGM);
  const { battles, felled, woundsTaken, forged } = deedsOf(annals, requireCharacter(actor).uuid ?? "", knows);
  return { battles, felled: felled.length, woundsTaken, artifacts: forged.length };
}

/** GM only. Posts the latest evening that is over, or the first while that is still being played. Gives the card. */
export async function postRecap(): Promise<ChatMessage> {
  requireGM();
  const tonight = storedAnnals().eveningAt(Date.now());
  const told = storedChapters().filter(({ entries }) => entries.some(({ id }) => !storedEdits()[id]?.isStruck));
  const chapter = told.findLast(({ evening }) => evening.id !== tonight) ?? told.at(-1) ?? refuse("nothingToRecap");
  const { id: evening, title, entries } = readEvening(chapter);
  const system = { evening, title, entries: entries.map((entry) => pickKeys(entry, ["kind", "title", "text"])) };
  const card = await ChatMessage.create({ type: "recap", speaker: { alias: t("Chronicle.journal") }, system });
  return card ?? refuse("requestBlocked");
}

interface ListedEvening {
  id: string;
  title: string;
  entries: { id: string; kind: string; title: string; text: string }[];
}

/** The evenings and their entries, oldest first, as this user may see them. */
function chronicleEntries(): ListedEvening[] {
  return storedChapters().map((chapter) => {
    const { id, title, entries } = readEvening(chapter, { knowsSecrets: game.user.isGM });
    return { id, title, entries: entries.map((entry) => pickKeys(entry, ["id", "kind", "title", "text"])) };
  });
}

/** GM only. Tells the players who the unseen foes of this entry were. */
export async function nameUnseen(id: string): Promise<void> {
  requireGM();
  await unmask(toldEntry(chronicleEntryAt(id).entry, true).masks);
}

export const chronicleApi = {
  chronicle,
  chronicleEntries,
  deeds,
  postRecap,
  nameUnseen,
  bequeath,
  makeSuccessor,
  /** GM only. Whatever happens next begins a new evening. */
  endEvening: async (): Promise<void> => void (await endEvening()),
  /** GM only. Changes an entry, or the title of an evening. A blank title or text gives back the system's own. */
  editChronicle: async (id: string, edit: Partial<Edit>): Promise<void> =>
    void (await editEntry({ ...requireOptions(edit), id })),
  /** Adds this user's own words after an entry, or else to tonight's page. */
  async addToChronicle(text: string, options: { entry?: string } = {}): Promise<void> {
    const { entry } = requireOptions(options);
    await remark({ text, entry, evening: entry && chronicleEntryAt(entry).chapter.evening.id });
  },
};
