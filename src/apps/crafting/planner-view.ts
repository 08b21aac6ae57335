// The planner's ways in words, and its plot of the chance by week.
import { bandOf } from "../../data/actor/band";
import type { ArtifactModel } from "../../data/item/artifact";
import { homeWorkshopOf } from "../../data/item/artifact-workshop";
import { counted, ladderWord, listWords, percent, t } from "../../host/i18n";
import { findActor } from "../../host/system";
import { setupWith, type Way } from "../../rules/crafting/planner";
import type { ProjectSituation } from "../../rules/crafting/planner-options";
import type { WorkSetup } from "../../rules/crafting/terms";
import { WORKSHOPS } from "../../rules/crafting/workshop";
import { finishedByWeek } from "../../rules/downtime/forecast";
import { clamp, range, sum } from "../../rules/numbers";
import { wholeForecastOf, workAhead } from "../../services/crafting/outlook";
import {
  changesLeft,
  changesForWay,
  fundsToRaise,
  lowersRating,
  mustWithdraw,
  type PlanChange,
} from "../../services/crafting/plan-changes";
import { hasOtherPlans } from "../../services/crafting/planner";
import { componentWords } from "../../services/crafting/quantity-text";
import { setupOf } from "../../services/crafting/roll-terms";
import { roughTime } from "./planning-view";

/** One thing that a way needs. `aside` says what stands in its way, or is "". */
interface NeedView {
  text: string;
  aside: string;
  isLeft: boolean;
}

export interface WayView {
  number: number;
  chance: string;
  time: string;
  /** Its rating, if that is not the project's. */
  rating: number | null;
  needs: NeedView[];
  /** What Apply sends, as JSON, so that it applies what was shown. It is "" if this user can change nothing. */
  changes: string;
  label: string;
}

export function planChangeWords(change: PlanChange): string {
  switch (change.kind) {
    case "power":
      return t("Planner.Change.power", change);
    case "drawbacks":
      return counted("Planner.Change.drawbacks", change.to - change.from);
    case "workshop":
      return t(`Craft.Forge.${change.to}`);
    case "seek":
      return counted("Planner.Change.seek", change.count);
    case "skill": {
      const [skill, from, to] = [t(`Craft.Skill.${change.skill}`), ladderWord(change.from), ladderWord(change.to)];
      return t("Planner.Change.skill", { skill, from, to, price: change.price });
    }
    default:
      return t(`Planner.Change.${change.kind}`, { name: change.name });
  }
}

function asideOn(artifact: ArtifactModel, change: PlanChange, isLeft: boolean): string {
  const { maker } = artifact;
  if (change.kind === "workshop") {
    const home = homeWorkshopOf(maker);
    if (change.to === home) return t("Planner.Aside.home");
    return home && WORKSHOPS.indexOf(home) > WORKSHOPS.indexOf(change.to) ? "" : t("Planner.Aside.away");
  }
  const funds = change.kind === "skill" && fundsToRaise(artifact, change.skill);
  if (funds) return t("Planner.Aside.unspent", { count: funds.unspent + funds.trained });
  if (isLeft && lowersRating(change)) return t("Planner.Aside.theGMs");
  return change.kind === "drawbacks" ? t("Planner.Aside.drawbacks") : "";
}

/** Assistants share one line, and so do components. */
function needViews(artifact: ArtifactModel, changes: PlanChange[], left: PlanChange[]): NeedView[] {
  const groups = Map.groupBy(changes, (change) => ("uuid" in change ? change.kind : change));
  return [...groups.values()].map((group) => {
    const [first, named] = [group[0]!, group.filter((change) => "uuid" in change)];
    const isLeft = left.includes(first);
    if (!("uuid" in first)) return { text: planChangeWords(first), aside: asideOn(artifact, first, isLeft), isLeft };
    const busy = named.filter(({ uuid }) => {
      const actor = first.kind === "assistant" && findActor(uuid);
      return actor && hasOtherPlans(actor, artifact);
    });
    const inWords = first.kind === "component" ? componentWords : listWords;
    const namesOf = (some: typeof named): string => inWords(some.map(({ name }) => name));
    const aside = busy.length ? t("Planner.Aside.busy", { names: namesOf(busy) }) : "";
    return { text: planChangeWords({ ...first, name: namesOf(named) }), aside, isLeft };
  });
}

export function wayView(artifact: ArtifactModel, way: Way, index: number): WayView {
  const changes = changesForWay(artifact, way);
  const left = changesLeft(artifact, changes);
  const price = sum(changes.map((change) => (change.kind === "skill" && !left.includes(change) ? change.price : 0)));
  const verb = mustWithdraw(artifact, changes) ? "withdraw" : "apply";
  return {
    number: index + 1,
    chance: percent(way.finish),
    time: roughTime(way.days),
    rating: way.lowering.rating === artifact.rating ? null : way.lowering.rating,
    needs: needViews(artifact, changes, left),
    changes: changes.length > left.length ? JSON.stringify(changes) : "",
    label: price ? t(`Planner.Spend.${verb}`, { price }) : t(`Planner.Button.${verb}`),
  };
}

/** The plot's area, in the units of its SVG. */
const PLOT = { width: 500, height: 80 };
/** How far the plot runs: past the mean by enough to level off, and within these weeks. */
const HORIZON = { overMean: 1.75, least: 8, most: 1040 };
const WEEK_STEPS = [2, 4, 10, 20, 50, 100, 200];
const MOST_TICKS = 7;

export interface PlotView {
  now: string;
  way: string;
  wayNumber: number;
  wantedY: number;
  ticks: { x: number; week: number }[];
  /** The downtime that the crafter's band has been granted, if any. */
  granted: { x: number; words: string } | null;
  description: string;
}

/** The project as it stands, beside one of its ways. Null if neither can be finished. */
export function plotView(
  artifact: ArtifactModel,
  situation: ProjectSituation,
  shown: { way: Way | undefined; index: number; chance: number },
): PlotView | null {
  const { maker } = artifact;
  const { way, index, chance } = shown;
  const now = maker && wholeForecastOf(artifact, maker);
  if (!maker || !now || !(way ?? now).finish) return null;
  const { week } = situation.setup.calendar;
  const grantedWeeks = bandOf(maker)?.system.downtime.weeks ?? 0;
  const longest = Math.max((HORIZON.overMean * (way ?? now).days) / week, grantedWeeks * 1.1);
  const weeks = Math.ceil(clamp(longest, HORIZON.least, HORIZON.most));
  const curveOf = (setup: WorkSetup | null): number[] =>
    setup ? finishedByWeek(workAhead(artifact, setup), weeks, week) : range(0, weeks).map(() => 0);
  const standing = curveOf(now.finish ? setupOf(artifact, maker) : null);
  const planned = way && curveOf(setupWith(situation, way.lowering.rating, way));

  const x = (at: number): number => +((at / weeks) * PLOT.width).toFixed(1);
  const y = (done: number): number => +((1 - done) * PLOT.height).toFixed(1);
  const pathOf = (curve: number[]): string =>
    curve.map((done, at) => (at ? `H${x(at)}V${y(done)}` : `M0 ${y(done)}`)).join("");
  const byWeek = (at: number): string => {
    const words = { time: counted("Craft.Time.week", at), now: percent(standing[at] ?? 0), number: index + 1 };
    return planned
      ? t("Planner.Plot.both", { ...words, way: percent(planned[at] ?? 0) })
      : t("Planner.Plot.one", words);
  };
  const step = WEEK_STEPS.find((one) => weeks / one < MOST_TICKS) ?? WEEK_STEPS.at(-1)!;
  return {
    now: pathOf(standing),
    way: planned ? pathOf(planned) : "",
    wayNumber: index + 1,
    wantedY: y(chance),
    ticks: range(0, Math.floor(weeks / step)).map((tick) => ({ x: x(tick * step), week: tick * step })),
    granted: grantedWeeks ? { x: x(grantedWeeks), words: byWeek(grantedWeeks) } : null,
    description: byWeek(weeks),
  };
}
