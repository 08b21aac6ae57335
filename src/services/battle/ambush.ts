// An ambush: each of the other side rolls to notice it, and takes the stance that follows for the first round.
import { roundIn } from "../../data/combat/flags";
import { ambushOf, ambushStepOf, playedRounds, type RoundRecord } from "../../data/message/round-record";
import type { StepCard } from "../../data/history/journal";
import type { Asker } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/stored-requests";
import { t } from "../../host/i18n";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { SYSTEM_ID } from "../../host/system";
import { AMBUSH_DIFFICULTY, planNoticing, stanceInAmbush, type Ambush } from "../../rules/battle/ambush";
import type { BattleSide } from "../../rules/battle/declaration";
import type { Deed } from "../../rules/battle/deeds";
import { requireIntegers, requireLevels } from "../../rules/errors";
import { isOut } from "../../rules/exchange/fighter";
import { stanceEffect } from "../../rules/exchange/landing";
import { markOf } from "../../rules/history/effects";
import { NOBODY, rollResult, thrown } from "../../rules/rolls/rolls";
import { defineStep, stepWords, takeStepFor, type Decision } from "../history/steps";
import { undoing } from "../history/undo";
import { throwUnasked } from "../rolls/dice";
import { bandIn, battleAt, requireBattle, rosterOf } from "./roster";
import { handIn } from "./round-referee";

interface AmbushOptions {
  /** The side that springs it, or null for none. */
  side: BattleSide | null;
  difficulty?: number;
}

export function requireAmbush({ side, difficulty = AMBUSH_DIFFICULTY }: AmbushOptions): Ambush | null {
  requireLevels({ difficulty });
  if (side === null) return null;
  requireIntegers({ ambush: side }, 0, 1);
  return { side, difficulty };
}

export function requireUnfought(battle: Combat): void {
  if (roundIn(battle) > 1 || playedRounds(battle.id).length) refuse("ambushTooLate");
}

/** The mark that the first round reads, so that it is undone with its ambush. */
export const ambushMark = (battle: Combat): string => markOf(battle.uuid ?? "", "ambush");

/** Whoever rolled against an `earlier` ambush keeps their dice, so that only the difficulty changes. */
function spring(battle: Combat, ambush: Ambush, earlier: Deed[], { id, user, audience = NOBODY }: Asker): Decision {
  const roster = rosterOf(battle);
  const victims = roster.filter(({ side, fighter }) => side !== ambush.side && !isOut(fighter));
  const rolls = victims.map(({ fighter, actor }) => {
    const who = fighter.appearance;
    const faces = earlier.find((deed) => deed.who.uuid === who.uuid)?.roll?.faces ?? throwUnasked().faces;
    const roll = thrown(planNoticing(fighter), { faces, ...handIn(actor, who, audience, user) });
    return { who, roll, stance: stanceInAmbush(rollResult(roll), ambush) };
  });
  const deeds = rolls.map(({ who, roll, stance }, order): Deed => {
    const kind = stance === "unaware" ? "unaware" : "noticed";
    return { kind, order, moment: null, who, roll, difficulty: ambush.difficulty };
  });
  const details: RoundRecord = { deeds, ambush: { ...ambush, battle: battle.id ?? "" } };
  const system = { round: { battle: battle.id, number: 0, band: bandIn(roster) } };
  return {
    summary: stepWords("ambush"),
    effects: rolls.map(({ who, stance }) => stanceEffect(who.uuid, stance, true)),
    reads: [markOf(battle.uuid ?? ""), markOf(battle.uuid ?? "", `flags.${SYSTEM_ID}.battle`)],
    writes: [ambushMark(battle)],
    card: cardIdFor(id),
    cards: [{ _id: cardIdFor(id), type: "round", speaker: { alias: t("Battle.title") }, system } as StepCard],
    strikes: {},
    details,
    isPublic: true,
  };
}

const requestAmbush = defineStep<{ battle: string; ambush: Ambush | null }>("ambush", {
  subject: ({ battle, ambush }) => `${battle} ambush ${ambushStepOf(battleAt(battle))?.id} ${JSON.stringify(ambush)}`,
  async decide({ battle: id, ambush }, asker) {
    const battle = battleAt(id);
    requireUnfought(battle);
    const [now, step] = [ambushOf(battle), ambushStepOf(battle)];
    if (now?.side === ambush?.side && now?.difficulty === ambush?.difficulty) return null;
    if (step)
      await takeStepFor("undo", { ...asker, id: foundry.utils.randomID() }, () =>
        undoing({ steps: [step.id] }, asker.user),
      );
    return ambush && spring(battle, ambush, step?.details.deeds ?? [], asker);
  },
});

/** GM only. Springs an ambush before a battle's first round is resolved, changes it, or calls it off. */
export async function setAmbush(battle: Combat, options: AmbushOptions): Promise<void> {
  requireGM();
  const ambush = requireAmbush(requireOptions(options));
  requireUnfought(requireBattle(battle));
  await requestAmbush({ battle: battle.id ?? "", ambush });
}
