import type { ArtifactModel } from "../../data/item/artifact";
import { t } from "../../host/i18n";
import { refuse, requireCharacter } from "../../host/refusal";
import { findActor, findDocument } from "../../host/system";
import { approve } from "../../services/crafting/approval";
import { dismiss, enlist } from "../../services/crafting/assistants";
import { attune, bear, maintain, markRequirement, setReadyMade } from "../../services/crafting/attunement";
import { chooseRoute } from "../../services/crafting/choose-source";
import { setAside, takeBack } from "../../services/crafting/components";
import { addExceptional, removeExceptional } from "../../services/crafting/crafter-and-helpers";
import type { Needs } from "../../services/crafting/prerequisites";
import { offeredBy, sourcesFor } from "../../services/crafting/sources";
import { DOWNTIME_PROJECT_ACTIONS } from "../downtime/project-actions";
import { appActions } from "../shared/actions";
import type { FirstRenderOptions } from "../shared/base-sheets";
import { confirmDeletion } from "../shared/deletion";
import { confirmThen } from "../shared/form-dialog";
import { ARTIFACT_TABS, firstTab, tabsShownFor, tabViews, type ArtifactTabView } from "./artifact-tabs";
import { BlueprintSheet, part, type BlueprintContext } from "./blueprint-sheet";
import { constructionView, type ConstructionView } from "./construction-view";
import { designView, type DesignView } from "./design-view";
import { pickCrafter } from "./dialogs";
import { followAsking, receiveActor } from "./drops";
import { planningView, type PlanningView } from "./planning-view";
import { openPlanner } from "./planner-window";
import { ARTIFACT_ACTIONS, editBotchTable } from "./project-actions";
import { outlineOf, summaryOf, type SummaryView } from "./summary";
import { useView, type UseView } from "./use-view";
import { FIRST_ROWS, MORE_ROWS, workLogView, type WorkLogView } from "./work-log-view";
import { workshopView, type WorkshopView } from "./workshop-view";

interface ArtifactView extends WorkLogView {
  isMade: boolean;
  /** The description moves from the Rating tab once it is made, but never from under someone who is writing it. */
  describesOnUse: boolean;
  /** Whether the GM can still take back their approval. */
  canReopen: boolean;
  isFlawed: boolean;
  tabLinks: ArtifactTabView[];
  needs: Needs;
  summary: SummaryView;
  design: DesignView;
  build: ConstructionView;
  workshop: WorkshopView;
  use: UseView;
  planning: PlanningView;
}

export class ArtifactSheet extends BlueprintSheet {
  static override DEFAULT_OPTIONS: object = {
    actions: appActions<ArtifactSheet>({
      ...ARTIFACT_ACTIONS,
      ...DOWNTIME_PROJECT_ACTIONS,
      goTo: (sheet, { to = "" }) => sheet.changeTab(to, "primary"),
      chooseCrafter: ({ document }) => pickCrafter(document.uuid),
      // The GM is looking at the project itself here, and not at the card that asked.
      approveProject: ({ artifact }) => approve(artifact, true),
      chooseRoute(sheet, { route }) {
        const { project, design } = sheet.artifact;
        const act = (): Promise<void> => chooseRoute(sheet.artifact, route);
        // Until work begins, the source can simply be chosen again.
        const losesSource = project.begun && design.source && route !== design.route;
        return losesSource ? confirmThen(t("Craft.changeRoute"), t("Craft.changeRouteWarning"), act) : act();
      },
      chooseSource: ({ artifact }, { source }) =>
        followAsking(artifact, sourcesFor(artifact).find(({ id }) => id === source) ?? refuse("artifactGone")),
      enlistAssistant: ({ artifact }, { key }) => enlist(artifact, findActor(key) ?? refuse("noActor")),
      dismissAssistant: ({ artifact }, { key = "" }) => dismiss(artifact, key),
      setAsideComponent({ artifact }, { key }) {
        const item = findDocument(key);
        return setAside(artifact, item instanceof Item ? item : refuse("noItem"));
      },
      takeBackComponent: ({ artifact }, { key = "" }) => takeBack(artifact, key),
      addExceptional: ({ artifact }) => addExceptional(artifact, {}),
      removeExceptional: (sheet, { key = "" }) =>
        confirmDeletion(sheet.artifact.exceptional[key]?.name || t("Craft.thisComponent"), () =>
          removeExceptional(sheet.artifact, key),
        ),
      toggleReadyMade: ({ artifact }) => setReadyMade(artifact, !artifact.readyMade),
      toggleEquipped: ({ artifact }) => bear(artifact, !artifact.equipped),
      toggleAttuned: ({ artifact }) => attune(artifact, !artifact.attuned),
      toggleMet: ({ artifact }, { key = "" }) => markRequirement(artifact, key, !!artifact.upkeep[key]?.unmet),
      tend: ({ artifact }, { key }) => maintain(artifact, key),
      showEarlier(sheet) {
        sheet.#historyRows += MORE_ROWS;
        return sheet.render();
      },
      editBotchTable,
      openPlanner: ({ document }) => openPlanner(document),
    }),
  };

  static override PARTS: typeof BlueprintSheet.PARTS = {
    header: part("item/header"),
    steps: part("crafting/steps"),
    use: part("crafting/use"),
    rating: part("crafting/rating"),
    making: part("crafting/making"),
    description: part("item/description"),
    footer: part("crafting/footer"),
  };

  static override TABS = {
    primary: {
      tabs: ARTIFACT_TABS.map((id) => ({ id })),
      initial: "rating",
      labelPrefix: "CROWE.Craft.Tab",
    },
  };

  #historyRows = FIRST_ROWS;

  get artifact(): ArtifactModel {
    return this.design as ArtifactModel;
  }

  protected override async _prepareContext(options: FirstRenderOptions): Promise<BlueprintContext> {
    const { artifact } = this;
    const outline = outlineOf(artifact);
    const shown: string[] = tabsShownFor(artifact);
    // Finishing the work, or undoing that, can take away the tab that is open.
    if (options.isFirstRender || !shown.includes(this.tabGroups.primary ?? ""))
      this.tabGroups.primary = firstTab(outline);
    const editor = this.element?.querySelector("[data-tab=rating] prose-mirror");
    const view: ArtifactView = {
      ...workLogView(outline, this.#historyRows),
      isMade: artifact.isMade,
      describesOnUse: artifact.isMade && !(editor && "open" in editor && editor.open),
      canReopen: artifact.approval === "granted" && !artifact.project.begun,
      isFlawed: artifact.status === "flawed",
      tabLinks: tabViews(outline),
      needs: outline.needs,
      summary: summaryOf(outline),
      design: designView(outline),
      build: constructionView(outline),
      workshop: workshopView(artifact),
      use: useView(artifact),
      planning: planningView(artifact),
    };
    const context = await super._prepareContext(options);
    for (const id of ARTIFACT_TABS) if (!shown.includes(id)) delete context.tabs?.[id];
    return Object.assign(context, view);
  }

  /** Besides a benefit or drawback: a crafter or an assistant, a component, plans to follow, or an original to copy. */
  protected override async receive(dropped: unknown, target: Element): Promise<void> {
    const source = dropped === this.document ? null : offeredBy(dropped);
    if (dropped instanceof Actor) await receiveActor(this.artifact, requireCharacter(dropped), target);
    else if (dropped instanceof Item && dropped.type === "component") {
      await setAside(this.artifact, dropped);
      this.changeTab("tools", "primary");
    } else if (source) await followAsking(this.artifact, source);
    else await super.receive(dropped, target);
  }
}
