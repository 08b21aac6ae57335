// The one card of a declared round: what happened, in its order.
import { playedRounds } from "../../data/combat/round-record";
import { RoundModel } from "../../data/message/round";
import { cardIdFor } from "../../host/commands/stored-requests";
import { t } from "../../host/i18n";
import { onKeysChange } from "../../host/secrets";
import { inOrder } from "../../rules/log";
import { publishNoteOf, untoldNote } from "../../services/battle/notes";
import { undoRound } from "../../services/battle/resolve";
import { HARM_ACTIONS, harmSentences } from "../conditions/harm-card";
import { follows, STRIKE_ACTIONS, strikeLine } from "../exchange/exchange-card";
import { undoCardAsking } from "../history/undo-dialog";
import { registerCard } from "../shared/cards";
import { followedFor, isRolling, redrawCard, reveal, type Rolled } from "../shared/live-cards";
import { openBoard } from "./board";
import { isPublicBlow, otherEvents, type RoundEvent } from "./round-events";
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
  isOverruled?: boolean;
}

const roundTitle = ({ round }: RoundModel): string => t("Round.title", { round: round.number });

const toldViews = (card: ChatMessage, told: RoundEvent[][]): RoundLineView[] =>
  roundLineViews(card, told).map((view, index) => {
    const age = told.length - 1 - index;
    return { ...view, isNew: !age, ...(!view.fold && age < LINES_WITH_DICE && { dice: told[index]![0]!.dice?.() }) };
  });

function roundView(played: RoundModel): RoundView {
  const { parent: card, round } = played;
  const isLatest = game.combats.has(round.battle) && playedRounds(round.battle).at(-1)?.step.card === card.id;
  const head = { title: roundTitle(played), isLatest, canUndo: game.user.isGM && isLatest && played.isPlayed };
  if (round.isUndone) return { ...head, status: t("Round.undone") };
  const told = linesTold(card);
  if (!played.isPlayed || isRolling(card, WHOLE_CARD) || told === 0) return { ...head, status: t("Card.rolling") };
  const lines = linesOfRound(played);
  if (told) return { ...head, lines: toldViews(card, lines.slice(0, told)), isTelling: true };
  const events = lines.flat();
  return {
    ...head,
    ...(!events.some(({ kind }) => kind === "blow") && { status: t("Round.noBlows") }),
    lines: roundLineViews(card, lines),
    isOverruled: events.some(({ isOverruled }) => isOverruled),
  };
}

function roundLine(played: RoundModel): string {
  const strikes = inOrder(played.strikes).flatMap(([, strike]) => (isPublicBlow(strike) ? strikeLine(strike) : []));
  const events = played.round.isUndone
    ? [t("Round.undone")]
    : [...strikes, ...harmSentences(played.round.harms), ...otherEvents(played, false).map(({ text }) => text)];
  return [`${roundTitle(played)}.`, ...events].join(" ");
}

/** The blows and defenses that were thrown for this user's fighters. */
const ownRolls = ({ strikes }: RoundModel): Rolled[] =>
  inOrder(strikes)
    .flatMap(([, { attacker, target }]) => [attacker, target])
    .filter(({ roll }) => roll?.roller === game.user.id && roll.faces.length)
    .slice(0, MOST_ROLLS_SHOWN);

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
      skip: ({ parent }) => endTelling(parent),
      publishNote: ({ parent }, { uuid = "" }) => publishNoteOf(parent, uuid),
      undoRound: ({ parent }) => undoCardAsking(t("Round.undo"), parent, undoRound),
    },
  });
  // The log is drawn before the GM's client has the key to its notes.
  onKeysChange(() => {
    const hasUntold = ({ id, system }: ChatMessage): boolean =>
      system instanceof RoundModel && system.round.others.some((other) => untoldNote(id, other));
    for (const card of game.messages.filter(hasUntold)) void redrawCard(card);
  });
  Hooks.on("updateChatMessage", (card, changes) => {
    const step = foundry.utils.getProperty(changes, "system.history.step");
    const { system } = card;
    if (!step || !(system instanceof RoundModel)) return;
    // Any later step has changed the round, so what was being told is no longer true.
    if (step !== cardIdFor(card.id ?? "")) endTelling(card);
    else if (wantsTelling()) void tellRound(card, system, ownRolls(system));
    else void reveal(card, { [WHOLE_CARD]: ownRolls(system) });
  });
  Hooks.on("deleteChatMessage", (card) => endTelling(card));
}
