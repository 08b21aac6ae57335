import { speakerOf } from "../../data/actor/appearance";
import type { Figure } from "../../data/actor/appearance";
import type { Side, StrikeData } from "../../data/message/exchange";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import type { AttackOptions } from "../../rules/exchange/attack";
import { weaponOf, leavesHand, markThrown, stockOf, usualWeapon } from "./weapons";
import type { Weapon } from "./weapons";
import { standingDefense } from "./defense";
import { throwDice } from "../rolls/dice";
import { draftStrike, rangeOf, requireFigure, requireLegal } from "./draft";
import type { AttackChoices } from "./draft";
import { planRoll } from "../rolls/rolls";
import { settleLater } from "./settle";
import { setStances } from "../health/statuses";

export interface Attack extends AttackChoices {
  attacker?: Figure;
  /** Several attackers share the targets in turn, each with its usual weapon. */
  attackers?: Figure[];
  target?: Figure;
  targets?: Figure[];
  /** Left out, the attack is unarmed. */
  weapon?: Item | null;
}

/** One attacker's part in an exchange. */
export interface Assault {
  figure: Figure;
  actor: Actor;
  arm: Weapon;
  targets: Figure[];
}

export function assaultsOf({
  attacker,
  attackers,
  target,
  targets = target ? [target] : [],
  weapon,
}: Attack): Assault[] {
  if (!attackers?.length) {
    const figure = attacker ?? refuse("noActor");
    return [{ figure, actor: requireFigure(figure), arm: weaponOf(weapon), targets }];
  }
  return attackers.map((figure, index) => {
    const actor = requireFigure(figure);
    const turn = index % targets.length;
    return { figure, actor, arm: usualWeapon(actor), targets: targets.slice(turn, turn + 1) };
  });
}

/** Throws a side's dice: its blow, and for a First Strike its Instinct too. */
export async function throwSide(
  actor: Actor,
  side: Pick<Side, "roll">,
  kind: StrikeData["kind"],
): Promise<Pick<Side, "roll" | "instinct">> {
  const instinct = kind === "firstStrike" ? await throwDice(planRoll(actor, "instinct")) : null;
  return { instinct, roll: side.roll && (await throwDice(side.roll)) };
}

/** Whoever attacks is engaged until the round ends. */
export async function engage(actor: Actor, { berserk, guard }: AttackOptions): Promise<void> {
  await setStances(actor, { engaged: true, dodging: false, berserk: berserk || undefined });
  if (guard) await actor.update({ system: { round: { guard } } });
}

export function needsNoAnswer(strike: StrikeData): boolean {
  const target = findActor(strike.target.uuid);
  if (!target || strike.state !== "waiting" || strike.against === "trait") return false;
  return strike.against === "difficulty" || standingDefense(target, strike) !== null;
}

/** Starts an exchange. Nothing is rolled or spent unless every strike of it is legal. */
export async function attack(request: Attack): Promise<ChatMessage> {
  const assaults = assaultsOf(request);
  const drafts = assaults.flatMap(({ figure, actor, arm, targets }) => {
    if (!targets.length) refuse("noTarget");
    requireLegal(actor, targets, arm, request);
    if (leavesHand(arm, rangeOf(arm, request)) && stockOf(arm) < targets.length) {
      refuse("tooFewToThrow", { name: arm.name, left: stockOf(arm), needed: targets.length });
    }
    return targets.map((target) => ({ actor, strike: draftStrike(figure, target, arm, request) }));
  });

  const strikes: Record<string, StrikeData> = {};
  for (const [order, { actor, strike }] of drafts.entries()) {
    const attacker = { ...strike.attacker, ...(await throwSide(actor, strike.attacker, strike.kind)) };
    strikes[`s${order}`] = { ...strike, order, attacker };
  }
  const speaker =
    assaults.length > 1 ? { alias: t("Card.mob", { count: assaults.length }) } : speakerOf(assaults[0]!.figure);
  // The dice stay out of `rolls`, where Foundry and Dice So Nice would show them before the defender has chosen.
  const card =
    (await ChatMessage.create({ type: "exchange", speaker, system: { strikes } })) ?? refuse("requestBlocked");

  if (request.kind !== "opposed") {
    await Promise.all(
      assaults.map(async ({ actor, arm, targets }) => {
        await engage(actor, request);
        if (leavesHand(arm, rangeOf(arm, request))) await markThrown(arm, targets.length);
      }),
    );
  }
  if (Object.values(strikes).some(needsNoAnswer)) await settleLater(card);
  return card;
}
