import { editBotchTable } from "../../services/crafting/features";
import { artifactsIn } from "../../data/item/artifact";
import { everyActor, template } from "../../host/system";
import { appActions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { ARTIFACT_ACTIONS } from "./project-actions";
import { outlineOf, summaryOf } from "./summary";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const ID = "clan-crowe-projects";

/** The GM's view of everyone's projects. */
export class ProjectsOverview extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["clan-crowe", "cc-craft"],
    window: { title: "CROWE.Overview.title", resizable: true },
    position: { width: 680, height: 520 },
    actions: appActions<unknown>({ ...ARTIFACT_ACTIONS, editBotchTable }),
  };

  static override PARTS = { projects: { template: template("crafting/overview"), scrollable: [""] } };

  static open(): Promise<unknown> {
    return (foundry.applications.instances.get(ID) ?? new ProjectsOverview()).render({ force: true });
  }

  protected override async _prepareContext(): Promise<ApplicationV2.RenderContext> {
    // An unlinked token repeats its base actor's Items.
    const held = everyActor().flatMap((actor) =>
      actor.items.filter(({ id }) => !actor.isToken || !game.actors.get(actor.id ?? "")?.items.has(id ?? "")),
    );
    const worked = artifactsIn([...held, ...game.items]).filter(({ readyMade }) => game.user.isGM && !readyMade);
    const groups = Object.groupBy(worked, ({ isUnderWay, approval }) =>
      !isUnderWay ? "ended" : approval === "asked" ? "asked" : "underWay",
    );
    const lists = (["asked", "underWay", "ended"] as const).map((key) => ({
      key,
      projects: groups[key]?.map((artifact) => ({ ...summaryOf(outlineOf(artifact)), holder: artifact.maker?.name })),
    }));
    const context = { tabs: {}, lists };
    return context;
  }
}
