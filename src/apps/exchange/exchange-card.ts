import { ExchangeModel } from "../../data/message/exchange";
import { isRequestOpen } from "../../host/commands/requests";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireOneOf } from "../../rules/errors";
import { answersItself } from "../../rules/exchange/answers";
import { DEFENSES } from "../../rules/exchange/damage";
import { applyEffect } from "../../rules/exchange/effects";
import type { Fighter } from "../../rules/exchange/fighter";
import { outcomeOf } from "../../rules/exchange/outcome";
import { strikeKey } from "../../rules/exchange/referee";
import type { Referee } from "../../rules/exchange/referee";
import { awaitsAnswer, wasJustResolved, wasJustRevealed, wasReopened } from "../../rules/exchange/strike";
import type { StrikeData } from "../../rules/exchange/strike";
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
import { effectsOf } from "../../services/exchange/card";
import { refereeOf } from "../../services/exchange/fighters";
import { answerForNpcs } from "../../services/exchange/steps";
import { setDead } from "../../services/health/wounds";
import { moveCostWords } from "../../services/moves/descriptions";
import { requireActor } from "../../services/rolls/rolls";
import type { ButtonAction, Actions, Data } from "../shared/actions";
import { registerCard } from "../shared/cards";
import { reveal, summon } from "../shared/live-cards";
import { announceNewRound } from "./new-round";
import { headline, recordedHarm } from "./result-view";
import { saveMoveDialog } from "./save-move-dialog";
import { acceptDialog, adjustDialog, defenseDialog, opposeDialog } from "./strike-dialogs";
import type { StrikeRef } from "./strike-dialogs";
import { statusOf, strikeView, waitsForUser, withKnownNames } from "./strike-view";
import type { StrikeView } from "./strike-view";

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

/**
 * While a GM is writing the latest step's effects, the card shows the fighters as they are about to be, and so is
 * drawn once for the step. At any other time it shows only what the actors do.
 */
export function refereeForView(exchange: ExchangeModel): Referee {
  const referee = refereeOf(exchange.parent.id);
  if (!game.users.activeGM || !isRequestOpen(exchange.step.id)) return referee;
  const effects = effectsOf(exchange).filter(({ kind }) => kind !== "throw");
  const foreseen = new Map<string, Fighter>();
  for (const effect of effects) {
    const fighter = foreseen.get(effect.uuid) ?? referee.fighter(effect.uuid);
    if (fighter) foreseen.set(effect.uuid, applyEffect(fighter, effect));
  }
  return { ...referee, fighter: (uuid) => foreseen.get(uuid) ?? referee.fighter(uuid) };
}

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

const titleOf = (strike?: StrikeData): string =>
  strike?.move ? strike.attacker.weapon : t(`AttackKind.${strike?.decisive ? "decisive" : (strike?.kind ?? "attack")}`);

/** On a card of several rows, what waits for this user goes to the top. */
export const waitingFirst = <View extends StrikeView>(views: View[]): View[] =>
  views.some(({ row }) => row)
    ? [...views.filter(waitsForUser), ...views.filter((view) => !waitsForUser(view))]
    : views;

function context(exchange: ExchangeModel): ExchangeView {
  const { parent: card } = exchange;
  const referee = refereeForView(exchange);
  const rows = inOrder(exchange.strikes);
  const all = rows.map(([, strike]) => strike);
  const npcsWaiting = all.filter(
    ({ state, target }) => state === "waiting" && findActor(target.uuid)?.hasPlayerOwner === false,
  );
  const { isGM } = game.user;
  const { move = null } = all[0] ?? {};
  // The two blows of a First Strike are one exchange between two people, and are read in their order.
  const isSeveral = all.filter(({ after }) => !after).length > 1;
  return {
    title: titleOf(all[0]),
    strikes: waitingFirst(
      rows.map(([id, strike]) => strikeView(card, id, { strike, key: strikeKey(card.id, id), referee }, isSeveral)),
    ),
    move: move && { img: move.img, cost: moveCostWords(move.cost) },
    isSeveral,
    canAnswerAll: isGM && npcsWaiting.length > 1,
    canCancelAll: isGM && all.filter(({ state }) => state !== "cancelled").length > 1,
    isGM,
  };
}

export function strikeLine(strike: StrikeData): string {
  const who = t("Card.line", { kind: titleOf(strike), attacker: strike.attacker.name, target: strike.target.name });
  if (strike.state !== "resolved") return `${who} ${statusOf(strike)}`;
  const outcome = outcomeOf(strike);
  const verdict = headline(strike, outcome, recordedHarm(strike, outcome), false);
  return `${who} ${t(strike.wound === "undone" ? "Card.lineUndone" : "Card.lineResult", { verdict })}`;
}

/** An open strike shows what each side can do now, and a wound shows where it stands on its victim. */
export function follows({ strikes }: ExchangeModel): string[] {
  return Object.values(strikes).flatMap((strike) => {
    if (awaitsAnswer(strike)) return [strike.attacker.uuid, strike.target.uuid];
    return strike.state === "resolved" && strike.wound !== "none" ? [outcomeOf(strike).to.uuid] : [];
  });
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

function onUpdate(exchange: ExchangeModel, changes: object): void {
  const has = (path: string): boolean => foundry.utils.hasProperty(changes, `system.strikes.${path}`);
  const changed = Object.entries(exchange.strikes).filter(([id]) => has(`${id}.revision`));
  const revealed = changed.filter(([, strike]) => wasJustRevealed(strike));
  const dice = revealed.map(([id, strike]) => {
    const { attacker, target, after } = strike;
    const instincts = !after && has(`${id}.target.instinct`) ? [attacker.instinct, target.instinct] : [];
    return [id, [...instincts, ...(wasJustResolved(strike) ? [attacker.roll, target.roll] : [])]];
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
    context,
    line: ({ strikes }) =>
      inOrder(strikes)
        .map(([, strike]) => strikeLine(strike))
        .join(" "),
    follows,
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
    // A declared round shows its first dice in its own way.
    if (system instanceof ExchangeModel && !foundry.utils.hasProperty(changes, "system.round"))
      onUpdate(system, changes);
  });
}
