import { seesFiguresOf } from "../../data/actor/figures";
import { storedHistory, type StoredStep } from "../../data/history/journal";
import { ExchangeModel } from "../../data/message/exchange";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireOneOf } from "../../rules/errors";
import { answersItself } from "../../rules/exchange/answers";
import { DEFENSES } from "../../rules/exchange/damage";
import { outcomeOf } from "../../rules/exchange/outcome";
import { strikeKey } from "../../rules/exchange/referee";
import {
  awaitsAnswer,
  wasJustResolved,
  wasJustRevealed,
  wasReopened,
  type StrikeData,
} from "../../rules/exchange/strike";
import { inOrder } from "../../rules/log";
import {
  accept,
  allowAnyDefense,
  applyWound,
  cancel,
  decline,
  defend,
  oppose,
  reopen,
  undo,
} from "../../services/exchange/answers";
import { refereeOf } from "../../services/exchange/fighters";
import { answerForNpcs } from "../../services/exchange/strike-steps";
import { setDead } from "../../services/health/wounds";
import { moveCostWords } from "../../services/moves/descriptions";
import { requireActor } from "../../services/rolls/rolls";
import { followedForOffers, offersByLine, PASSION_ACTIONS } from "../passion/offers";
import type { Actions, ButtonAction, Data } from "../shared/actions";
import { registerCard } from "../shared/cards";
import { followedFor, reveal, summon } from "../shared/live-cards";
import { announceNewRound } from "./new-round";
import { headline, recordedHarm } from "./result-view";
import { saveMoveDialog } from "./save-move-dialog";
import { acceptDialog, adjustDialog, defenseDialog, opposeDialog, type StrikeRef } from "./strike-dialogs";
import { seesMeansOf, statusOf, strikeView, waitsForUser, withKnownNames, type StrikeView } from "./strike-view";

/** An action on the strike whose section holds the button. */
const onStrike =
  (action: (ref: StrikeRef, data: Data, event: MouseEvent) => unknown): ButtonAction<ExchangeModel> =>
  ({ parent: card, strikes }, data, event) => {
    const id = data.key ?? "";
    return action({ card, id, strike: withKnownNames(strikes[id] ?? refuse("notOnCard")) }, data, event);
  };

const step = (take: (card: ChatMessage, which: { strike: string }) => unknown): ButtonAction<ExchangeModel> =>
  onStrike(({ card, id }) => take(card, { strike: id }));

export const STRIKE_ACTIONS: Actions<ExchangeModel> = {
  ...PASSION_ACTIONS,
  defend: onStrike(({ card, id }, data) =>
    defend(card, requireOneOf("defense", data.defense, DEFENSES), { strike: id }),
  ),
  defenseOptions: onStrike(defenseDialog),
  accept: onStrike((ref, _data, { shiftKey }) => (shiftKey ? accept(ref.card, { strike: ref.id }) : acceptDialog(ref))),
  oppose: onStrike((ref, _data, { shiftKey }) => (shiftKey ? oppose(ref.card, { strike: ref.id }) : opposeDialog(ref))),
  decline: step(decline),
  undo: step(undo),
  applyWound: step(applyWound),
  allow: step(allowAnyDefense),
  reopen: step(reopen),
  cancelStrike: step(cancel),
  adjust: onStrike(adjustDialog),
  saveMove: onStrike(({ strike }) => saveMoveDialog(strike)),
  fate: onStrike(({ strike }, { dead }) => setDead(requireActor(outcomeOf(strike).to), dead === "true")),
};

interface ExchangeView {
  title: string;
  strikes: StrikeView[];
  /** The picture and cost of the move behind the exchange, if there is one. */
  move: { img: string; cost: string } | null;
  isSeveral: boolean;
  canAnswerAll: boolean;
  canCancelAll: boolean;
  isGM: boolean;
}

/** With `isNamed`, a move goes by its own name. */
const exchangeTitle = (strike: StrikeData | undefined, isNamed: boolean): string =>
  strike?.move && isNamed
    ? strike.attacker.weapon
    : t(`AttackKind.${strike?.decisive ? "decisive" : (strike?.kind ?? "attack")}`);

/** On a card of several rows, what waits for this user goes to the top. */
const waitingFirst = <View extends StrikeView>(views: View[]): View[] =>
  views.some(({ row }) => row)
    ? [...views.filter(waitsForUser), ...views.filter((view) => !waitsForUser(view))]
    : views;

function exchangeView(exchange: ExchangeModel): ExchangeView {
  const { parent: card } = exchange;
  const referee = refereeOf(card.id);
  const rows = inOrder(exchange.strikes);
  const all = rows.map(([, strike]) => strike);
  const npcsWaiting = all.filter(
    ({ state, target }) => state === "waiting" && findActor(target.uuid)?.hasPlayerOwner === false,
  );
  const { isGM } = game.user;
  const [first] = all;
  const move = first && seesMeansOf(first) ? first.move : null;
  // The two blows of a First Strike are one exchange between two people, and are read in their order.
  const isSeveral = all.filter(({ after }) => !after).length > 1;
  const offers = offersByLine(card);
  return {
    title: exchangeTitle(first, !!move),
    strikes: waitingFirst(
      rows.map(([id, strike]) =>
        strikeView(card, id, { strike, key: strikeKey(card.id, id), referee }, isSeveral, offers.get(id)),
      ),
    ),
    move: move && { img: move.img, cost: first && seesFiguresOf(first.attacker) ? moveCostWords(move.cost) : "" },
    isSeveral,
    canAnswerAll: isGM && npcsWaiting.length > 1,
    canCancelAll: isGM && all.filter(({ state }) => state !== "cancelled").length > 1,
    isGM,
  };
}

export function strikeLine(strike: StrikeData): string {
  const who = t("Card.line", {
    kind: exchangeTitle(strike, !strike.attacker.hidden),
    attacker: strike.attacker.name,
    target: strike.target.name,
  });
  if (strike.state !== "resolved") return `${who} ${statusOf(strike)}`;
  const outcome = outcomeOf(strike);
  const verdict = headline(strike, outcome, recordedHarm(strike, outcome), false);
  return `${who} ${t(strike.wound === "undone" ? "Card.lineUndone" : "Card.lineResult", { verdict })}`;
}

/** An open strike shows what each side can do now, and a wound shows where it stands on its victim. */
export function follows({ strikes, parent }: ExchangeModel): string[] {
  const shown = Object.entries(strikes).flatMap(([id, strike]) => {
    if (awaitsAnswer(strike)) return [strike.attacker.uuid, strike.target.uuid];
    const hasWound = strike.state === "resolved" && strike.wound !== "none";
    return hasWound ? followedFor(outcomeOf(strike).to.uuid, strikeKey(parent.id, id)) : [];
  });
  return [...shown, ...followedForOffers(parent)];
}

/** Calls on whoever must answer these strikes. */
function callForAnswers({ parent }: ExchangeModel, strikes: StrikeData[]): void {
  const referee = refereeOf(parent.id);
  const isAsked = (strike: StrikeData): boolean => {
    const target = awaitsAnswer(strike) && referee.fighter(strike.target.uuid);
    return !!target && (wasReopened(strike) || !answersItself(target, strike));
  };
  summon(strikes.filter(isAsked).map(({ target }) => target));
}

/** Shows the dice of the step that has just changed a card, and calls on whoever must answer next. */
function showStep(exchange: ExchangeModel, { strikes = {} }: StoredStep): void {
  const changed = Object.entries(strikes).filter(([, { revision }]) => revision > 0);
  const revealed = changed.filter(([, strike]) => wasJustRevealed(strike));
  const dice = revealed.map(([id, strike]) => {
    const { attacker, target } = strike;
    // A First Strike's Instinct is rolled as it is accepted, which is when its strike back is made.
    const instincts = strikes[`${id}back`]?.revision === 1 ? [attacker, target] : [];
    // The attack of a strike that was answered again has been shown before.
    const blows = wasJustResolved(strike) ? [...(wasReopened(strike) ? [] : [attacker]), target] : [];
    return [id, [...instincts.map((side) => ({ ...side, roll: side.instinct })), ...blows]];
  });
  if (dice.length) void reveal(exchange.parent, Object.fromEntries(dice));
  callForAnswers(
    exchange,
    changed.map(([, strike]) => strike),
  );
}

export function registerExchangeCard(): void {
  registerCard(ExchangeModel, {
    template: "exchange/card",
    context: exchangeView,
    line: ({ strikes }) =>
      inOrder(strikes)
        .map(([, strike]) => strikeLine(strike))
        .join(" "),
    follows,
    showsUndone: true,
    actions: {
      ...STRIKE_ACTIONS,
      cancelAll: ({ parent }) => cancel(parent),
      answerAll: ({ parent }) => answerForNpcs(parent),
      newRound: announceNewRound,
    },
  });
  Hooks.on("createChatMessage", ({ system }) => {
    if (system instanceof ExchangeModel) callForAnswers(system, Object.values(system.strikes));
  });
  Hooks.on("updateChatMessage", ({ system }, changes) => {
    const step = storedHistory().find(String(foundry.utils.getProperty(changes, "system.history.step")));
    // A declared round shows its first dice in its own way.
    if (system instanceof ExchangeModel && step && step.kind !== "resolveRound") showStep(system, step);
  });
}
