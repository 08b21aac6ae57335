// The chances on the strikes of an exchange or a round.
import { ExchangeModel } from "../../data/message/exchange";
import { canSeeRoll } from "../../data/message/roll";
import type { Asker } from "../../host/commands/command";
import { t } from "../../host/i18n";
import { refolded } from "../../rules/conditions/log";
import { kindRules } from "../../rules/exchange/attack";
import { changeStrike } from "../../rules/exchange/exchange";
import { outcomeOf, ROLES, type Role } from "../../rules/exchange/outcome";
import { requireFiguresOf, strikeKey, type Referee } from "../../rules/exchange/referee";
import { withWound } from "../../rules/exchange/resolve";
import { wasJustResolved, type BlowResult, type StrikeData, type Strikes } from "../../rules/exchange/strike";
import { woundStateOf, type StrikeInPlay } from "../../rules/exchange/transitions";
import { mostDamageOf } from "../../rules/health/wounds";
import { blowResult, raisedResult, withPassion } from "../../rules/passion/blows";
import { effectOfWound, type WoundEffect } from "../../rules/passion/points";
import type { PassionUse, SpentPassion } from "../../rules/rolls/rolls";
import { changeStep, playOn } from "../exchange/card";
import { refereeOf } from "../exchange/fighters";
import type { Decision } from "../history/steps";
import { gainOf, successWord, woundWord, type Chance, type ChanceFinder, type PassionGain } from "./chance";
import { placeOfLatest } from "./timing";

/** One strike among those of its card. */
interface BlowOnCard extends StrikeInPlay {
  id: string;
  strikes: Strikes;
}

/** What this result would do to its victim, as they were when the blow fell. */
function harmDoneBy({ strike, strikes, key, referee }: BlowOnCard, { victim: role, wound }: BlowResult): WoundEffect {
  const victim = referee.fighter(strike[role].uuid);
  if (!victim || !wound) return { level: wound, fells: false };
  const later = Object.keys(strikes).filter((id) => strikes[id]!.order > strike.order);
  const keys = new Set(later.map((id) => strikeKey(referee.exchangeId, id)));
  const log = Object.fromEntries(Object.entries(victim.log).filter(([one]) => !keys.has(one)));
  return effectOfWound(refolded(victim, log), key, mostDamageOf(wound));
}

/** A result in a word, as it is for one side. */
function blowWord(blow: BlowOnCard, role: Role, result: BlowResult): string {
  const { hit, isTie, defeats } = result;
  if (blow.strike.harmless) return isTie ? t("Brief.tie") : successWord(hit === (role === "attacker"));
  return defeats && !result.wound ? t("Outcome.defeated") : woundWord(harmDoneBy(blow, result));
}

/** Whether the wound of this blow was marked on one side, and has been cleared since. */
function hasHealed({ strike, key, referee }: BlowOnCard, role: Role): boolean {
  const { health } = referee.fighter(strike[role].uuid) ?? {};
  return !!health?.landings[key] && !health.out && !health.fallen && !health.marks.some(({ id }) => id === key);
}

function gainOn(blow: BlowOnCard, role: Role, use: PassionUse): PassionGain | null {
  const { strike } = blow;
  const now = blowResult(strike);
  const softened = (): BlowResult => blowResult(withPassion(strike, role, { use, name: "", key: "" }));
  const better = use === "raise" ? raisedResult(strike, role) : softened();
  if (!better || woundStateOf(blow) === "undone") return null;
  if (now.victim === role && better.victim === role && hasHealed(blow, role)) return null;
  const isFelling = now.victim === role && (now.defeats || harmDoneBy(blow, now).fells);
  const isMiss = !now.hit && !strike.harmless && !!better.wound;
  return gainOf(blowWord(blow, role, better), isMiss ? t("Passion.miss") : blowWord(blow, role, now), isFelling);
}

function withPointSpent(strike: StrikeData, role: Role, passion: SpentPassion, referee: Referee): StrikeData {
  const spent = withPassion(strike, role, passion);
  if (passion.use === "soften") {
    // Modules have had their say on this wound already.
    const { finalDamage, defeats } = outcomeOf(spent);
    return { ...spent, landed: null, wound: finalDamage || defeats || strike.move ? strike.wound : "none" };
  }
  requireFiguresOf(strike);
  // The wounds of a round never wait for the GM.
  return withWound(
    spent,
    referee,
    strike.wound === "none" ? (strike.declared ?? undefined) && "applied" : strike.wound,
  );
}

function blowStep(
  card: ExchangeModel,
  blow: BlowOnCard,
  role: Role,
  passion: SpentPassion,
  asker: Asker,
): Omit<Decision, "summary"> {
  const { id, strike, strikes } = blow;
  const referee = refereeOf(card.parent.id, asker);
  const play = playOn(card.parent, asker, referee, (judge) =>
    changeStrike(strikes, id, withPointSpent(strike, role, passion, judge), judge),
  );
  return changeStep(card, play, referee, asker.user);
}

/** The place of the step in which a strike fell. */
const placeOfBlow = (cardId: string | null, id: string): number =>
  placeOfLatest(({ card, strikes }) => card === cardId && strikes?.[id] && wasJustResolved(strikes[id]));

export const blowChances: ChanceFinder = (card, isFor) => {
  const { system } = card;
  if (!(system instanceof ExchangeModel)) return [];
  const [strikes, referee] = [system.currentStrikes, refereeOf(card.id)];
  return Object.entries(strikes).flatMap(([id, strike]) =>
    ROLES.filter((role) => strike.state === "resolved" && isFor(strike[role].uuid)).flatMap((role) => {
      const blow = { id, strike, strikes, key: strikeKey(card.id, id), referee };
      const { roll, passion } = strike[role];
      const { victim, wound } = outcomeOf(withPassion(strike, role));
      const chance = (use: PassionUse): Chance => ({
        part: id,
        who: strike[role],
        use,
        isOfFight: !kindRules(strike.kind).isContest,
        place: placeOfBlow(card.id, id),
        isTaken: !!passion,
        gain: () => gainOn(blow, role, use),
        take: (spent, asker) => blowStep(system, blow, role, spent, asker),
      });
      return [
        ...(victim === role && wound ? [chance("soften")] : []),
        ...(roll ? [{ ...chance("raise"), whyClosed: !canSeeRoll(roll) && ("rollUnseen" as const) }] : []),
      ];
    }),
  );
};
