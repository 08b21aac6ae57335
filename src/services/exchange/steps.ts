// The commands for the steps that someone takes on a strike. The rules decide each; this reads, rolls and writes.
import { actorOf } from "../../data/actor/appearance";
import type { Figure } from "../../data/actor/appearance";
import type { ExchangeModel } from "../../data/message/exchange";
import type { Handling } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { refuse, requireGM, requireOptions, requireOwner } from "../../host/refusal";
import { settleExchange, takeStep } from "../../rules/exchange/exchange";
import type { Fighter } from "../../rules/exchange/fighter";
import { kindRules } from "../../rules/exchange/attack";
import { consequencesOf } from "../../rules/exchange/effects";
import { strikeKey } from "../../rules/exchange/referee";
import type { Referee } from "../../rules/exchange/referee";
import type { StrikeData } from "../../rules/exchange/strike";
import { sideThatTakes, STEPS } from "../../rules/exchange/transitions";
import type { StepDetails, StepName, StrikeInPlay } from "../../rules/exchange/transitions";
import { inOrder } from "../../rules/log";
import { resumeWrites } from "../battle/rounds";
import { requireActor } from "../rolls/rolls";
import {
  announceStrikes,
  commitWrites,
  exchangeOf,
  findExchange,
  followUpWrites,
  isCommittedOn,
  refereeWithHooks,
  trustedExchange,
} from "./card";
import { refereeOf } from "./fighters";
import { detailsOf } from "./sent-details";
import type { Sent } from "./sent-details";
import { attacksWaiting } from "./stand-in";

/** Picks one strike of a card that has several: by its target, or by its key in `card.system.strikes`. */
export interface Which {
  target?: Figure;
  strike?: string;
}

export const strikeSubject = (cardId: string | null, id: string, revision: number): string =>
  `${cardId} ${id} ${revision}`;

export const strikeInPlay = (card: ChatMessage, id: string, referee = refereeOf(card.id)): StrikeInPlay => ({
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

/** Undoing a move that came to nothing only gives back its cost, which is for the GM to do. */
export const cameToNothing = (strike: StrikeData): boolean =>
  !!strike.move && strike.state === "resolved" && !consequencesOf(strike, "").length;

function requireTaker(name: StepName, strike: StrikeData, user: User): void {
  const side = name === "undo" && cameToNothing(strike) ? null : sideThatTakes(name, strike);
  if (side) requireOwner(requireActor(side), user, side.name);
  else requireGM(user);
}

/** What every command on an existing card shares. */
const ON_CARD: Pick<Handling<{ card: string }>, "isCommitted" | "followUp" | "onDone"> = {
  isCommitted: ({ card }, asker) => isCommittedOn(card, asker),
  followUp: ({ card }) => followUpWrites(card),
  onDone: ({ card }) => announceStrikes(card),
};

/** An answer may wait for a GM while its sender goes on to attack. That must not turn their Dodge into a reflex. */
function asWhenAnswered(referee: Referee, { target }: StrikeData, stances?: Fighter["stances"]): Referee {
  const now = referee.fighter(target.uuid);
  if (!now?.stances.engaged || stances?.engaged || !attacksWaiting(target.uuid).length) return referee;
  const then = { ...now, stances: { ...now.stances, engaged: false, berserk: false, dodging: !!stances?.dodging } };
  return { ...referee, fighter: (uuid) => (uuid === target.uuid ? then : referee.fighter(uuid)) };
}

interface Payload<Name extends StepName> extends Sent<Name> {
  card: string;
  id: string;
  revision: number;
  /** The target's, when the step was asked for. */
  stances?: Fighter["stances"];
}

type Prepare<Name extends StepName, Options> = (
  inPlay: StrikeInPlay,
  options: Options,
) => StepDetails[Name] | Promise<StepDetails[Name]>;

/** Defines the command for one step. `prepare` checks the asker's options and rolls their dice. */
export function defineStep<Name extends StepName, Options extends object>(
  name: Name,
  prepare: Prepare<Name, Options>,
): (card: ChatMessage, options?: Which & Partial<Options>) => Promise<void> {
  type Args = { card: ChatMessage; id: string; inPlay: StrikeInPlay; options: Options };
  const request = defineCommand<Args, Payload<Name>>(name, {
    subject: ({ card, id, inPlay }) => strikeSubject(card.id, id, inPlay.strike.revision),
    prepare: async ({ card, id, inPlay, options }) => ({
      card: card.id ?? "",
      id,
      revision: inPlay.strike.revision,
      stances: inPlay.referee.fighter(inPlay.strike.target.uuid)?.stances,
      details: await prepare(inPlay, options),
    }),
    // Who may take a step depends on the strike as it was before it, so that is checked when the step is decided.
    authorise: () => undefined,
    commit(payload, asker) {
      const { id, revision, stances } = payload;
      const exchange = trustedExchange(payload.card);
      const referee = refereeWithHooks(exchange.parent);
      const inPlay = strikeInPlay(exchange.parent, id, referee);
      const { strike } = inPlay;
      const { user } = asker;
      const isOpen = STEPS[name].isOpen(inPlay);
      if (isOpen || strike.revision === revision) requireTaker(name, strike, user);
      // A Cancel means the same whatever has happened since. Any other step was chosen for what its asker saw.
      if (strike.revision !== revision && name !== "cancelled") return isOpen ? refuse("cardChanged") : [];
      const step = { ids: [id], name, details: detailsOf(name, payload, user), player: user };
      return commitWrites(exchange, takeStep(exchange.strikes, step, asWhenAnswered(referee, strike, stances)), asker);
    },
    ...ON_CARD,
    followUp({ card, id }) {
      const answerer = STEPS[name].takenBy === "target" && findExchange(card)?.strikes[id]?.target.uuid;
      return [...followUpWrites(card), ...resumeWrites(answerer ? [answerer] : [])];
    },
  });

  return async (card, options = {}) => {
    const id = pick(card, name, requireOptions(options));
    const inPlay = strikeInPlay(card, id);
    requireTaker(name, inPlay.strike, game.user);
    if (STEPS[name].isOpen(inPlay)) await request({ card, id, inPlay, options: options as Options });
  };
}

/** Defines a GM's command on a whole card. A second click finds nothing left to do. */
function defineOnCard(
  name: string,
  play: (exchange: ExchangeModel, user: User) => ReturnType<typeof takeStep>,
): (card: ChatMessage) => Promise<void> {
  const request = defineCommand<ExchangeModel, { card: string }>(name, {
    subject: ({ parent, step }) => `${parent.id} all ${step.count}`,
    prepare: ({ parent }) => ({ card: parent.id ?? "" }),
    authorise: (_payload, user) => requireGM(user),
    commit({ card }, asker) {
      const exchange = trustedExchange(card);
      return commitWrites(exchange, play(exchange, asker.user), asker);
    },
    ...ON_CARD,
  });
  return async (card) => {
    requireGM();
    await request(exchangeOf(card));
  };
}

/** Cancels every strike of a card, and takes back its wounds. */
export const cancelExchange = defineOnCard("cancelExchange", ({ parent, strikes }, player) =>
  takeStep(strikes, { ids: Object.keys(strikes), name: "cancelled", details: null, player }, refereeWithHooks(parent)),
);

/** Answers every waiting strike on an actor that no player owns, each with its standing or its safest defense. */
export const answerForNpcs = defineOnCard("answerForNpcs", ({ parent, strikes }) =>
  settleExchange(strikes, refereeWithHooks(parent), { forNpcs: true }),
);

/** Format 1 asked for this after an attack on someone with a standing defense, and such a request may still wait. */
defineCommand<never, { card: string }>("settle", {
  subject: () => "",
  prepare: () => refuse("unknownRequest"),
  authorise: () => undefined,
  commit({ card }, asker) {
    const exchange = trustedExchange(card);
    return commitWrites(exchange, settleExchange(exchange.strikes, refereeWithHooks(exchange.parent)), asker);
  },
  ...ON_CARD,
});
