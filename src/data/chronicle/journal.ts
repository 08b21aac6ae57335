// The chronicle's journal entry. Its pages are only drawn from the facts, and its flags hold people's own words.
import { SYSTEM_ID } from "../../host/system";

export const CHRONICLE_ID = "clanCroweChronic";

/** What the GM has made of an entry or an evening. A blank title or text leaves the system's own. */
export interface Edit {
  title: string;
  text: string;
  isStruck: boolean;
}

/** Someone's own words, after an entry, or with `entry` blank at the end of an evening. */
export interface Remark {
  evening: string;
  entry: string;
  userId: string;
  /** The user's name at the time. */
  author: string;
  text: string;
  order: number;
}

declare global {
  interface CroweJournalFlags {
    /** By the id of an entry or an evening. */
    edits: Record<string, Partial<Edit>>;
    remarks: Record<string, Remark>;
  }

  interface FlagConfig {
    JournalEntry: { "clan-crowe": CroweJournalFlags };
  }
}

export const chronicleJournal = (): JournalEntry | undefined => game.journal.get(CHRONICLE_ID);

export const storedEdits = (): Record<string, Partial<Edit>> => chronicleJournal()?.getFlag(SYSTEM_ID, "edits") ?? {};

export const storedRemarks = (): Record<string, Remark> => chronicleJournal()?.getFlag(SYSTEM_ID, "remarks") ?? {};

/** Whether deleting the journal would lose anything that the system cannot write again. */
export const holdsOwnWords = (): boolean =>
  Object.keys(storedRemarks()).length > 0 ||
  Object.values(storedEdits()).some(({ title, text, isStruck }) => title || text || isStruck) ||
  !!chronicleJournal()?.pages.some((page) => !page.getFlag(SYSTEM_ID, "drawn"));
