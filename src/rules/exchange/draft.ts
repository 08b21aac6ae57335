// Turns an attacker's choices into strikes with no dice yet. A dialog's odds and a real attack share it.
import { requireLevels, requireOneOf, type Reason } from "../errors";
import type { Opposition } from "../moves/move";
import { resultRules } from "../moves/results";
import { range as count } from "../numbers";
import { FAIR } from "../rolls/ladder";
import { modifiersFor, modifierTerms } from "../rolls/modifiers";
import { planTraitRoll, type RollChoices, type RolledTrait } from "../rolls/plan";
import { termsOf, unthrown, type Hand } from "../rolls/rolls";
import {
  ATTACK_KINDS,
  attackTerms,
  kindRules,
  optionRules,
  strikingBody,
  tickedOptions,
  whyAttackForbidden,
  type AttackKind,
  type TickedOptions,
} from "./attack";
import { defaultDifficulty } from "./damage";
import { hasDefended, isOut, whyOut, type Fighter, type Player, type Rulings } from "./fighter";
import { isFriendly, moveOnCard, whyCannotPay } from "./moves";
import { bareSide, withToughness, type Side, type StrikeData } from "./strike";
import { DELIVERY_AT, leavesHand, rangesOf, stockOf, whyNotReady, type Range, type Weapon } from "./weapons";

export interface AttackChoices extends RollChoices, TickedOptions {
  kind?: AttackKind;
  range?: Range;
  /** Of a missile, which only the GM sets; or the mark that a Special Move must meet. */
  difficulty?: number;
  /** GM only: the target cannot resist. */
  helpless?: boolean;
  /** GM only: the loser of this Clash is defeated. */
  decisive?: boolean;
  /** For a Special Move or an opposed roll. */
  against?: Opposition;
  againstTrait?: string;
  /** Added to the Damage Factor. */
  manoeuvre?: number;
  /** Whether a Special Move can wound. */
  damage?: boolean;
  /** As from the buttons: a target with no legal defense is not asked, and one with only a reflex gets one button. */
  quick?: boolean;
}

/** One attacker's part in an exchange. */
export interface Assault {
  attacker: Fighter;
  weapon: Weapon;
  /** Rolled in place of the weapon's skill. */
  trait?: RolledTrait;
  targets: Fighter[];
  choices: AttackChoices;
}

export const kindOf = ({ kind }: AttackChoices): AttackKind => requireOneOf("kind", kind ?? "attack", ATTACK_KINDS);

const rangeOf = ({ weapon, choices }: Assault): Range =>
  requireOneOf("range", choices.range ?? rangesOf(weapon)[0], rangesOf(weapon));

const isThrown = (assault: Assault): boolean =>
  !kindRules(kindOf(assault.choices)).isContest && leavesHand(assault.weapon, rangeOf(assault));

function chosenOpposition(choices: AttackChoices): Opposition {
  const { oppositions, isImprovised } = kindRules(kindOf(choices));
  if (isImprovised) return requireOneOf("against", choices.against ?? oppositions[0], oppositions);
  return oppositions.find((opposition) => opposition === choices.against) ?? oppositions[0]!;
}

/** Attackers share the targets in turn, so that everyone strikes and everyone is struck. Gives each one's targets. */
export function shareTargets<Target>(attackers: number, targets: Target[]): Target[][] {
  const shares = count(1, attackers).map((): Target[] => []);
  const blows = targets.length && Math.max(attackers, targets.length);
  for (let blow = 0; blow < blows; blow++) shares[blow % attackers]!.push(targets[blow % targets.length]!);
  return shares;
}

/** Why this kind of attack cannot be made with these choices, or null. */
export function whyChoicesConflict(assault: Assault): Reason | null {
  const { attacker, targets, choices } = assault;
  const kind = kindOf(choices);
  const { isOffer, bothStrike } = kindRules(kind);
  const code = whyAttackForbidden({ ...choices, kind });
  if (code) return { code };
  if (isOffer && targets.length > 1) return { code: "oneOnOne" };
  if (!bothStrike) return null;
  if (rangeOf(assault) !== "melee") return { code: "clashAtRange" };
  if (attacker.stances.berserk) return { code: "berserkClash" };
  const aloof = [attacker, ...targets].find(({ unclashable }) => unclashable);
  return aloof ? { code: "unclashable", name: aloof.appearance.name } : null;
}

/** Why this fighter cannot use this weapon or move on anyone, or null. */
export const whyCannotWield = (attacker: Fighter, weapon: Weapon): Reason | null =>
  whyOut(attacker) ?? whyNotReady(weapon) ?? whyCannotPay(attacker, weapon);

function whyWrongTarget({ attacker, weapon, targets }: Assault): Reason | null {
  const isSelf = ({ appearance }: Fighter): boolean => appearance.uuid === attacker.appearance.uuid;
  const corpse = weapon.move && resultRules(weapon.move.does).needsLiving && targets.find(({ health }) => health.dead);
  if (corpse) return { code: "dead", name: corpse.appearance.name };
  if (weapon.move?.aim === "self") return targets.every(isSelf) ? null : { code: "onlyOnSelf", name: weapon.name };
  return targets.some(isSelf) && !isFriendly(weapon) ? { code: "selfTarget" } : null;
}

/** Why the rules do not allow this player to make this attack, or null. */
export function whyIllegal(assault: Assault, player: Player): Reason | null {
  const { attacker, weapon, targets, choices } = assault;
  const reason = whyCannotWield(attacker, weapon) ?? whyWrongTarget(assault) ?? whyChoicesConflict(assault);
  if (reason) return reason;
  const setsDifficulty = choices.difficulty !== undefined && chosenOpposition(choices) !== "difficulty";
  if (!player.isGM && (choices.decisive || choices.helpless || setsDifficulty)) return { code: "gmOnly" };
  if (isThrown(assault) && stockOf(weapon) < targets.length) {
    return { code: "tooFewToThrow", name: weapon.name, left: stockOf(weapon), needed: targets.length };
  }
  return null;
}

export const strikingBodyOf = ({ body, health }: Fighter, { woundsWeaken }: Rulings): number =>
  strikingBody({ body, penalty: health.penalty, woundsWeaken });

/** The attacker's side of a strike, before the dice. */
export function planSide(assault: Assault, rulings: Rulings): Side {
  const { attacker, weapon, trait = weapon.skill, choices } = assault;
  const { modifier, ticks, manoeuvre = 0 } = choices;
  const { isContest, strikesBack } = kindRules(kindOf(choices));
  const side = withToughness(bareSide(attacker.appearance), attacker);
  if (isContest) return { ...side, roll: unthrown(planTraitRoll(attacker, trait, { modifier, ticks })) };
  requireLevels({ manoeuvre });
  const purposes = isFriendly(weapon) ? [] : ["attack" as const];
  const plan = planTraitRoll(attacker, trait, {
    modifier,
    ticks,
    purposes,
    used: weapon.id,
    terms: attackTerms(choices),
  });
  return {
    ...side,
    roll: weapon.move?.isCertain ? null : unthrown(plan),
    instinct: strikesBack ? unthrown(planTraitRoll(attacker, attacker.instinct)) : null,
    weapon: weapon.name,
    gives: weapon.gives ?? null,
    missile: isThrown(assault) ? weapon.id : "",
    strikingBody: strikingBodyOf(attacker, rulings),
    force: [
      ...(weapon.move
        ? termsOf({ weapon: weapon.stats.modifier })
        : [{ source: "weapon", name: weapon.name, value: weapon.stats.modifier }]),
      ...termsOf({ manoeuvre }),
      ...modifierTerms(modifiersFor(attacker.modifiers, ["damage"], "", weapon.id), ticks),
    ],
  };
}

/** The side with its blow, and in a First Strike its Instinct too, to be thrown by this hand. */
export const inHand = (side: Side, hand: Hand): Side => ({
  ...side,
  roll: side.roll && unthrown(side.roll, hand),
  instinct: side.instinct && unthrown(side.instinct, hand),
});

/** What the GM should know of an attack that goes ahead all the same. */
export function flagsOn({ attacker, weapon, trait, choices }: Assault, player: Player): string[] {
  const { isContest, isImprovised } = kindRules(kindOf(choices));
  const improvises =
    !!trait || !!choices.manoeuvre || tickedOptions(choices).some((option) => optionRules(option).isImprovised);
  const flags = {
    defendedAlready: !isContest && hasDefended(attacker),
    playerSpecial: isImprovised && !weapon.move && !player.isGM,
    improvised: improvises && !isImprovised && !isContest,
    helpless: choices.helpless,
  };
  return Object.entries(flags).flatMap(([key, isRaised]) => (isRaised ? [key] : []));
}

/** Someone with no defense roll has none against a trick that would wound them either. */
export const cannotOppose = (target: Fighter, harmless: boolean): boolean =>
  !harmless && (isOut(target) || target.stances.berserk);

export function draftStrike(assault: Assault, target: Fighter, player: Player, rulings: Rulings): StrikeData {
  const { attacker, choices } = assault;
  const kind = kindOf(choices);
  const { isContest, isImprovised, isOffer, gmRuling } = kindRules(kind);
  const harmless = !!isContest || (!!isImprovised && choices.damage === false);
  const chosen = chosenOpposition(choices);
  const against = chosen === "trait" && cannotOppose(target, harmless) ? "defense" : chosen;
  const range = rangeOf(assault);
  const usualDifficulty = range === "melee" ? defaultDifficulty(range) : rulings.rangedDifficulty;
  const { difficulty = against === "difficulty" ? FAIR : usualDifficulty } = choices;
  requireLevels({ difficulty });
  return {
    order: 0,
    revision: 0,
    revealed: -1,
    kind,
    state: isOffer ? "offered" : "waiting",
    after: "",
    attacker: planSide(assault, rulings),
    target: bareSide(target.appearance),
    delivery: DELIVERY_AT[range],
    difficulty,
    against,
    againstTrait: choices.againstTrait ?? "",
    defense: "none",
    harmless,
    helpless: !!choices.helpless,
    unparryable: attacker.unparryable,
    decisive: gmRuling === "decisive" && !!choices.decisive,
    quick: !!choices.quick,
    allowed: false,
    gmDamage: null,
    moduleDamage: null,
    wound: "none",
    landed: null,
    declared: null,
    move: moveOnCard(attacker, assault.weapon, target),
    notes: flagsOn(assault, player).map((key) => ({ key, by: player.name, value: 0 })),
  };
}

/** An assault with a move takes its kind, its opposition and its damage from the move, whatever else was asked. */
export function asMove(assault: Assault): Assault {
  const { move } = assault.weapon;
  if (!move) return assault;
  const { against, againstTrait, difficulty, manoeuvre, does } = move;
  const fixed = { against, againstTrait, manoeuvre, ...(against === "difficulty" && { difficulty }) };
  const choices = {
    ...assault.choices,
    ...fixed,
    kind: "special" as const,
    damage: !!resultRules(does).wounds,
    guard: false,
  };
  return { ...assault, trait: undefined, choices };
}
