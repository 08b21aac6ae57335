// What each activity that names a trait does with it. The plan, the window, the stretch and its card all read this table.
import { publicName } from "../../data/actor/appearance";
import { ChosenModel, today } from "../../data/actor/chosen";
import { findTrait, traitOf, traitsOf, type Trait } from "../../data/actor/traits";
import { reportPart, type DowntimeLine } from "../../data/message/downtime";
import { ladderWord, percent, t } from "../../host/i18n";
import { isTrainable, searchOdds, trainingYield, type Activity } from "../../rules/downtime/activities";
import { effectOn, inPart, markOf, type Effect } from "../../rules/history/effects";
import { thrown } from "../../rules/rolls/rolls";
import { chosenOf, lineEffect } from "../character/ledger";
import { raiseOffer } from "../character/offers";
import { calendar, inWeeks } from "../crafting/roll-terms";
import { throwUnasked } from "../rolls/dice";
import { planRoll } from "../rolls/rolls";

/** One member's stretch. `difficulty` is what the band's searches must reach. */
interface Spell {
  actor: Actor;
  trait: string;
  weeks: number;
  difficulty: number;
}

/** `report` and `search` go on the member's line of the card. `reads` are the marks that the outcome depends on. */
interface PursuitOutcome extends Partial<Pick<DowntimeLine, "report" | "search">> {
  effects?: Effect[];
  reads?: string[];
}

interface Pursuit {
  /** The traits on its menu. */
  traits(actor: Actor): Trait[];
  /** The trait of someone who names none. */
  usual(actor: Actor): Trait | undefined;
  /** Why this trait cannot be used, or "". A plan lapses once its trait cannot. */
  whyNot?(actor: Actor, trait: string): string;
  /** What it is likely to bring, in words. */
  outlook(spell: Spell): string;
  /** `key` is the id of the step, and `endsAt` the world's time once the weeks have passed. */
  play(spell: Spell, key: string, endsAt: number): PursuitOutcome;
}

const bestOf = (traits: Trait[]): Trait | undefined => traits.toSorted((a, b) => b.level - a.level)[0];

const SEARCH_TRAITS = ["survival", "hunting", "lore", "awareness", "instinct"];

const seek: Pursuit = {
  traits: traitsOf,
  usual: (actor) => bestOf(SEARCH_TRAITS.flatMap((name) => findTrait(actor, name) ?? [])),
  outlook: ({ actor, trait, difficulty }) =>
    t("Downtime.Seek.odds", {
      chance: percent(searchOdds(planRoll(actor, trait), difficulty)),
      difficulty: ladderWord(difficulty),
    }),
  play({ actor, trait, difficulty }) {
    const roll = thrown(planRoll(actor, trait), { ...throwUnasked(), whisper: [], blind: false });
    return { search: { roll, difficulty, found: "" } };
  },
};

const trainableSkills = (actor: Actor): Trait[] =>
  traitsOf(actor).filter(({ item, base }) => item?.type === "skill" && isTrainable(base));

function trainingOf({
  actor,
  trait,
  weeks,
}: Spell): ReturnType<typeof trainingYield> & { skill: Trait; words: string } {
  const [skill, { week, month }] = [traitOf(actor, trait), calendar()];
  const { points, keptDays } = trainingYield({
    days: weeks * week,
    keptDays: chosenOf(actor).trainingDays[skill.id] ?? 0,
    month,
  });
  const earned = t(points ? "Downtime.Train.earns" : "Downtime.Train.earnsNone", { points, skill: skill.name });
  const words = keptDays ? `${earned} ${t("Downtime.Train.kept", { time: inWeeks(keptDays) })}` : earned;
  return { skill, points, keptDays, words };
}

const train: Pursuit = {
  traits: trainableSkills,
  usual(actor) {
    const [skills, { system }] = [trainableSkills(actor), actor];
    const isBegun = ({ id }: Trait): boolean =>
      system instanceof ChosenModel && !!(system.trainingDays[id] || system.trainedIn(id));
    return bestOf(skills.filter(isBegun)) ?? bestOf(skills);
  },
  whyNot(actor, trait) {
    const [name, found] = [publicName(actor), findTrait(actor, trait)];
    if (!(actor.system instanceof ChosenModel)) return t("Refusal.onlyChosenTrain", { name });
    if (!trait) return t("Refusal.nothingToTrain", { name });
    if (!found) return t("Refusal.noSkillToTrain", { name, skill: trait });
    if (found.item?.type !== "skill") return t("Refusal.trainsOnlySkills", { trait: found.name });
    return isTrainable(found.base)
      ? ""
      : t("Refusal.pastTraining", { name, skill: found.name, level: ladderWord(found.base) });
  },
  outlook(spell) {
    const { skill, points, words } = trainingOf(spell);
    const { advised: price, bought } = raiseOffer(skill);
    const saved = chosenOf(spell.actor).trainedIn(skill.id) + points;
    return `${words} ${t("Downtime.Train.price", { level: ladderWord(bought.to), price, saved })}`;
  },
  play(spell, key, endsAt) {
    const { actor } = spell;
    const { skill, points, keptDays, words } = trainingOf(spell);
    const note = t("Downtime.Train.line", { skill: skill.name });
    const line = { amount: points, note, skill: skill.id, date: today(endsAt) };
    const earned = points ? inPart(reportPart(actor.id ?? ""), [lineEffect(actor, key, line)]) : [];
    const kept = effectOn("count", actor.uuid, `system.trainingDays.${skill.id}`, keptDays);
    return { report: words, effects: [...earned, kept], reads: [markOf(skill.item?.uuid ?? "")] };
  },
};

const PURSUITS: Partial<Record<Activity, Pursuit>> = { seek, train };

export const pursuitOf = (activity: Activity): Pursuit | undefined => PURSUITS[activity];
