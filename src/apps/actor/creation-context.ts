import { catalogue, holds, whyCannotAdd, sortName, sortOf, STEP_SORTS, STEPS } from "../../services/character/creation";
import type { Sort, Step } from "../../services/character/creation";
import type { ChosenModel } from "../../data/actor/chosen";
import { attributesOf, itemTrait } from "../../data/actor/traits";
import { setting } from "../../data/settings";
import { labelled, t } from "../../host/i18n";
import { ADVISED_PASSIONS, creationBudget, KINDS, PANTHEONS, PASSION_RATINGS } from "../../rules/character/character";

const byName = (a: Item, b: Item): number => a.name.localeCompare(b.name);

const itemsOf = (actor: Actor, sort: string): Item[] =>
  actor.items.filter((item) => sortOf(item) === sort).sort(byName);

function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replaceAll("</p>", " </p>"), "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  return (body.textContent ?? "").replace(/@\w+\[[^\]]*]{([^}]*)}/g, "$1").trim();
}

function budget(actor: Actor): object {
  const lines = creationBudget({
    attributes: attributesOf(actor).map((trait) => trait.base),
    skills: itemsOf(actor, "skill").map((skill) => itemTrait(actor, skill)?.base ?? 0),
    skillLevels: setting("skillBudget"),
  });
  return Object.entries(lines).map(([key, line]) => ({ key, ...line, over: Math.max(0, line.spent - line.allowed) }));
}

/** What the templates of guided creation show at one step. */
export async function creationContext(actor: Actor, chosen: ChosenModel, step: Step): Promise<object> {
  const sorts: readonly Sort[] = step === "review" ? Object.values(STEP_SORTS).flat() : STEP_SORTS[step];
  const offered = STEP_SORTS[step].length ? (await catalogue()).sort(byName) : [];
  const { pantheon } = chosen._source;
  const ownPantheon = PANTHEONS.some((key) => key === pantheon) ? "" : pantheon;
  const index = STEPS.indexOf(step);
  return {
    step,
    steps: STEPS,
    previous: STEPS[index - 1],
    next: STEPS[index + 1],
    hasPicker: STEP_SORTS[step].length > 0,
    kinds: labelled("Kind", KINDS),
    pantheons: { ...labelled("Pantheon", PANTHEONS), [ownPantheon]: t("Creation.anotherPantheon") },
    ownPantheon,
    attributes: attributesOf(actor),
    budget: setting("showBudget") && (step === "traits" || step === "review") && budget(actor),
    needsPassions: itemsOf(actor, "passion").length < ADVISED_PASSIONS,
    ratings: PASSION_RATINGS.map((rating, place) => ({ value: place - 3, label: t(`PassionRating.${rating}`) })),
    groups: sorts.map((sort) => ({
      sort,
      label: sortName(sort),
      whyNot: whyCannotAdd(actor, sort),
      held: itemsOf(actor, sort),
      offered: offered
        .filter((item) => sortOf(item) === sort && !holds(actor, sort, item.name))
        .map(({ name, img, system }) => ({
          name,
          img,
          bonus: system.asWeapon?.modifier ?? system.asArmour?.rating,
          about: plainText(system.description),
        })),
    })),
  };
}
