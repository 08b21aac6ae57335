// The one card of a declared round: a row for each blow, in the order that they fell.
import { shownOnCard } from "../../data/actor/appearance";
import { RoundModel } from "../../data/message/round";
import { chatLog } from "../../host/chat-log";
import { cardIdFor } from "../../host/commands/stored-requests";
import { t } from "../../host/i18n";
import { onKeysChange } from "../../host/secrets";
import { strikeKey } from "../../rules/exchange/referee";
import type { StrikeData } from "../../rules/exchange/strike";
import { inOrder } from "../../rules/log";
import { publishNoteOf, untoldNote } from "../../services/battle/notes";
import { undoRound } from "../../services/battle/resolve";
import { playedRounds } from "../../services/battle/rounds";
import { refereeOf } from "../../services/exchange/fighters";
import { HARM_ACTIONS, harmSentences, harmViews, type HarmView } from "../conditions/harm-card";
import { follows, STRIKE_ACTIONS, strikeLine, waitingFirst } from "../exchange/exchange-card";
import { strikeView, type StrikeView } from "../exchange/strike-view";
import { undoCardAsking } from "../history/undo-dialog";
import { registerCard } from "../shared/cards";
import { followedFor, isRolling, reveal, type Rolled } from "../shared/live-cards";
import { openBoard } from "./board";

/** More would bury the screen, and the GM may have a hundred fighters. */
const MOST_ROLLS_SHOWN = 6;
const WHOLE_CARD = "round";
/** The notes that a blow has without anyone overruling it. */
const PLAIN_NOTES = ["clashAlone", "defendedAlready", "moduleCancelled"];

interface OtherView {
  line: string;
  uuid: string;
  /** The line has a note that only the GM is shown. */
  isUntold: boolean;
}

interface RoundView {
  title: string;
  /** The card is of the latest round of a battle that has not ended. */
  isLatest: boolean;
  canUndo: boolean;
  status?: string;
  strikes?: (StrikeView & { isSimultaneous: boolean })[];
  harms?: HarmView[];
  others?: OtherView[];
  isOverruled?: boolean;
}

const roundTitle = ({ round }: RoundModel): string => t("Round.title", { round: round.number });

/** A hidden foe is heard of only when it strikes someone in sight. */
const isPublic = ({ attacker, target, state }: StrikeData): boolean =>
  !attacker.hidden || (!target.hidden && state !== "felled" && state !== "needless");

/** A hidden foe's Other is heard of only once the GM publishes its note. */
const otherViews = ({ round, parent }: RoundModel, isGM: boolean): OtherView[] =>
  round.others
    .filter(({ hidden, note, combatant }) => isGM || !hidden || (note && combatant))
    .map((other) => {
      const untold = isGM ? untoldNote(parent.id, other) : "";
      const [{ name, uuid }, note] = [isGM ? shownOnCard(other) : other, other.note || untold];
      return { line: t(note ? "Round.other" : "Round.otherUnsaid", { name, note }), uuid, isUntold: !!untold };
    });

function strikeViews(played: RoundModel): NonNullable<RoundView["strikes"]> {
  const { parent: card } = played;
  const referee = refereeOf(card.id);
  const rows = inOrder(played.strikes).filter(([, strike]) => game.user.isGM || isPublic(strike));
  const views = rows.map(([id, strike], index) => ({
    ...strikeView(card, id, { strike, key: strikeKey(card.id, id), referee }, true),
    // A weapon's name may say who wields it.
    ...(strike.attacker.hidden && !game.user.isGM && { means: "" }),
    isSimultaneous: rows[index - 1]?.[1].declared?.moment === strike.declared?.moment,
  }));
  return waitingFirst(views);
}

function roundView(played: RoundModel): RoundView {
  const { parent: card, round } = played;
  const { isGM } = game.user;
  const isLatest = game.combats.has(round.battle) && playedRounds(round.battle).at(-1)?.step.card === card.id;
  const head = { title: roundTitle(played), isLatest, canUndo: isGM && isLatest && played.isPlayed };
  if (round.isUndone) return { ...head, status: t("Round.undone") };
  if (!played.isPlayed || isRolling(card, WHOLE_CARD)) return { ...head, status: t("Card.rolling") };
  const strikes = strikeViews(played);
  return {
    ...head,
    ...(!strikes.length && { status: t("Round.noBlows") }),
    strikes,
    harms: harmViews(round.harms),
    others: otherViews(played, isGM),
    isOverruled: strikes.some(({ strike }) => strike.notes.some(({ key }) => !PLAIN_NOTES.includes(key))),
  };
}

function roundLine(played: RoundModel): string {
  const strikes = inOrder(played.strikes).flatMap(([, strike]) => (isPublic(strike) ? strikeLine(strike) : []));
  const events = played.round.isUndone
    ? [t("Round.undone")]
    : [...strikes, ...harmSentences(played.round.harms), ...otherViews(played, false).map(({ line }) => line)];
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
      publishNote: ({ parent }, { uuid = "" }) => publishNoteOf(parent, uuid),
      undoRound: ({ parent }) => undoCardAsking(t("Round.undo"), parent, undoRound),
    },
  });
  // The log is drawn before the GM's client has the key to its notes.
  onKeysChange(() => {
    const hasUntold = ({ id, system }: ChatMessage): boolean =>
      system instanceof RoundModel && system.round.others.some((other) => untoldNote(id, other));
    for (const card of game.messages.filter(hasUntold)) void chatLog().updateMessage(card);
  });
  Hooks.on("updateChatMessage", (card, changes) => {
    const isJustPlayed = foundry.utils.getProperty(changes, "system.history.step") === cardIdFor(card.id ?? "");
    if (card.system instanceof RoundModel && isJustPlayed) void reveal(card, { [WHOLE_CARD]: ownRolls(card.system) });
  });
}
