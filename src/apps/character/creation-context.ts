// What the templates of guided creation show at one step.
import type { ChosenModel } from "../../data/actor/chosen";
import { attributesOf, traitsOf, type Trait } from "../../data/actor/traits";
import type { SelectOption } from "../../data/item/metadata";
import { passionRatings } from "../../data/item/passion";
import { setting } from "../../data/settings";
import { plainText, withoutSecrets } from "../../host/html";
import { labelled, listWords, t } from "../../host/i18n";
import { ADVISED_PASSIONS, creationBudget, KINDS, PANTHEONS } from "../../rules/character/character";
import { asksToPractise, waitingPaths } from "../../services/character/archetypes";
import {
  catalogue,
  GUIDED_STEPS,
  holds,
  sortName,
  sortOf,
  STEP_SORTS,
  whyCannotAdd,
  type GuidedStep,
  type Sort,
} from "../../services/character/creation";
import { archetypeViews, type ArchetypeView } from "./archetype-picker";

interface BudgetLine {
  key: string;
  spent: number;
  allowed: number;
  over: number;
}

interface CreationOffer {
  name: string;
  img: string | null | undefined;
  /** A weapon's modifier or an armour's rating. */
  bonus: number | undefined;
  about: string;
}

/** The entries of one sort: those that the actor has taken, and those that it could. */
interface Group {
  sort: Sort;
  label: string;
  whyNot: string | null;
  held: Item[];
  offered: CreationOffer[];
}

export interface CreationView {
  step: GuidedStep;
  steps: readonly GuidedStep[];
  previous: GuidedStep | undefined;
  next: GuidedStep | undefined;
  hasPicker: boolean;
  kinds: Record<string, string>;
  pantheons: Record<string, string>;
  /** The pantheon as it was typed, if it is not one of ours. */
  ownPantheon: string;
  attributes: Trait[];
  budget: BudgetLine[] | false;
  needsPassions: boolean;
  ratings: SelectOption[];
  groups: Group[];
  archetypes: ArchetypeView[];
  /** The archetype's Magic Paths that have yet to be added, and the label of the button if this user can add them. */
  waiting: { paths: string; button: string | false } | null;
}

const byName = (a: Item, b: Item): number => a.name.localeCompare(b.name);

const itemsOf = (actor: Actor, sort: string): Item[] =>
  actor.items.filter((item) => sortOf(item) === sort).sort(byName);

export function budgetLines(actor: Actor): BudgetLine[] {
  const lines = creationBudget({
    attributes: attributesOf(actor).map((trait) => trait.base),
    skills: traitsOf(actor).flatMap(({ item, base }) => (item?.type === "skill" ? [base] : [])),
    skillLevels: setting("skillBudget"),
  });
  return Object.entries(lines).map(([key, line]) => ({ key, ...line, over: Math.max(0, line.spent - line.allowed) }));
}

const creationOfferOf = ({ name, img, system }: Item): CreationOffer => ({
  name,
  img,
  bonus: system.asWeapon?.modifier ?? system.asArmour?.rating,
  about: plainText(withoutSecrets(system.description)),
});

function waitingView(actor: Actor): CreationView["waiting"] {
  const paths = listWords(waitingPaths(actor));
  const button = asksToPractise(actor) ? game.user.isGM && t("Archetype.markAndAdd") : t("Archetype.addPaths");
  return paths ? { paths, button } : null;
}

export async function creationContext(actor: Actor, chosen: ChosenModel, step: GuidedStep): Promise<CreationView> {
  const sorts = step === "review" ? Object.values(STEP_SORTS).flat() : STEP_SORTS[step];
  const offered = STEP_SORTS[step].length ? (await catalogue()).sort(byName) : [];
  const { pantheon } = chosen._source;
  const ownPantheon = PANTHEONS.some((key) => key === pantheon) ? "" : pantheon;
  const index = GUIDED_STEPS.indexOf(step);
  return {
    step,
    steps: GUIDED_STEPS,
    previous: GUIDED_STEPS[index - 1],
    next: GUIDED_STEPS[index + 1],
    hasPicker: STEP_SORTS[step].length > 0,
    kinds: labelled("Kind", KINDS),
    pantheons: { ...labelled("Pantheon", PANTHEONS), [ownPantheon]: t("Creation.anotherPantheon") },
    ownPantheon,
    attributes: attributesOf(actor),
    budget: setting("showBudget") && (step === "traits" || step === "review") && budgetLines(actor),
    needsPassions: itemsOf(actor, "passion").length < ADVISED_PASSIONS,
    ratings: passionRatings(),
    archetypes: step === "origin" && !chosen.inPlay ? await archetypeViews(actor) : [],
    waiting: ["origin", "paths", "review"].includes(step) ? waitingView(actor) : null,
    groups: sorts.map((sort) => ({
      sort,
      label: sortName(sort),
      whyNot: whyCannotAdd(actor, sort),
      held: itemsOf(actor, sort),
      offered: offered.filter((item) => sortOf(item) === sort && !holds(actor, sort, item.name)).map(creationOfferOf),
    })),
  };
}
