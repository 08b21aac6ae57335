// What each activity that names a trait does with it. The plan, the window, the stretch and its card all read this table.
import { findTrait, traitsOf, type Trait } from "../../data/actor/traits";
import type { DowntimeLine } from "../../data/message/downtime";
import { ladderWord, percent, t } from "../../host/i18n";
import { searchOdds, type Activity } from "../../rules/downtime/activities";
import type { Effect } from "../../rules/history/effects";
import { thrown } from "../../rules/rolls/rolls";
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
  /** `key` is the id of the step. */
  play(spell: Spell, key: string): PursuitOutcome;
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

const PURSUITS: Partial<Record<Activity, Pursuit>> = { seek };

export const pursuitOf = (activity: Activity): Pursuit | undefined => PURSUITS[activity];
