// What the design, tools and construction steps of the artifact's sheet show.
import { designProspect, prospects } from "../../services/crafting/forecast";
import { sourcesFor } from "../../services/crafting/sources";
import { calendar, duration, termsFor } from "../../services/crafting/terms";
import { publicName } from "../../data/actor/appearance";
import { traitOf } from "../../data/actor/traits";
import { storedText } from "../../host/i18n";
import { planDots, ROUTES, STAGE_ORDERS, STAGES } from "../../rules/crafting/design";
import { skillDots } from "../../rules/crafting/dice";
import { designTasks, STALL_ROLLS } from "../../rules/crafting/project";
import {
  ampleComponents,
  baseDifficulty,
  requiredComponents,
  TIERS,
  WORKSHOP_DIFFICULTY,
  WORKSHOPS,
} from "../../rules/crafting/workshop";
import { isTicked, modifiersFor } from "../../rules/dice/modifiers";
import { termsOf } from "../../rules/dice/rolls";
import type { Outline } from "./summary";

/** Below this chance of finishing, or above this many weeks of design, the sheet warns. */
const POOR_ODDS = 0.5;
const LONG_DESIGN_WEEKS = 52;

const roughly = (days: number): string => duration(Math.round(days / calendar().week) * calendar().week);

function designOutlook({ artifact, project }: Outline, maker: Actor): object {
  const prospect = artifact.status === "design" && designProspect(artifact, maker, project);
  const dots = planDots(artifact);
  return {
    stages: designTasks(artifact.design).map((task) => ({
      ...termsFor(artifact, maker, task),
      ...project.tasks[task],
      current: task === artifact.task,
    })),
    skills: STAGES.map((skill) => {
      const { level } = traitOf(maker, skill);
      return { skill, level, has: skillDots({ level }), dots };
    }),
    prospect: prospect && {
      weeks: Math.round(prospect.weeks).toLocaleString(),
      botches: prospect.botches.toLocaleString(undefined, { maximumFractionDigits: 2 }),
      poor: prospect.weeks > LONG_DESIGN_WEEKS,
    },
  };
}

export function designContext(outline: Outline): object {
  const { artifact, maker } = outline;
  const crafter = artifact.maker;
  const orderLabel = (order: string): string => order.replace(/\w+/g, (stage) => storedText(`Craft.Skill.${stage}`));
  return {
    crafter: crafter && (crafter.isOwner ? crafter.name : publicName(crafter)),
    fixed: !artifact.isUnderWay || (artifact.project.begun && !game.user.isGM),
    routes: ROUTES,
    orders: STAGE_ORDERS.map((value) => ({ value, label: orderLabel(value).replaceAll(" ", " → ") })),
    sources: artifact.project.begun ? [] : sourcesFor(artifact),
    ...(maker && designOutlook(outline, maker)),
  };
}

function constructionOutlook({ artifact, project }: Outline, maker: Actor): object {
  const terms = termsFor(artifact, maker, "construction");
  const base = baseDifficulty(artifact.rating);
  const workshop = WORKSHOP_DIFFICULTY[artifact.workshop];
  const forecasts = artifact.isUnderWay ? prospects(artifact, maker, project) : [];
  const standing = project.tasks.construction;
  const optional = modifiersFor(maker.system.modifiers, ["craftingDice", "specialtySuccesses"]);
  return {
    ...terms,
    ...standing,
    triesLeft: STALL_ROLLS - standing.emptyRolls,
    perRoll: duration(terms.daysPerRoll),
    difficultyTerms: termsOf({ base, workshop, components: terms.difficulty - base - workshop }),
    optional: optional
      .filter(({ use }) => use !== "always")
      .map((modifier) => ({ ...modifier, ticked: isTicked(modifier, artifact.ticks) })),
    forecasts: forecasts.map((forecast) => ({
      ...forecast,
      time: forecast.days === null ? "" : roughly(forecast.days),
    })),
    now: forecasts[0],
    poor: forecasts[0] && forecasts[0].complete < POOR_ODDS,
  };
}

export function constructionContext(outline: Outline): object {
  const { artifact, maker } = outline;
  return {
    workshops: WORKSHOPS.map((key) => ({ key, modifier: WORKSHOP_DIFFICULTY[key] })),
    tiers: TIERS.map((key) => ({ key, count: artifact.assistants[key] })),
    rare: artifact.rareComponents,
    all: artifact.allComponents,
    required: requiredComponents(artifact.rating),
    ample: ampleComponents(artifact.rating),
    roll: maker && constructionOutlook(outline, maker),
  };
}
