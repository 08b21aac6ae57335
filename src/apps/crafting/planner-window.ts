// "How do I get there?": the least demanding ways to the chance that a player wants.
import { findArtifact, type ArtifactModel } from "../../data/item/artifact";
import { percent, t } from "../../host/i18n";
import { attempt, isRefusal, notify, reasonFor, refuseIf } from "../../host/refusal";
import { template } from "../../host/system";
import { fingerprintOf } from "../../rules/crafting/fingerprint";
import { DEFAULT_PLAN_CHANCE, requirePlanChance, searchWays, type Way } from "../../rules/crafting/planner";
import type { ProjectSituation } from "../../rules/crafting/planner-options";
import { inSlices, letOthersRun } from "../../services/battle/forecast";
import { artifactAt } from "../../services/crafting/editing";
import { applyPlan, changesForWay } from "../../services/crafting/plan-changes";
import { whyHeldUp } from "../../services/crafting/outlook";
import { situationOf } from "../../services/crafting/planner";
import { appActions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { openingOptions } from "../shared/detached";
import { fieldProblem } from "../shared/field-checks";
import { isControl } from "../shared/held-values";
import { shareKeyboard } from "../shared/keyboard";
import { save } from "../shared/saves";
import { planChangeWords, plotView, wayView, type PlotView, type WayView } from "./planner-view";
import { outlookView, type OutlookView } from "./planning-view";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

interface ProjectPlannerView {
  name: string;
  percent: number;
  now: OutlookView | null;
  /** Why there is nothing to search, or that no way reaches the chance, or "". */
  problem: string;
  ways: (WayView & { isPlotted: boolean })[];
  plot: PlotView | null;
}

export class PlannerWindow extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["clan-crowe", "cc-project-planner"],
    window: { title: "CROWE.Planner.title" },
    position: { width: 600 },
    actions: appActions<PlannerWindow>({
      async applyWay(app, { changes = "[]" }) {
        // On a slow connection, a second way would otherwise be added on top of the first.
        if (app.#isApplying) return;
        const artifact = artifactAt(app.uuid);
        app.#isApplying = true;
        const left = await applyPlan(artifact, JSON.parse(changes)).finally(() => (app.#isApplying = false));
        if (left.length) notify(t("Planner.leftToDo", { changes: left.map(planChangeWords).join("; ") }));
        await app.close();
      },
    }),
  };

  static override PARTS = { planner: { template: template("crafting/planner/window") } };

  #chance = DEFAULT_PLAN_CHANCE;
  /** The way that the plot shows: the one last pointed at or focused. */
  #plotted = 0;
  #isApplying = false;
  #found = { inputs: "", ways: [] as Way[] };

  constructor(
    readonly uuid: string,
    id: string,
  ) {
    super({ id });
  }

  /** The window is drawn again at every change in the world, and most of those leave the search as it was. */
  async #waysFor(situation: ProjectSituation): Promise<Way[]> {
    const inputs = fingerprintOf([situation, this.#chance]);
    if (inputs !== this.#found.inputs) {
      this.#found = { inputs, ways: await inSlices(searchWays(situation, this.#chance)) };
      this.#plotted = 0;
      await letOthersRun();
    }
    return this.#found.ways;
  }

  async #searchView(artifact: ArtifactModel): Promise<Pick<ProjectPlannerView, "problem" | "ways" | "plot">> {
    const [situation, chance] = [situationOf(artifact), this.#chance];
    const ways = await this.#waysFor(situation);
    const [best, plotted, index] = [ways[0], ways[this.#plotted], this.#plotted];
    const isShort = best && best.finish < chance;
    // A way that only seeks what the rating requires has the very curve of the project as it stands.
    const differs =
      plotted && (plotted.supply.spare || changesForWay(artifact, plotted).some(({ kind }) => kind !== "seek"));
    return {
      problem: !best
        ? t("Planner.noWay")
        : isShort
          ? t("Planner.fallsShort", { chance: percent(chance) })
          : whyHeldUp(artifact),
      ways: ways.map((way, at) => ({ ...wayView(artifact, way, at), isPlotted: !!differs && at === index })),
      plot: plotView(artifact, situation, { way: differs ? plotted : undefined, index, chance }),
    };
  }

  protected override async _prepareContext(): Promise<ApplicationV2.RenderContext & ProjectPlannerView> {
    const artifact = findArtifact(this.uuid);
    const now = artifact?.parent.isOwner ? outlookView(artifact) : null;
    const head = { tabs: {}, name: artifact?.parent.name ?? "", percent: Math.round(this.#chance * 100), now };
    try {
      return { ...head, ...(await this.#searchView(artifactAt(this.uuid))) };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { ...head, problem: reasonFor(error), ways: [], plot: null };
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    shareKeyboard(this.element);
    this.element.addEventListener("change", ({ target }) => {
      if (!isControl(target)) return;
      void save(this, target, () => {
        refuseIf(fieldProblem(target));
        this.#chance = requirePlanChance(Number(target.value) / 100);
      });
    });
    for (const type of ["pointerover", "focusin"])
      this.element.addEventListener(type, ({ target }) => this.#plot(target as Element));
  }

  #plot(within: Element): void {
    const index = Number(within.closest<HTMLElement>("[data-way]")?.dataset.way ?? this.#plotted);
    if (index === this.#plotted) return;
    this.#plotted = index;
    void this.render();
  }
}

export const openPlanner = ({ uuid }: Item): Promise<boolean> =>
  attempt(() => {
    const id = `clan-crowe-planner-${uuid?.replaceAll(".", "-")}`;
    const open = foundry.applications.instances.get(id);
    return (open instanceof PlannerWindow ? open : new PlannerWindow(uuid ?? "", id)).render(openingOptions());
  });
