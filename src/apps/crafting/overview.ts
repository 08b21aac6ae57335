import { ownViewOf } from "../../data/actor/appearance";
import { everyArtifact } from "../../data/item/find-designs";
import { template } from "../../host/system";
import { awaitsChange } from "../../services/crafting/prerequisites";
import { DOWNTIME_PROJECT_ACTIONS } from "../downtime/project-actions";
import { appActions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { ARTIFACT_ACTIONS, editBotchTable } from "./project-actions";
import { outlineOf, summaryOf, type SummaryView } from "./summary";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const OVERVIEW_ID = "clan-crowe-projects";

interface ProjectListView {
  key: "asked" | "underWay" | "ended";
  projects: (SummaryView & { holder: string })[];
}

function projectLists(): ProjectListView[] {
  const worked = everyArtifact().filter(({ readyMade }) => game.user.isGM && !readyMade);
  const groups = Object.groupBy(worked, (artifact) =>
    !artifact.isUnderWay ? "ended" : artifact.approval === "asked" || awaitsChange(artifact) ? "asked" : "underWay",
  );
  return (["asked", "underWay", "ended"] as const).map((key) => ({
    key,
    projects: (groups[key] ?? []).map((artifact) => ({
      ...summaryOf(outlineOf(artifact)),
      holder: artifact.maker ? ownViewOf(artifact.maker).name : "",
    })),
  }));
}

/** The GM's view of everyone's projects. */
export class ProjectsOverview extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: OVERVIEW_ID,
    classes: ["clan-crowe", "cc-craft"],
    window: { title: "CROWE.Overview.title", resizable: true },
    position: { width: 680, height: 520 },
    actions: appActions<unknown>({ ...ARTIFACT_ACTIONS, ...DOWNTIME_PROJECT_ACTIONS, editBotchTable }),
  };

  static override PARTS = { projects: { template: template("crafting/overview"), scrollable: [""] } };

  static open(): Promise<unknown> {
    return (foundry.applications.instances.get(OVERVIEW_ID) ?? new ProjectsOverview()).render({ force: true });
  }

  protected override async _prepareContext(): Promise<ApplicationV2.RenderContext> {
    const context = { tabs: {}, lists: projectLists() };
    return context;
  }
}
