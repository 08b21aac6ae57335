// A project's views show more than its own Item, so Foundry does not know when to draw them again.
import { bandOf } from "../../data/actor/band";
import { artifactsIn, findArtifact, type ArtifactModel } from "../../data/item/artifact";
import type { Design } from "../../data/item/find-designs";
import { onKeysChange } from "../../host/secrets";
import { ArtifactSheet } from "./artifact-sheet";
import { BlueprintSheet } from "./blueprint-sheet";
import { ProjectsOverview } from "./overview";
import { PlannerWindow } from "./planner-window";

const openWindows = (): unknown[] => [...foundry.applications.instances.values()];

/** These windows show something of nearly every actor and Item. */
function redrawOverview(): void {
  for (const app of openWindows())
    if (app instanceof ProjectsOverview || app instanceof PlannerWindow) void app.render();
}

/** Draws again the open sheets of the artifacts that pass the test, and those of the actors who hold them. */
function redrawWhere(isConcerned: (artifact: ArtifactModel) => boolean, except?: unknown): void {
  for (const app of openWindows()) {
    if (app instanceof ArtifactSheet && isConcerned(app.artifact)) void app.render();
    if (!(app instanceof foundry.applications.sheets.ActorSheetV2) || app.document === except) continue;
    if (artifactsIn(app.document.items).some(isConcerned)) void app.render();
  }
}

/** The uuids of the actors whose state a project's Tools step shows: its assistants, and its crafter's band. */
function peopleOf({ maker, namedAssistants }: ArtifactModel): (string | null | undefined)[] {
  const band = bandOf(maker);
  const named = Object.values(namedAssistants).map(({ uuid }) => uuid);
  return [...named, ...(band ? [band.uuid, ...band.system.members, ...band.system.retainers] : [])];
}

/** After a change to one of those, a crafter, a bearer, an original or plans. It goes by uuid, since they may have been deleted. */
function redrawFor(changed: Actor | Item): void {
  const actor = changed instanceof Item ? changed.actor : changed;
  const isConcerned = (artifact: ArtifactModel): boolean =>
    artifact.parent !== changed &&
    (artifact.design.source === changed.uuid ||
      (!!actor && artifact.isUnderWay && peopleOf(artifact).includes(actor.uuid)) ||
      (!!actor && [artifact.crafter, artifact.parent.actor?.uuid].includes(actor.uuid)));
  // Foundry draws that actor's own sheet itself.
  redrawWhere(isConcerned, actor);
  redrawOverview();
}

/** What a GM is shown of a design's secrets also depends on the keys, and on which drawbacks have been discarded. */
function redrawSecrets(): void {
  const hasSecrets = ({ secrets }: Design): boolean => !foundry.utils.isEmpty(secrets);
  for (const app of openWindows()) {
    if (app instanceof BlueprintSheet && !(app instanceof ArtifactSheet) && hasSecrets(app.design)) void app.render();
  }
  redrawWhere(hasSecrets);
  redrawOverview();
}

export function registerRefreshes(): void {
  for (const hook of ["createActor", "updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, redrawFor);
  }
  // An effect can change a crafter's traits, and the Dead status stops their work.
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: { parent: unknown }) => {
      if (parent instanceof Actor || parent instanceof Item) redrawFor(parent);
    });
  }
  onKeysChange(redrawSecrets);
  // The lengths of a week, a month and a season are settings. Their own handler draws documents' sheets again.
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => (key.endsWith(".discardedFlaws") ? redrawSecrets() : redrawOverview()));
  }
  Hooks.on("deleteToken", ({ uuid }) => {
    redrawWhere(({ crafter }) => crafter.startsWith(`${uuid}.`));
    redrawOverview();
  });

  Hooks.on("clanCrowe.requestChanged", (subject) => {
    const [uuid = ""] = subject.split(" ");
    const asked = uuid.includes("Item.") ? findArtifact(uuid)?.parent : null;
    if (!asked) return;
    redrawWhere(({ parent }) => parent === asked);
    redrawOverview();
  });
}
