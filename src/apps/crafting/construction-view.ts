// The Tools and Construction steps of an artifact's sheet.
import { STALL_ROLLS, type TaskStanding } from "../../rules/crafting/project";
import { POOR_ODDS } from "../../rules/crafting/whole-forecast";
import {
  ampleComponents,
  baseDifficulty,
  requiredComponents,
  TIERS,
  WORKSHOP_DIFFICULTY,
  WORKSHOPS,
  type Tier,
  type Workshop,
} from "../../rules/crafting/workshop";
import { isTicked, modifiersFor, type Modifier } from "../../rules/rolls/modifiers";
import { termsOf, type Term } from "../../rules/rolls/rolls";
import { prospects, type Prospect } from "../../services/crafting/forecast";
import { diceWords } from "../../services/crafting/quantity-text";
import { duration, termsFor, type TaskTerms } from "../../services/crafting/roll-terms";
import { roughTime } from "./planning-view";
import type { Outline } from "./summary";

/** The next construction roll, and the forecast from there. */
interface ConstructionOutlook extends TaskTerms, TaskStanding {
  pool: string;
  /** How many more rolls in a row may add nothing before the work fails. */
  triesLeft: number;
  perRoll: string;
  difficultyTerms: Term[];
  /** The crafter's modifiers that can be ticked or unticked. */
  optional: (Modifier & { ticked: boolean })[];
  forecasts: (Prospect & { time: string })[];
  now: Prospect | undefined;
  poor: boolean;
}

export interface ConstructionView {
  workshops: { key: Workshop; modifier: number }[];
  tiers: { key: Tier; count: number }[];
  /** Components: the rare ones, all of them, how many are required, and how many ease the work. */
  rare: number;
  all: number;
  required: number;
  ample: number;
  roll: ConstructionOutlook | null;
}

function constructionOutlook({ artifact, project }: Outline, maker: Actor): ConstructionOutlook {
  const terms = termsFor(artifact, maker, "construction");
  const base = baseDifficulty(artifact.rating);
  const workshop = WORKSHOP_DIFFICULTY[artifact.workshop];
  const forecasts = artifact.isUnderWay ? prospects(artifact, maker, project) : [];
  const standing = project.tasks.construction;
  const optional = modifiersFor(maker.system.modifiers, ["craftingDice", "specialtySuccesses"]);
  return {
    ...terms,
    ...standing,
    pool: diceWords(terms.dice),
    triesLeft: Math.max(1, STALL_ROLLS - standing.emptyRolls),
    perRoll: duration(terms.daysPerRoll),
    difficultyTerms: termsOf({ base, workshop, components: terms.difficulty - base - workshop }),
    optional: optional
      .filter(({ use }) => use !== "always")
      .map((modifier) => ({ ...modifier, ticked: isTicked(modifier, artifact.ticks) })),
    forecasts: forecasts.map((forecast) => ({
      ...forecast,
      time: forecast.days === null ? "" : roughTime(forecast.days),
    })),
    now: forecasts[0],
    poor: !!forecasts[0] && forecasts[0].complete < POOR_ODDS,
  };
}

export function constructionView(outline: Outline): ConstructionView {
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
