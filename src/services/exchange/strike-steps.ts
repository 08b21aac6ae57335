// The commands for the steps that someone takes on a strike. The rules decide each; this reads and writes.
import { actorOf, type Figure } from "../../data/actor/appearance";
import { storedHistory } from "../../data/history/journal";
import type { ExchangeModel } from "../../data/message/exchange";
import type { Asker } from "../../host/commands/command";
import { keptWhileWaiting } from "../../host/commands/dice-calls";
import { addChore } from "../../host/commands/queue";
import { urgentRequestWrites } from "../../host/commands/requests";
import { cardIdFor, waiting } from "../../host/commands/stored-requests";
import { t } from "../../host/i18n";
import { refuse, requireGM, requireOptions, requireOwner } from "../../host/refusal";
import type { KeysIn } from "../../host/text-keys";
import { kindRules } from "../../rules/exchange/attack";
import { loseStrikesBack, settleExchange, takeStep, type Play } from "../../rules/exchange/exchange";
import type { Fighter } from "../../rules/exchange/fighter";
import { strikeKey, type Referee } from "../../rules/exchange/referee";
import type { StrikeData, Strikes } from "../../rules/exchange/strike";
import {
  isOnlyRefund,
  sideThatTakes,
  STEPS,
  type StepDetails,
  type StepName,
  type StrikeInPlay,
} from "../../rules/exchange/transitions";
import { inOrder } from "../../rules/log";
import { defineStep, type Decision } from "../history/steps";
import { withWithdrawals } from "../history/undo";
import { requireActor } from "../rolls/rolls";
import { announceStrikes, changeStep, exchangeOf, findExchange, playOn, sideWords, trustedExchange } from "./card";
import { refereeOf } from "./fighters";

/** Picks one strike of a card that has several: by its target, or by its key in `card.system.strikes`. */
export interface Which {
  target?: Figure;
  strike?: string;
}

export const strikeSubject = (cardId: string | null, id: string, revision: number): string =>
  `${cardId} ${id} ${revision}`;

const strikeInPlay = (card: ChatMessage, id: string, referee = refereeOf(card.id)): StrikeInPlay => ({
  strike: exchangeOf(card).strikes[id] ?? refuse("notOnCard"),
  key: strikeKey(card.id, id),
  referee,
});

/** The id of the strike that is meant: of those that match, the first that is ready for this step. */
function pick(card: ChatMessage, name: StepName, { target, strike: wanted }: Which): string {
  const uuid = target && actorOf(target)?.uuid;
  const isAimedAt = ({ kind, attacker, target: side }: StrikeData): boolean =>
    side.uuid === uuid || (!!kindRules(kind).bothStrike && attacker.uuid === uuid);
  const matches = inOrder(exchangeOf(card).strikes).filter(
    ([id, strike]) => (!wanted || id === wanted) && (!target || isAimedAt(strike)),
  );
  // The blows of a First Strike are answered in turn. But both may wound, and a second Undo must not move on.
  const rivals = matches.filter(([, { after, wound }]) => !after || (name === "undo" && wound !== "none"));
  const candidates =
    name === "undo" && rivals.some(([, { after }]) => after)
      ? rivals.filter(([, { wound }]) => wound !== "none")
      : rivals;
  if (new Set(candidates.map(([, strike]) => strike.target.uuid)).size > 1) refuse("whichTarget");
  const referee = refereeOf(card.id);
  const [id] =
    matches.find(([one]) => STEPS[name].isOpen(strikeInPlay(card, one, referee))) ?? matches[0] ?? refuse("notOnCard");
  return id;
}

function requireTaker(name: StepName, inPlay: StrikeInPlay, user: User): void {
  const side = name === "undo" && isOnlyRefund(inPlay) ? null : sideThatTakes(name, inPlay.strike);
  if (side) requireOwner(requireActor(side), user, side.name);
  else requireGM(user);
}

/** Whether this fighter made an attack with no GM online, which the GM has yet to decide. */
const hasAttackWaiting = (uuid: string): boolean =>
  storedHistory().standing.some(
    ({ kind, actors, cards = [] }) =>
      kind === "standIn" && actors.includes(uuid) && cards.some(({ _id }) => waiting.has(cardIdFor(_id))),
  );

/**
 * An answer may wait, for a GM or for physical dice, while its sender goes on to attack or the round ends. It is judged
 * by the stances in which it was chosen. `sent` are those that its sender saw.
 */
function asWhenAnswered(referee: Referee, { target }: StrikeData, { id }: Asker, sent?: Fighter["stances"]): Referee {
  const now = referee.fighter(target.uuid);
  if (!now) return referee;
  const stances = keptWhileWaiting(id, "stances", () =>
    now.stances.engaged && !sent?.engaged && hasAttackWaiting(target.uuid)
      ? { ...now.stances, engaged: false, berserk: false, dodging: !!sent?.dodging }
      : now.stances,
  );
  const then = { ...now, stances };
  return { ...referee, fighter: (uuid) => (uuid === target.uuid ? then : referee.fighter(uuid)) };
}

interface StrikeRequest<Name extends StepName> {
  details: StepDetails[Name];
  card: string;
  id: string;
  revision: number;
  /** The target's, when the step was asked for. */
  stances?: Fighter["stances"];
}

type PrepareDetails<Name extends StepName, Options> = (inPlay: StrikeInPlay, options: Options) => StepDetails[Name];

function stepOfPlay(
  card: ExchangeModel,
  play: Play,
  referee: Referee,
  how: { key: KeysIn<"History.Strike">; user: User; acting: string[] },
): Decision | null {
  if (!Object.keys(play.strikes).length) return null;
  const summary = t(`History.Strike.${how.key}`, sideWords(play.strikes));
  return withWithdrawals({ summary, ...changeStep(card, play, referee, how.user, how.acting) });
}

/** Defines the command for one step on a strike. `prepare` checks the asker's options. */
export function defineStrikeStep<Name extends StepName, Options extends object>(
  name: Name,
  prepare: PrepareDetails<Name, Options>,
): (card: ChatMessage, options?: Which & Partial<Options>) => Promise<void> {
  type Args = { card: ChatMessage; id: string; inPlay: StrikeInPlay; options: Options };
  // The history keeps "undo" for its own steps.
  const request = defineStep<Args, StrikeRequest<Name>>(name === "undo" ? "undoStrike" : name, {
    subject: ({ card, id, inPlay }) => strikeSubject(card.id, id, inPlay.strike.revision),
    prepare: ({ card, id, inPlay, options }) => ({
      card: card.id ?? "",
      id,
      revision: inPlay.strike.revision,
      stances: inPlay.referee.fighter(inPlay.strike.target.uuid)?.stances,
      details: prepare(inPlay, options),
    }),
    // Who may take a step depends on the strike as it was before it, so that is checked when the step is decided.
    authorise: () => undefined,
    async decide({ card, id, revision, stances, details }, asker) {
      const exchange = await trustedExchange(card, asker);
      const { parent, currentStrikes: strikes } = exchange;
      const strike = strikes[id] ?? refuse("notOnCard");
      const referee = refereeOf(card, asker);
      const inPlay = { strike, key: strikeKey(card, id), referee };
      const { user } = asker;
      const isOpen = STEPS[name].isOpen(inPlay);
      if (isOpen || strike.revision === revision) requireTaker(name, inPlay, user);
      // A Cancel means the same whatever has happened since. Any other step was chosen for what its asker saw.
      if (strike.revision !== revision && name !== "cancelled") return isOpen ? refuse("cardChanged") : null;
      const step = { ids: [id], name, details, player: user };
      const asAnswered = asWhenAnswered(referee, strike, asker, stances);
      const acting = STEPS[name].takenBy === "target" ? [strike.target.uuid] : [];
      const played = playOn(parent, asker, asAnswered, (judge) => takeStep(strikes, step, judge));
      return stepOfPlay(exchange, played, asAnswered, { key: name, user, acting });
    },
    onDone: announceStrikes,
  });

  return async (card, options = {}) => {
    const id = pick(card, name, requireOptions(options));
    const inPlay = strikeInPlay(card, id);
    requireTaker(name, inPlay, game.user);
    if (STEPS[name].isOpen(inPlay)) await request({ card, id, inPlay, options: options as Options });
  };
}

/** Defines a GM's step on a whole card. A second click finds nothing left to do. */
function defineCardStep(
  kind: "cancelExchange" | "answerForNpcs" | "loseStrikesBack" | "settle",
  play: (strikes: Strikes, referee: Referee, user: User) => Play,
): (card: ChatMessage) => Promise<void> {
  const request = defineStep<ExchangeModel, string>(kind, {
    subject: ({ parent, history }) => `${parent.id} all ${history.step}`,
    prepare: ({ parent }) => parent.id ?? "",
    async decide(card, asker) {
      const exchange = await trustedExchange(card, asker);
      const { parent, currentStrikes } = exchange;
      const referee = refereeOf(card, asker);
      const played = playOn(parent, asker, referee, (judge) => play(currentStrikes, judge, asker.user));
      const acting = kind === "cancelExchange" ? [] : Object.values(played.strikes).map(({ target }) => target.uuid);
      return stepOfPlay(exchange, played, referee, { key: kind, user: asker.user, acting });
    },
    onDone: announceStrikes,
  });
  return async (card) => {
    requireGM();
    await request(exchangeOf(card));
  };
}

/** Cancels every strike of a card, and takes back its wounds. */
export const cancelExchange = defineCardStep("cancelExchange", (strikes, referee, player) =>
  takeStep(strikes, { ids: Object.keys(strikes), name: "cancelled", details: null, player }, referee),
);

/** Answers every waiting strike on an actor that no player owns, each with its standing or its safest defense. */
export const answerForNpcs = defineCardStep("answerForNpcs", (strikes, referee) =>
  settleExchange(strikes, referee, { forNpcs: true }),
);

defineCardStep("loseStrikesBack", loseStrikesBack);

// Data format 1 asked for this after an attack on a standing defense, and its upgrade passes such a request on.
defineCardStep("settle", (strikes, referee) => settleExchange(strikes, referee));

/** Call it when a round or a fight has ended. It closes each waiting strike back whose attacker is out of the fight. */
export function closeLostStrikes(): void {
  addChore("lost strikes", () => {
    const { standing } = storedHistory();
    const cards = standing.flatMap(({ card, strikes = {} }) =>
      card && Object.values(strikes).some(({ after }) => after) ? card : [],
    );
    return [...new Set(cards)].flatMap((card) => {
      const { strikes } = loseStrikesBack(findExchange(card)?.currentStrikes ?? {}, refereeOf(card));
      return Object.keys(strikes).length ? urgentRequestWrites("loseStrikesBack", card) : [];
    });
  });
}
