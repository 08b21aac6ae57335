// The Design step of an artifact's sheet.
import { ownViewOf } from "../../data/actor/appearance";
import { traitOf } from "../../data/actor/traits";
import { isBand } from "../../data/actor/band";
import { findDesign } from "../../data/item/find-designs";
import { storedText, t } from "../../host/i18n";
import { planDots, ROUTES, STAGE_ORDERS, STAGES, type Route, type Stage } from "../../rules/crafting/design";
import { skillDots } from "../../rules/crafting/dice";
import { LONG_DESIGN_WEEKS } from "../../rules/crafting/planner-options";
import { designTasks, type TaskStanding } from "../../rules/crafting/project";
import { canChooseSource } from "../../services/crafting/choose-source";
import { designProspect } from "../../services/crafting/forecast";
import { diceWords } from "../../services/crafting/quantity-text";
import { calendar, termsFor, type TaskTerms } from "../../services/crafting/roll-terms";
import { followedSource, sourcesFor, type DesignSource } from "../../services/crafting/sources";
import { roughTime } from "./planning-view";
import type { Outline } from "./summary";

/** The part that needs a crafter. */
interface DesignOutlook {
  stages: (TaskTerms & TaskStanding & { pool: string; current: boolean })[];
  /** The dots that the crafter has in each skill, and the dots that plans call for. */
  skills: { skill: Stage; level: number; has: number; dots: number }[];
  prospect: { time: string; botches: string; poor: boolean } | null;
}

export interface DesignView extends Partial<DesignOutlook> {
  crafter: string;
  /** This user may not change the route or the source. */
  fixed: boolean;
  /** The order of study stays open after approval, until work begins. */
  orderFixed: boolean;
  routes: readonly Route[];
  orders: { value: string; label: string }[];
  sources: (DesignSource & { isChosen: boolean; place: string })[];
  /** How many sources each route could follow, for those that have any. */
  toHand: Partial<Record<Route, number>>;
  /** The name of what it follows, or "". */
  follows: string;
}

function designOutlook({ artifact, project }: Outline, maker: Actor): DesignOutlook {
  const prospect = artifact.status === "design" ? designProspect(artifact, maker, project) : null;
  const dots = planDots(artifact);
  return {
    stages: designTasks(artifact.design).map((task) => {
      const terms = termsFor(artifact, maker, task);
      return { ...terms, ...project.tasks[task], pool: diceWords(terms.dice), current: task === artifact.task };
    }),
    skills: STAGES.map((skill) => {
      const { level } = traitOf(maker, skill);
      return { skill, level, has: skillDots({ level }), dots };
    }),
    prospect: prospect && {
      time: roughTime(prospect.weeks * calendar().week),
      botches: prospect.botches.toLocaleString(undefined, { maximumFractionDigits: 2 }),
      poor: prospect.weeks > LONG_DESIGN_WEEKS,
    },
  };
}

const orderLabel = (order: string): string =>
  order
    .split(" ")
    .map((stage) => storedText(`Craft.Skill.${stage}`))
    .join(" → ");

export function designView(outline: Outline): DesignView {
  const { artifact, maker } = outline;
  const offered = (route: Route): DesignSource[] => (canChooseSource(artifact) ? sourcesFor(artifact, route) : []);
  const chosen = followedSource(artifact);
  return {
    crafter: artifact.maker ? ownViewOf(artifact.maker).name : "",
    fixed: !artifact.isUnderWay || (artifact.isFixed && !game.user.isGM),
    orderFixed: !artifact.isUnderWay || (artifact.project.begun && !game.user.isGM),
    routes: ROUTES,
    orders: STAGE_ORDERS.map((value) => ({ value, label: orderLabel(value) })),
    sources: offered(artifact.design.route).map((source) => ({
      ...source,
      isChosen: source.id === chosen?.id,
      place: isBand(findDesign(source.id)?.parent.actor) ? t("Workshop.inHoard") : "",
    })),
    toHand: Object.fromEntries(
      ROUTES.map((route) => [route, offered(route).length] as const).filter(([, count]) => count),
    ),
    follows: chosen?.name ?? "",
    ...(maker && designOutlook(outline, maker)),
  };
}
