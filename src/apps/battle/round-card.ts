// The one card of a declared round: what happened, in its order.
import { isLatestRound } from "../../data/message/round-record";
import { storedHistory } from "../../data/history/journal";
import { RoundModel } from "../../data/message/round";
import { cardIdFor, waiting } from "../../host/commands/stored-requests";
import { ladderWord, t } from "../../host/i18n";
import { inOrder } from "../../rules/log";
import { publishNoteOf } from "../../services/battle/notes";
import { undoRound } from "../../services/battle/resolve";
import { battleAt } from "../../services/battle/roster";
import { stopWaiting } from "../../services/battle/round-dice";
import { HARM_ACTIONS, harmSentences } from "../conditions/harm-card";
import { follows, STRIKE_ACTIONS, strikeLine } from "../exchange/exchange-card";
import { guardWords } from "../exchange/row-view";
import { undoCardAsking } from "../history/undo-dialog";
import { registerCard } from "../shared/cards";
import { followedFor, isRolling, redrawCard, reveal, type Rolled } from "../shared/live-cards";
import { awaitedView, onAwaitedChange, type AwaitedView } from "./awaited-dice";
import { openBoard } from "./board";
import { deedSentence } from "./deed-view";
import { isPublicBlow, knownDeeds, otherEvents, type RoundEvent } from "./round-events";
import { linesOfRound, roundLineViews, toggleFold, type RoundLineView } from "./round-lines";
import { endTelling, linesTold, tellRound, wantsTelling } from "./telling";

/** More would bury the screen, and the GM may have a hundred fighters. */
const MOST_ROLLS_SHOWN = 6;
/** While a round is told, this many of its latest lines show their dice. */
const LINES_WITH_DICE = 3;
const WHOLE_CARD = "round";

interface RoundView {
  title: string;
  /** The card is of the latest round of a battle that has not ended. */
  isLatest: boolean;
  canUndo: boolean;
  status?: string;
  lines?: RoundLineView[];
  isTelling?: boolean;
  awaited?: AwaitedView;
  overruled?: string;
}

const roundTitle = ({ round }: RoundModel): string =>
  round.number ? t("Round.title", { round: round.number }) : t("Round.ambush");

const toldViews = (card: ChatMessage, told: RoundEvent[][]): RoundLineView[] =>
  roundLineViews(card, told).map((view, index) => {
    const age = told.length - 1 - index;
    return { ...view, isNew: !age, ...(!view.fold && age < LINES_WITH_DICE && { dice: told[index]![0]!.dice?.() }) };
  });

/** Each change that plays the later blows again records its `details`. Any other has left them as they were. */
function overruledWords({ parent }: RoundModel): string {
  const stood = storedHistory().standing.some(
    ({ card, strikes, details }) => card === parent.id && strikes && !details,
  );
  return t(stood ? "Round.overruled" : "Round.replayed");
}

function statusLine({ round, deeds }: RoundModel, events: RoundEvent[]): string | undefined {
  if (round.number) return events.some(({ kind }) => kind === "blow") ? undefined : t("Round.noBlows");
  return events.length ? t("Round.ambushRoll", { difficulty: ladderWord(deeds[0]!.difficulty!) }) : undefined;
}

function roundView(played: RoundModel): RoundView {
  const { parent: card, round } = played;
  const isLatest = isLatestRound(round.battle, card.id);
  const head = { title: roundTitle(played), isLatest, canUndo: game.user.isGM && isLatest && played.isPlayed };
  if (round.isUndone) return { ...head, status: t(round.number ? "Round.undone" : "Round.ambushUndone") };
  const battle = !played.isPlayed && game.combats.get(round.battle);
  const awaited = battle && awaitedView(battle);
  if (awaited) return { ...head, awaited };
  const told = linesTold(card);
  if (!played.isPlayed || isRolling(card, WHOLE_CARD) || told === 0) return { ...head, status: t("Card.rolling") };
  const lines = linesOfRound(played);
  const events = lines.flat();
  const status = statusLine(played, events);
  if (told) return { ...head, status, lines: toldViews(card, lines.slice(0, told)), isTelling: true };
  return {
    ...head,
    status,
    lines: roundLineViews(card, lines),
    ...(events.some(({ isOverruled }) => isOverruled) && { overruled: overruledWords(played) }),
  };
}

function roundLine(played: RoundModel): string {
  const { round, strikes } = played;
  const title = `${roundTitle(played)}.`;
  if (round.isUndone) return `${title} ${t(round.number ? "Round.undone" : "Round.ambushUndone")}`;
  const blows = Object.values(strikes)
    .filter(isPublicBlow)
    .map((strike) => ({
      order: strike.order,
      line: [strikeLine(strike), guardWords(strike)].filter(Boolean).join(" "),
    }));
  const deeds = knownDeeds(played, false).map((deed) => ({ order: deed.order, line: deedSentence(deed) }));
  const others = otherEvents(played, false).map(({ order, text }) => ({ order, line: text.join(" ") }));
  const lines = [...blows, ...deeds, ...others].sort((a, b) => a.order - b.order).map(({ line }) => line);
  return [title, ...lines, ...harmSentences(round.harms)].join(" ");
}

/** The blows, defenses and rolls against a difficulty that were thrown for this user's fighters. */
const ownRolls = ({ strikes, deeds }: RoundModel): Rolled[] =>
  [
    ...inOrder(strikes).flatMap(([, { attacker, target }]) => [attacker, target]),
    ...deeds.flatMap(({ who, roll, difficulty }) => (difficulty === undefined ? [] : { ...who, roll })),
  ]
    .filter(({ roll }) => roll?.roller === game.user.id && roll.faces.length)
    .slice(0, MOST_ROLLS_SHOWN);

/** Tells a card that has just been played, or else shows only its 3D dice. */
function showFresh(card: ChatMessage, played: RoundModel): void {
  if (wantsTelling()) void tellRound(card, played, ownRolls(played));
  else void reveal(card, { [WHOLE_CARD]: ownRolls(played) });
}

export function registerRoundCard(): void {
  registerCard(RoundModel, {
    template: "battle/round",
    context: roundView,
    line: roundLine,
    follows: (played) => [
      `Combat.${played.round.battle}`,
      ...follows(played),
      ...played.round.harms.map(({ uuid, key }) => followedFor(uuid, key)),
    ],
    showsUndone: true,
    actions: {
      ...STRIKE_ACTIONS,
      ...HARM_ACTIONS,
      board: openBoard,
      unfold: ({ parent }, { key = "" }) => toggleFold(parent, key),
      resolveNow: ({ round }) => stopWaiting(battleAt(round.battle)),
      skip: ({ parent }) => endTelling(parent),
      publishNote: ({ parent }, { uuid = "" }) => publishNoteOf(parent, uuid),
      undoRound: ({ parent }) => undoCardAsking(t("Round.undo"), parent, undoRound),
    },
  });
  Hooks.on("updateChatMessage", (card, changes) => {
    const step = foundry.utils.getProperty(changes, "system.history.step");
    const { system } = card;
    if (!step || !(system instanceof RoundModel)) return;
    // Any later step has changed the round, so what was being told is no longer true.
    if (step !== cardIdFor(card.id ?? "")) endTelling(card);
    else showFresh(card, system);
  });
  // An ambush's card is posted whole. One that is posted again from the history is not news.
  Hooks.on("createChatMessage", (card) => {
    const { system } = card;
    if (system instanceof RoundModel && system.isPlayed && waiting.has(cardIdFor(card.id ?? "")))
      showFresh(card, system);
  });
  onAwaitedChange(() => {
    for (const id of waiting.keys()) {
      const card = game.messages.get(cardIdFor(id));
      if (card?.system instanceof RoundModel && !card.system.isPlayed) void redrawCard(card);
    }
  });
  Hooks.on("deleteChatMessage", (card) => endTelling(card));
}
