// The lines of a round's card: an event alone, or a fold of many that says what came of them.
import type { RoundModel } from "../../data/message/round";
import { listWords, t } from "../../host/i18n";
import { foldLines } from "../../rules/battle/folding";
import { sum } from "../../rules/numbers";
import type { RollView } from "../rolls/roll-view";
import { redrawInPlace } from "../shared/live-cards";
import { gravestFirst, roundEvents, type EventView, type RoundEvent } from "./round-events";

/** Heights in pixels, and the letters that fit across, in a chat log 300 pixels wide. */
const ROOM = 530;
const TEXT_HEIGHT = 16;
const ROW = { height: 27, letters: 19, padding: 5 };
const FOLD = { height: 30, letters: 38, tallyHeight: 20, tallyPadding: 6 };
const OFFER = { height: 27, alarmHeight: 48 };
const MOST_NAMED = 5;

interface Tally {
  word: string;
  tone: string;
  count: number;
}

interface FoldView {
  key: string;
  title: string;
  count: number;
  tallies: Tally[];
  /** The Chosen whose wounds are among them. */
  wounded: string;
  isOverruled: boolean;
  /** Only an open fold has them. */
  rows?: RoundLineView[];
}

export interface RoundLineView extends EventView {
  fold?: FoldView;
  /** It fell together with the line before. */
  isSimultaneous?: boolean;
  /** While the round is told: the line's rolls, and whether it is the one that has just appeared. */
  dice?: RollView[];
  isNew?: boolean;
}

function talliesOf(events: RoundEvent[]): Tally[] {
  const byWord = Map.groupBy(gravestFirst(events), ({ word }) => word);
  return [...byWord].map(([word, same]) => ({ word, tone: same[0]!.tone, count: same.length }));
}

function woundedWords(events: RoundEvent[]): string {
  const victims = new Map(
    gravestFirst(events).flatMap(({ woundsChosen, to }) => (woundsChosen ? [[to!.uuid, to!.name]] : [])),
  );
  const names = [...victims.values()].slice(0, MOST_NAMED);
  const more = victims.size - names.length;
  return victims.size
    ? t("Round.wounded", { names: listWords([...names, more && t("Round.more", { count: more })]) })
    : "";
}

function lineHeightOf(events: RoundEvent[]): number {
  const linesFor = (letters: number, across: number): number => Math.ceil(letters / across);
  const { text, isWide, offered } = events[0]!;
  if (events.length === 1) {
    const lines = sum(text.map(({ length }) => linesFor(length, isWide ? FOLD.letters : ROW.letters)));
    // The list of Passions is left out, so that opening it folds no other line away.
    const offers = offered ? OFFER.height * offered.offers.length + (offered.alarm ? OFFER.alarmHeight : 0) : 0;
    return Math.max(ROW.height, TEXT_HEIGHT * lines + ROW.padding) + offers;
  }
  const tallied = talliesOf(events).reduce((letters, { word }) => letters + word.length + FOLD.tallyPadding, 0);
  const named = linesFor(woundedWords(events).length, FOLD.letters);
  return FOLD.height + FOLD.tallyHeight * linesFor(tallied, FOLD.letters) + TEXT_HEIGHT * named;
}

/** The events of each line, in order, but for those that wait for this user, which go to the top. */
export function linesOfRound(played: RoundModel): RoundEvent[][] {
  const lines = foldLines(roundEvents(played), ROOM, lineHeightOf);
  return lines.toSorted(([a], [b]) => Number(!!b!.waitsForUser) - Number(!!a!.waitsForUser));
}

/** The keys of the folds that this user has opened, by card. */
const openFolds = new WeakMap<ChatMessage, Set<string>>();

export function toggleFold(card: ChatMessage, key: string): Promise<void> {
  const open = openFolds.get(card) ?? new Set();
  if (!open.delete(key)) open.add(key);
  openFolds.set(card, open);
  return redrawInPlace(card);
}

function foldTitle({ kind, doer, isOfBand }: RoundEvent, isAlike: boolean): string {
  if (kind === "harm") return t("Round.harms");
  if (kind === "deed") return isAlike ? doer : t(isOfBand ? "Battle.band" : "Battle.foes");
  return isAlike ? t("Round.blowsBy", { name: doer }) : t(isOfBand ? "Round.blowsByBand" : "Round.blowsByFoes");
}

function foldView(card: ChatMessage, events: RoundEvent[]): FoldView {
  const { likeness, wider } = events[0]!;
  const isAlike = events.every((event) => event.likeness === likeness);
  const key = isAlike ? likeness : wider;
  return {
    key,
    title: foldTitle(events[0]!, isAlike),
    count: events.length,
    tallies: talliesOf(events),
    wounded: woundedWords(events),
    isOverruled: events.some(({ isOverruled }) => isOverruled),
    ...(openFolds.get(card)?.has(key) && {
      rows: roundLineViews(
        card,
        events.map((event) => [event]),
      ),
    }),
  };
}

export function roundLineViews(card: ChatMessage, lines: RoundEvent[][]): RoundLineView[] {
  return lines.map((events, index) => {
    if (events.length > 1) return { fold: foldView(card, events) };
    const [event, before = []] = [events[0]!, lines[index - 1]];
    const isSimultaneous = before.length === 1 && event.moment !== undefined && before[0]!.moment === event.moment;
    return { ...event.draw(), isSimultaneous };
  });
}
