// The history is a journal entry that only a GM can write, with a page for each step. Clearing the chat log leaves it.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { waiting, type WaitingRequest } from "../../host/commands/stored-requests";
import { keyring, PACKED, seal } from "../../host/secrets";
import { SYSTEM_ID } from "../../host/system";
import type { Tale } from "../../rules/chronicle/facts";
import type { Strikes } from "../../rules/exchange/strike";
import { isEffect, markOf } from "../../rules/history/effects";
import { History, type Step } from "../../rules/history/steps";
import { openedStep, splitStep } from "./step-secrets";

export const HISTORY_ID = "clanCroweHistory";

/** A chat card as its step keeps it, so that it can be posted again. */
export type StepCard = ChatMessage.CreateData & { _id: string; system?: object };

/** What is left of a step once it is too old to be undone. */
export interface StepLine {
  id: string;
  order: number;
  /** The name of the command that made it, or "undo". */
  kind: string;
  /** In words that any player who knows of it may read. */
  summary: string;
  userId: string;
  /** When it happened: in milliseconds at the table, and in the words of the world's calendar. */
  at: number;
  date: string;
  /** The uuids of the actors whom it concerns. */
  actors: string[];
  /** Every player knows of it. Otherwise only those do who can observe one of its actors. */
  isPublic?: boolean;
}

export interface StoredStep extends Step, StepLine {
  /** Whoever owns all that it wrote may undo it. */
  isOwnersToUndo?: boolean;
  /** The cards that it posts. */
  cards?: StepCard[];
  /** The id of the card that it acts on, and the strikes of that card that it changed. */
  card?: string;
  strikes?: Strikes;
  /** What else its feature needs to remember of it. */
  details?: object;
  /** What it adds to the chronicle. */
  tale?: Tale;
  /** Its hidden dice and figures, on a client that cannot open them. See `step-secrets.ts`. */
  sealed?: string;
}

declare global {
  interface FlagConfig {
    /** Each is packed. A page has one step, or the lines and tales of many old ones. `drawn` is on the chronicle's pages. */
    JournalEntryPage: { "clan-crowe": { step: string; lines: string; tales: string; drawn: string } };
  }
}

/** Every client receives the whole history, and a round's strikes deflate to a tenth of their size. */
export const pack = (data: unknown): string => btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data))), true));

export const unpack = <Data>(packed: string): Data => JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));

export const historyPages = (): JournalEntryPage[] => game.journal.get(HISTORY_ID)?.pages.contents ?? [];

/** A page's step as it is stored, and as far as it could be opened with so many keys. */
interface ReadPage {
  packed: string;
  stored: StoredStep;
  keys: number;
  opened: StoredStep;
}

const unpacked = new WeakMap<JournalEntryPage, ReadPage>();

function readPage(page: JournalEntryPage): ReadPage | undefined {
  const [packed, known] = [page.getFlag(SYSTEM_ID, "step"), unpacked.get(page)];
  // A page is rewritten when the secrets in its step are sealed or unsealed, and a new key may open them.
  if (!packed || (known?.packed === packed && known.keys === keyring.size)) return known;
  const stored = known?.packed === packed ? known.stored : unpack<StoredStep>(packed);
  return unpacked.set(page, { packed, stored, keys: keyring.size, opened: openedStep(stored) }).get(page);
}

/** The step on a page as every client has it, with its figures still sealed. */
export const stepStoredOn = (page: JournalEntryPage): StoredStep | undefined => readPage(page)?.stored;

export const splitForPlayers = (step: StoredStep): ReturnType<typeof splitStep<StoredStep>> =>
  splitStep(step, step.card && step.strikes ? strikesOnCard(step.card, {}) : {});

/** What is stored for a step. */
export function storedForm(step: StoredStep): StoredStep {
  const { shown, secrets } = splitForPlayers(step);
  return secrets ? { ...shown, sealed: seal(secrets, PACKED) } : shown;
}

/** A step that a player made with no GM online. It can hold no strikes, and is only theirs whatever it says. */
export function unfiledStep({ id, user, step }: WaitingRequest): StoredStep | null {
  try {
    const { strikes, card, details, tale, sealed, ...made } = unpack<StoredStep>(step ?? "");
    const cards = (made.cards ?? []).map((one) => ({ ...one, author: user.id }));
    const lists = { actors: made.actors.map(String), reads: made.reads?.map(String), writes: made.writes?.map(String) };
    const words = { summary: String(made.summary), date: String(made.date) };
    const checked = { ...made, ...lists, ...words, cards, id, userId: user.id ?? "" };
    return made.effects.every(isEffect) && new History([checked]) ? checked : null;
  } catch {
    return null;
  }
}

export const isFiled = (id: string): boolean => !!game.journal.get(HISTORY_ID)?.pages.has(id);

let cached: History<StoredStep> | null = null;
/** How many keys this client had when that was read. */
let cachedWithKeys = 0;

/** The steps that can still be undone, with those that wait for a GM to file them. */
export function storedHistory(): History<StoredStep> {
  if (cached && cachedWithKeys === keyring.size) return cached;
  cachedWithKeys = keyring.size;
  const filed = historyPages()
    .flatMap((page) => readPage(page)?.opened ?? [])
    .sort((a, b) => a.order - b.order);
  const unfiled = [...waiting.values()].flatMap((one) => (one.step && !isFiled(one.id) && unfiledStep(one)) || []);
  return (cached = new History([...filed, ...unfiled]));
}

/** The steps that are too old to be undone, oldest first. */
export const oldLines = (): (StepLine & { undone: boolean })[] =>
  historyPages()
    .flatMap((page) => page.getFlag(SYSTEM_ID, "lines") ?? [])
    .flatMap((packed) => unpack<(StepLine & { undone: boolean })[]>(packed))
    .sort((a, b) => a.order - b.order);

/** Calls `listener` whenever the history may have changed. */
export function onHistoryChange(listener: () => void): void {
  const hooks = [
    "createJournalEntry",
    "deleteJournalEntry",
    "createJournalEntryPage",
    "updateJournalEntryPage",
    "deleteJournalEntryPage",
  ] as const;
  for (const hook of [...hooks, "clanCrowe.requestChanged", "setup"] as const) Hooks.on(hook, listener);
}

/** Call it at `init`, before anything else listens for the history. */
export const trackHistory = (): void => onHistoryChange(() => void (cached = null));

/** The mark of a value on a document, which follows an Item from hand to hand. */
export const markOn = (uuid: string | null | undefined, path: string): string =>
  markOf(storedHistory().firstUuid(uuid ?? ""), path);

/** The step that posted this card. Where a GM took over a player's stand-in, it is the GM's. */
export const stepOfCard = (id: string | null | undefined): StoredStep | undefined =>
  storedHistory().steps.findLast(({ cards }) => cards?.some(({ _id }) => _id === id));

/** The strikes of a card as the steps that stand have left them. `stored` are for a card that no step opened. */
export function strikesOnCard(id: string | null, stored: Strikes): Strikes {
  const history = storedHistory();
  const steps = history.steps.filter(({ card, strikes }) => card === id && strikes);
  const opening = steps.find(({ cards }) => cards?.some(({ _id }) => _id === id));
  if (opening && history.isUndone(opening)) {
    const strikes = Object.entries(opening.strikes ?? {});
    return Object.fromEntries(strikes.map(([key, strike]) => [key, { ...strike, state: "cancelled", wound: "none" }]));
  }
  const changes = steps.filter((step) => !history.isUndone(step)).map(({ strikes }) => strikes);
  const all: Strikes = Object.assign({}, opening ? {} : stored, ...changes);
  return Object.fromEntries(Object.entries(all).filter(([, { state }]) => state !== "void"));
}
