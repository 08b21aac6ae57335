// A strike in two parts: what the players' cards show of it, and the rest, which is stored sealed. The first part is a
// strike too, and gives the same verdict and the same wound, so that a card is drawn from either by the same code.
import { mostDamageOf, woundFor } from "../health/wounds";
import { POOR } from "../rolls/ladder";
import { rollResult, withoutFigures, withoutResult, type CardRoll } from "../rolls/rolls";
import type { Appearance } from "./fighter";
import { outcomeOf, ROLES, type Role } from "./outcome";
import { awaitsAnswer, type BlowResult, type Side, type StrikeData } from "./strike";
import { verdictOf } from "./verdict";

/** What at least one player may see. */
export interface PlayersSight {
  seesFigures(who: Appearance): boolean;
  seesResult(roll: CardRoll): boolean;
  /** The moment to store for a line of a round. It is an Instinct result, which may be private. */
  momentOf(moment: number): number;
  /** What a raise of this side's roll would come to, if a player is offered one. */
  raised(strike: StrikeData, role: Role): BlowResult | null;
}

const isPrivate = (roll: CardRoll | null, sight: PlayersSight): boolean =>
  !!roll?.faces.length && !sight.seesResult(roll);

/** The roll of someone on a card, as the players may have it. A private one has `standIn` for its result. */
export function shownRoll(who: Appearance, roll: CardRoll | null, sight: PlayersSight, standIn = 0): CardRoll | null {
  if (roll && isPrivate(roll, sight)) return withoutResult(withoutFigures(roll, who.hidden), standIn);
  return roll && !sight.seesFigures(who) ? withoutFigures(roll, who.hidden) : roll;
}

function shownSide(strike: StrikeData, role: Role, sight: PlayersSight, standIn: number): Side {
  const [side, foe] = role === "attacker" ? [strike.attacker, strike.target] : [strike.target, strike.attacker];
  const rolls = { roll: shownRoll(side, side.roll, sight, standIn), instinct: shownRoll(side, side.instinct, sight) };
  const isBare = role === "target" && awaitsAnswer(strike) && !side.body && !side.cover.length && !side.force.length;
  if (sight.seesFigures(side) || (isBare && !side.immunities?.length)) return { ...side, ...rolls };
  return {
    ...side,
    ...rolls,
    isSealed: true,
    weapon: side.hidden ? "" : side.weapon,
    strikingBody: 0,
    force: [],
    body: 0,
    cover: [],
    immunities: side.immunities?.filter((id) => strike.state === "resolved" && id === foe.gives?.id),
  };
}

/** All that a card says of a strike whose rolls are private. */
function headlineOf(strike: StrikeData): string {
  const outcome = outcomeOf(strike);
  const verdict = verdictOf(strike, outcome);
  return [verdict.key, "who" in verdict && verdict.who === strike.attacker, outcome.hit, outcome.victim].join();
}

/** The results to try for a private roll. They lie around all that decides a verdict, and owe nothing to the true one. */
function standInsFor(strike: StrikeData, role: Role, sight: PlayersSight): number[] {
  if (!isPrivate(strike[role].roll, sight)) return [0];
  const known = ROLES.flatMap((one) => {
    const { roll } = strike[one];
    return roll && !isPrivate(roll, sight) ? rollResult(roll) : [];
  });
  return [POOR, strike.difficulty, ...known].flatMap((mark) => [mark, mark + 1, mark - 1]);
}

function sealedResults(strike: StrikeData, sight: PlayersSight): NonNullable<StrikeData["sealed"]> {
  if (strike.state !== "resolved") return { damage: 0, raised: {} };
  const isRuled = strike.gmDamage !== null || strike.moduleDamage !== null;
  const wound = isRuled ? null : woundFor({ finalDamage: outcomeOf(strike).rolledDamage });
  const raised = ROLES.map((role) => [role, sight.raised(strike, role)]).filter(([, result]) => result);
  return { damage: wound ? mostDamageOf(wound) : 0, raised: Object.fromEntries(raised) };
}

/** The fields of `whole` that `shown` has changed. */
function withheldFrom<Data extends object>(whole: Data, shown: Data): Partial<Data> {
  const differs = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(Object(shown)[key]);
  return Object.fromEntries(Object.entries(whole).filter(differs)) as Partial<Data>;
}

/** What makes a shown strike whole again. */
export type WithheldFigures = Partial<Pick<StrikeData, "declared" | "move">> & Record<Role, Partial<Side>>;

/** The strike as the players may have it, with what that leaves out. Null if they may have all of it. */
export function concealStrike(
  strike: StrikeData,
  sight: PlayersSight,
): { shown: StrikeData; withheld: WithheldFigures } | null {
  const hasSecrets = (side: Side): boolean =>
    shownSide(strike, side === strike.attacker ? "attacker" : "target", sight, 0).isSealed ||
    isPrivate(side.roll, sight) ||
    isPrivate(side.instinct, sight);
  if (strike.sealed || ![strike.attacker, strike.target].some(hasSecrets)) return null;
  const { declared, move, attacker } = strike;
  const rest = {
    declared: declared && { ...declared, moment: sight.momentOf(declared.moment) },
    move: move && attacker.hidden && !sight.seesFigures(attacker) ? { ...move, img: "" } : move,
  };
  const sealed = sealedResults(strike, sight);
  const candidates = standInsFor(strike, "attacker", sight).flatMap((attack) =>
    standInsFor(strike, "target", sight).map((answer) => ({
      ...strike,
      ...rest,
      sealed,
      attacker: shownSide(strike, "attacker", sight, attack),
      target: shownSide(strike, "target", sight, answer),
    })),
  );
  const headline = strike.state === "resolved" && candidates.length > 1 && headlineOf(strike);
  const shown = candidates.find((one) => headline && headlineOf(one) === headline) ?? candidates[0]!;
  const withheld = {
    ...withheldFrom({ declared, move }, rest),
    attacker: withheldFrom(attacker, shown.attacker),
    target: withheldFrom(strike.target, shown.target),
  };
  return { shown, withheld };
}

export function restoredStrike({ sealed, ...shown }: StrikeData, withheld: WithheldFigures): StrikeData {
  const sideOf = (role: Role): Side => {
    const { isSealed, ...side } = shown[role];
    return { ...side, ...withheld[role] };
  };
  return { ...shown, ...withheld, attacker: sideOf("attacker"), target: sideOf("target") };
}
