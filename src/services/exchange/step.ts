// The shape of every step that someone takes on a strike.
import { actorOf } from "../../data/actor/appearance";
import type { Figure } from "../../data/actor/appearance";
import type { StrikeData } from "../../data/message/exchange";
import { refuse } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { inOrder } from "../../rules/log";
import { catchUp, requireGenuine, settle } from "./settle";
import { applyStep, exchangeOf } from "./strike-store";

/** Picks one strike of a card that has several: by its target, or by its id. */
export interface Which {
  target?: Figure;
  strike?: string;
}

export interface StepContext {
  card: ChatMessage;
  id: string;
  strike: StrikeData;
  user: User;
}

interface Step<Choices, Payload> {
  /** Whether the strike is ready for this step. If it is not, the step was taken already and changes nothing. */
  isOpen(strike: StrikeData): boolean;
  /** Refuses a user who may not take the step. It runs on their client, and again on the GM's. */
  authorise(strike: StrikeData, user: User): void;
  /** On the asker's client: checks their choices and rolls their dice. */
  prepare(strike: StrikeData, choices: Choices): Payload | Promise<Payload>;
  /** On the GM's: the strikes as they are after the step. */
  take(context: StepContext, payload: Payload): Record<string, StrikeData> | Promise<Record<string, StrikeData>>;
}

export const strikeSubject = (cardId: string | null, id: string, revision: number): string =>
  `${cardId} ${id} ${revision}`;

function pick(
  card: ChatMessage,
  { target, strike }: Which,
  isOpen: (strike: StrikeData) => boolean,
): [string, StrikeData] {
  const uuid = target && actorOf(target)?.uuid;
  const matches = inOrder(exchangeOf(card).strikes).filter(
    ([id, { kind, attacker, target: side }]) =>
      (!strike || id === strike) && (!target || side.uuid === uuid || (kind === "clash" && attacker.uuid === uuid)),
  );
  const targets = new Set(matches.filter(([, one]) => !one.after).map(([, one]) => one.target.uuid));
  if (targets.size > 1) refuse("whichTarget");
  return matches.find(([, one]) => isOpen(one)) ?? matches[0] ?? refuse("notOnCard");
}

/** Defines a step, and returns the function that takes it. */
export function defineStep<Choices, Payload>(
  action: string,
  step: Step<Choices, Payload>,
): (card: ChatMessage, choices: Which & Choices) => Promise<void> {
  const send = defineRequest<{ card: string; id: string; revision: number; payload: Payload }>(
    action,
    async ({ id, revision, payload, ...request }, { user }) => {
      const card = game.messages.get(request.card) ?? refuse("noCard");
      const strike = exchangeOf(card).strikes[id] ?? refuse("notOnCard");
      step.authorise(strike, user);
      if (!user.isGM) requireGenuine(card);
      if (strike.revision !== revision) {
        await catchUp(card);
        // Dice thrown for a strike that has changed since cannot be used, and their thrower must be told.
        if (step.isOpen(strike) && ["waiting", "offered"].includes(strike.state) && !user.isGM) refuse("cardChanged");
      } else if (step.isOpen(strike)) await applyStep(card, await step.take({ card, id, strike, user }, payload));
      await settle(card);
    },
  );

  return async (card, choices) => {
    const [id, strike] = pick(card, choices, step.isOpen);
    step.authorise(strike, game.user);
    if (!step.isOpen(strike)) return;
    const { revision } = strike;
    await send(strikeSubject(card.id, id, revision), async () => ({
      card: card.id ?? "",
      id,
      revision,
      payload: await step.prepare(strike, choices),
    }));
  };
}
