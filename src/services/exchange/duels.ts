// A Clash or a First Strike is an offer. Declined, it is a Full Attack on the dice already thrown.
import type { Side, StrikeData } from "../../data/message/exchange";
import type { CardRoll } from "../../data/message/roll";
import { storedText } from "../../host/i18n";
import { refuse, refuseIf } from "../../host/refusal";
import { findActor } from "../../host/system";
import { opposedRoll } from "../../rules/dice/contests";
import { requireFudgeFaces, rollResult } from "../../rules/dice/rolls";
import { answeredBy, requireTargetOwner } from "./answers";
import { weaponOf, leavesHand, markThrown, usualWeapon } from "./weapons";
import { engage, throwSide } from "./attack";
import { throwDice } from "../rolls/dice";
import { draftStrike, rangeOf, requireLegal } from "./draft";
import type { AttackChoices } from "./draft";
import { whyCannotAct } from "../rolls/rolls";
import { requireActor } from "./sides";
import { defineStep } from "./step";
import type { Which } from "./step";
import { noted, resolved } from "./strike-store";

type Reply = Pick<AttackChoices, "charge" | "position" | "modifier" | "ticks"> & { weapon?: Item | null };

/** Why the target cannot take up the offer, or null. */
export function whyCannotAccept(actor: Actor, strike: StrikeData): string | null {
  if (strike.allowed) return null;
  const stances = strike.kind === "clash" ? ["unaware", "berserk"] : ["unaware"];
  const code = strike.helpless ? "helpless" : stances.find((stance) => actor.statuses.has(stance));
  const challenger = findActor(strike.attacker.uuid);
  return (
    whyCannotAct(actor) ??
    (challenger && whyCannotAct(challenger)) ??
    (code ? storedText(`Forbidden.${code}`, { name: strike.target.name }) : null)
  );
}

/** Tied Instinct rolls are thrown again by the GM's client, so that nobody has to click twice. */
const MOST_TIES = 20;

async function firstToStrike(
  first: CardRoll,
  second: CardRoll,
): Promise<{ rolls: [CardRoll, CardRoll]; ties: number; isReversed: boolean }> {
  const again = async (roll: CardRoll): Promise<CardRoll> => ({
    ...(await throwDice(roll, { automatic: true, audience: roll })),
    roller: roll.roller,
  });
  for (let ties = 0; ; ties++) {
    const { winner } = opposedRoll({ first: rollResult(first), second: rollResult(second) });
    // Only loaded dice tie that often. Then the challenger goes first.
    if (winner || ties === MOST_TIES) return { rolls: [first, second], ties, isReversed: winner === "second" };
    [first, second] = [await again(first), await again(second)];
  }
}

async function firstStrikes(id: string, offer: StrikeData, reply: StrikeData): Promise<Record<string, StrikeData>> {
  const thrown = (side: Side): CardRoll => side.instinct ?? refuse("cardChanged");
  const { rolls, ties, isReversed } = await firstToStrike(thrown(offer.attacker), thrown(reply.attacker));
  const challenger = { ...offer.attacker, instinct: rolls[0] };
  const answerer = { ...reply.attacker, instinct: rolls[1] };
  const forth = { ...offer, attacker: challenger, target: { ...answerer, roll: null } };
  const back = { ...reply, attacker: answerer, target: { ...challenger, roll: null } };
  const [first, second] = isReversed ? [back, forth] : [forth, back];
  const { order, revision } = offer;
  return {
    [id]: {
      ...(ties ? noted(first, "ties", "", ties) : first),
      order,
      revision,
      revealed: revision + 1,
      state: "waiting",
    },
    [`${id}back`]: { ...second, order, revision, state: "held", after: id },
  };
}

const takeOffer = defineStep<Reply, { reply: StrikeData; thrown: string }>("accept", {
  isOpen: ({ state }) => state === "offered",
  authorise: requireTargetOwner,
  async prepare(strike, { weapon, charge, position, modifier, ticks }) {
    const actor = requireActor(strike.target);
    const challenger = requireActor(strike.attacker);
    const arm = weapon === undefined ? usualWeapon(actor, strike.kind === "clash") : weaponOf(weapon);
    const choices = { kind: strike.kind, charge, position, modifier, ticks };
    refuseIf(whyCannotAccept(actor, strike));
    if (!strike.allowed) requireLegal(actor, [challenger], arm, choices);
    const reply = draftStrike(actor, challenger, arm, choices);
    Object.assign(reply.attacker, await throwSide(actor, reply.attacker, strike.kind));
    return { reply, thrown: leavesHand(arm, rangeOf(arm, choices)) ? (arm.item?.id ?? "") : "" };
  },
  async take({ card, id, strike, user }, { reply, thrown }) {
    const actor = requireActor(strike.target);
    refuseIf(whyCannotAccept(actor, strike));
    const { roll, instinct, weapon, strikingBody, force, body, cover } = reply.attacker;
    for (const dice of [roll, instinct ?? roll]) requireFudgeFaces(dice?.faces ?? []);
    // Who replies is fixed by the offer. Only their numbers come from the request.
    const side = { ...strike.target, roll, instinct, weapon, strikingBody, force, body, cover };
    const offer = answeredBy(strike, user);
    const missile = actor.items.get(thrown);
    await engage(actor, {});
    if (missile?.system.asWeapon?.equipped) await markThrown(weaponOf(missile), 1);
    if (strike.kind === "clash") return { [id]: resolved(card, id, { ...offer, target: side }) };
    const { delivery, difficulty } = reply;
    const notes = reply.notes.filter(({ key }) => key === "defendedAlready");
    return firstStrikes(id, offer, {
      ...strike,
      attacker: side,
      delivery,
      difficulty,
      notes,
      unparryable: actor.system.unparryable,
      gmDamage: null,
    });
  },
});

export const accept = (card: ChatMessage, reply: Which & Reply = {}): Promise<void> => takeOffer(card, reply);

const takeDecline = defineStep<object, null>("decline", {
  isOpen: ({ state }) => state === "offered",
  authorise: requireTargetOwner,
  prepare: () => null,
  take({ id, strike, user }) {
    const isOverruled = user.isGM && findActor(strike.target.uuid)?.hasPlayerOwner;
    const attacker = { ...strike.attacker, instinct: null };
    const fullAttack: StrikeData = { ...strike, attacker, kind: "attack", state: "waiting", decisive: false };
    return { [id]: noted(fullAttack, isOverruled ? "refused" : "declined", user.name) };
  },
});

/** The target declines the offer, or the GM refuses it. */
export const decline = (card: ChatMessage, which: Which = {}): Promise<void> => takeDecline(card, which);
