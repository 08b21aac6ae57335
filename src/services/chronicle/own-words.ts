// What people write in the chronicle. It is kept apart from the system's sentences, so no redraw can lose it.
import { storedAnnals } from "../../data/chronicle/annals";
import { chronicleJournal, storedEdits, storedRemarks, type Edit, type Remark } from "../../data/chronicle/journal";
import { isFiled } from "../../data/history/journal";
import type { Asker, Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { removal } from "../../host/generation";
import { paragraphsOf } from "../../host/html";
import { refuse } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import { nextOrder } from "../../rules/log";
import { matches } from "../../rules/plain-data";
import { createJournal } from "./pages";
import { storedChapters } from "./reading";
import { headingNow, storeTales } from "./scribe";

const MOST_CHARACTERS = 5000;
const REMARKS_PATH = `flags.${SYSTEM_ID}.remarks`;

function requireFewWords(typed: unknown): string {
  const text = typeof typed === "string" ? typed.trim() : refuse("needsWords", { field: "text" });
  return text.length > MOST_CHARACTERS ? refuse("tooManyWords", { count: text.length, max: MOST_CHARACTERS }) : text;
}

/** The journal is made first if it is missing. */
const journalWrites = (changes: object): Write[] => [
  chronicleJournal() ? () => chronicleJournal()!.update(changes) : () => createJournal(),
];

type Editing = Partial<Edit> & { id: string };

function checkedEdit({ id, title, text, isStruck }: Editing): Editing {
  const isThere = storedChapters().some(({ evening, entries }) => [evening, ...entries].some((one) => one.id === id));
  if (!isThere) refuse("noEntry");
  return {
    id,
    ...(title !== undefined && { title: requireFewWords(title) }),
    ...(text !== undefined && { text: requireFewWords(text) }),
    ...(isStruck !== undefined && { isStruck: !!isStruck }),
  };
}

/** GM only. Retitles, rewords, strikes out or restores the entry or the evening with this id. */
export const editEntry = defineCommand<Editing>("editChronicle", {
  subject: (editing) => JSON.stringify(editing),
  prepare: checkedEdit,
  followUp: ({ id, ...edit }) =>
    matches(storedEdits()[id] ?? {}, edit) ? [] : journalWrites({ [`flags.${SYSTEM_ID}.edits.${id}`]: edit }),
});

/** With no `key` the words are new. With no `evening` they are of tonight. A blank `text` deletes those of `key`. */
type Remarking = Partial<Pick<Remark, "evening" | "entry">> & { key?: string; text: string };

export const mayChange = ({ userId }: Remark, user: User = game.user): boolean => user.isGM || userId === user.id;

const remarkAt = (key: string): Remark | undefined =>
  Object.hasOwn(storedRemarks(), key) ? storedRemarks()[key] : undefined;

function remarkWrites({ key, evening: given, entry = "", text: typed }: Remarking, { id, user }: Asker): Write[] {
  const text = requireFewWords(typed);
  if (key) {
    const stored = remarkAt(key)?.text ?? (text && refuse("noEntry"));
    return stored === text
      ? []
      : journalWrites(text ? { [`${REMARKS_PATH}.${key}.text`]: text } : removal(REMARKS_PATH, key));
  }
  if (remarkAt(id)) return [];
  const evening = given || storedAnnals().eveningAt(Date.now());
  // An evening of nothing but talk has no step to begin it.
  if (!evening) return [() => storeTales([{ ...headingNow(id), facts: {} }], id)];
  if (!storedAnnals().evenings.some((one) => one.id === evening)) refuse("noEntry");
  const remark: Remark = {
    evening,
    entry: String(entry),
    userId: user.id ?? "",
    author: user.name,
    text,
    order: nextOrder(storedRemarks()),
  };
  return journalWrites({ [`${REMARKS_PATH}.${id}`]: remark });
}

/** Adds, changes or deletes someone's own words. */
export const remark = defineCommand<Remarking>("remarkInChronicle", {
  subject: (remarking) => JSON.stringify(remarking),
  authorise({ key, text }, user) {
    const stored = key ? remarkAt(key) : undefined;
    if (!requireFewWords(text) && !key) refuse("noWords");
    if (stored && !mayChange(stored, user)) refuse("notYourWords");
  },
  followUp: remarkWrites,
});

/** GM only. Whatever happens next begins a new evening. */
export const endEvening = defineCommand<void>("endEvening", {
  subject: () => "evening",
  commit: (_none, { id }) =>
    storedAnnals().eveningAt(Date.now())
      ? [() => storeTales([{ ...headingNow(id), facts: {}, endsEvening: true }], id)]
      : [],
  isCommitted: (_none, { id }) => isFiled(id),
});

/** What someone types into a page with Foundry's own editor would go at the next redraw, so it is made their remark. */
export function keepTypedWords(page: JournalEntryPage, html: string): Promise<unknown> | undefined {
  const before = paragraphsOf(page.text.content ?? "").map(({ text }) => text);
  const typed = paragraphsOf(html).flatMap(({ text, isSecret }) => (isSecret || before.includes(text) ? [] : text));
  return typed.length ? remark({ evening: page.id ?? "", text: typed.join("\n") }) : undefined;
}
