// A Clash or a First Strike is an offer. Declined, it is a Full Attack.
import { forbid, forbidIf } from "../errors";
import { opposedRoll } from "../rolls/contests";
import type { RollChoices } from "../rolls/plan";
import { rollResult, unthrown, type CardRoll } from "../rolls/rolls";
import { whyCannotAccept } from "./answers";
import { kindRules, onlyOptions, REPLY_OPTIONS, type TickedOptions } from "./attack";
import { draftStrike, inHand, whyIllegal, type Assault } from "./draft";
import { usualWeapon, type Fighter, type Player } from "./fighter";
import { requireFighter, requireFiguresOf, type Referee } from "./referee";
import { asBlowFalls, resolve, withDiceIn } from "./resolve";
import { noted, withToughness, type Side, type StrikeData } from "./strike";
import type { Weapon } from "./weapons";

export interface ReplyChoices extends RollChoices, TickedOptions {
  /** Blank for bare hands. Left out, it is the fighter's usual weapon. */
  weaponId?: string;
}

export function replyWeapon(fighter: Fighter, offer: StrikeData, weaponId?: string): Weapon {
  if (weaponId === undefined) return usualWeapon(fighter, { meleeOnly: kindRules(offer.kind).bothStrike });
  return [fighter.bareHands, ...fighter.weapons].find(({ id }) => id === weaponId) ?? forbid({ code: "weaponGone" });
}

export function replyAssault(offer: StrikeData, choices: ReplyChoices, referee: Referee): Assault {
  const { modifier, ticks, weaponId } = choices;
  const attacker = requireFighter(referee, offer.target);
  return {
    attacker,
    weapon: replyWeapon(attacker, offer, weaponId),
    targets: [requireFighter(referee, offer.attacker)],
    choices: { ...onlyOptions(choices, REPLY_OPTIONS), kind: offer.kind, modifier, ticks },
  };
}

/** The blow with which the target would accept, before the dice. It throws if they may not. */
export function draftReply(offer: StrikeData, choices: ReplyChoices, player: Player, referee: Referee): StrikeData {
  const assault = replyAssault(offer, choices, referee);
  const challenger = assault.targets[0]!;
  forbidIf(whyCannotAccept(assault.attacker, challenger, offer));
  if (!offer.allowed) forbidIf(whyIllegal(assault, player));
  const reply = draftStrike(assault, challenger, player, referee.rulings);
  // The card goes on calling them what the offer did.
  const { name, img, hidden } = offer.target;
  return { ...reply, attacker: { ...reply.attacker, name, img, hidden } };
}

/** Only loaded dice tie this often. Then the challenger goes first. */
const MOST_TIES = 20;

/** Settles who strikes first. A tie is thrown again by the referee, so that nobody has to click twice. */
function settleInstinct(
  sides: [Side, Side],
  referee: Referee,
): { sides: [Side, Side]; ties: number; isReversed: boolean } {
  const instinctOf = ({ instinct }: Side): CardRoll => instinct ?? forbid({ code: "cardChanged" });
  const again = (side: Side): Side => {
    const [dice] = referee.throwDice([{ roll: unthrown(instinctOf(side)), name: side.name }]);
    return { ...side, instinct: { ...instinctOf(side), faces: dice!.faces } };
  };
  sides = withDiceIn("instinct", sides, referee);
  for (let ties = 0; ; ties++) {
    const { winner } = opposedRoll({
      first: rollResult(instinctOf(sides[0])),
      second: rollResult(instinctOf(sides[1])),
    });
    if (winner || ties === MOST_TIES) return { sides, ties, isReversed: winner === "second" };
    sides = [again(sides[0]), again(sides[1])];
  }
}

/** An accepted Clash is resolved at once. An accepted First Strike becomes two strikes, in the order of Instinct. */
export function acceptOffer(
  offered: StrikeData,
  reply: StrikeData,

  referee: Referee,
): { strike: StrikeData; strikeBack?: StrikeData } {
  requireFiguresOf(offered);
  const offer = asBlowFalls(offered, referee);
  const challenger = withToughness(offer.attacker, requireFighter(referee, offer.attacker));
  const answerer = inHand(reply.attacker, referee.hand);
  if (kindRules(offer.kind).bothStrike) {
    return { strike: resolve({ ...offer, attacker: challenger, target: answerer }, referee) };
  }
  const { sides, ties, isReversed } = settleInstinct([challenger, answerer], referee);
  const forth = { ...offer, attacker: sides[0], target: { ...sides[1], roll: null } };
  const back = {
    ...reply,
    allowed: offer.allowed,
    quick: offer.quick,
    attacker: sides[1],
    target: { ...sides[0], roll: null },
  };
  const [first, second] = isReversed ? [back, forth] : [forth, back];
  return {
    strike: { ...(ties ? noted(first, "ties", "", ties) : first), order: offer.order, state: "waiting" },
    strikeBack: { ...second, order: offer.order, state: "held" },
  };
}

/** The target declines the offer, or the GM refuses it for a player. */
export function declineOffer(offer: StrikeData, player: Player, referee: Referee): StrikeData {
  const isOverruled = player.isGM && referee.fighter(offer.target.uuid)?.isPlayers;
  const attacker = { ...offer.attacker, instinct: null };
  const fullAttack = asBlowFalls({ ...offer, attacker, kind: "attack", state: "waiting", decisive: false }, referee);
  return noted(fullAttack, isOverruled ? "refused" : "declined", player.name);
}
