// The chances on the rolls of a round that are no blow: an Other against its difficulty, and noticing an ambush.
import { RoundModel } from "../../data/message/round";
import type { RoundRecord } from "../../data/message/round-record";
import { t } from "../../host/i18n";
import { deedKey, succeeds, withDeedRaised, type Deed } from "../../rules/battle/deeds";
import { stanceEffect } from "../../rules/exchange/landing";
import { raised } from "../../rules/passion/points";
import type { SpentPassion } from "../../rules/rolls/rolls";
import { ambushMark } from "../battle/ambush";
import { notesMark } from "../battle/notes";
import { battleAt } from "../battle/roster";
import { markOnCard } from "../exchange/card";
import type { Decision } from "../history/steps";
import { gainOf, successWord, type ChanceFinder } from "./chance";
import { placeOfCard } from "./timing";

const deedOutcome = (deed: Deed): string =>
  deed.kind === "tried" ? successWord(succeeds(deed)) : t(`Deed.Word.${succeeds(deed) ? "noticed" : "unaware"}`);

function deedStep({ parent, round, deeds }: RoundModel, deed: Deed, passion: SpentPassion): Omit<Decision, "summary"> {
  const better = withDeedRaised(deed, passion);
  const recorded = (changed: Deed): RoundRecord => ({
    deeds: deeds.map((one) => (one.order === deed.order ? changed : one)),
  });
  const isPublic = !deed.who.hidden;
  if (deed.kind === "tried") {
    const mark = markOnCard(parent.id, "replay");
    return { effects: [], details: recorded(better), reads: [mark, notesMark(parent.id)], writes: [mark], isPublic };
  }
  const marks = [ambushMark(battleAt(round.battle))];
  return {
    effects: [stanceEffect(deed.who.uuid, "unaware", false), stanceEffect(deed.who.uuid, "surprised", true)],
    details: recorded({ ...better, kind: "noticed" }),
    reads: marks,
    writes: marks,
    isPublic,
  };
}

export const deedChances: ChanceFinder = (card, isFor) => {
  const { system } = card;
  if (!(system instanceof RoundModel)) return [];
  return system.deeds.flatMap((deed) => {
    const { who, roll, difficulty, passion } = deed;
    if (!roll || difficulty === undefined || !isFor(who.uuid)) return [];
    return {
      part: deedKey(deed),
      who,
      use: "raise",
      isOfFight: true,
      place: placeOfCard(card),
      isTaken: !!passion,
      gain: () => gainOf(deedOutcome({ ...deed, roll: raised(roll) }), deedOutcome(deed)),
      take: (spent) => deedStep(system, deed, spent),
    };
  });
};
