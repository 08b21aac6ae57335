// A project's views show more than its own Item, so Foundry does not know when to draw them again.
import { artifactsIn, findArtifact } from "../../data/item/artifact";
import type { ArtifactModel } from "../../data/item/artifact";
import { everyActor } from "../../host/system";
import { ArtifactSheet } from "./artifact-sheet";
import { ProjectsOverview } from "./overview";

/** After a change to a crafter or to what they carry. */
function redrawFor(changed: Actor | Item): void {
  const actor = changed instanceof Item ? changed.actor : changed;
  const isArtifact = changed.type === "artifact";
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof ProjectsOverview && isArtifact) void app.render();
    if (!(app instanceof ArtifactSheet) || app.document === changed) continue;
    const { maker, parent, design } = app.artifact;
    if ((actor && [maker, parent.actor].includes(actor)) || design.source === changed.uuid) void app.render();
  }
}

const needsTending = ({ features }: ArtifactModel): boolean =>
  Object.values(features).some(({ kind }) => kind === "maintenance");

/** Maintenance falls due as the clock moves, and takes the artifact's modifiers with it. */
function followClock(): void {
  const held = everyActor().flatMap((actor) => actor.items.contents);
  for (const { parent } of artifactsIn([...held, ...game.items]).filter(needsTending)) {
    parent.actor?.reset();
    parent.actor?.render();
    parent.render();
  }
}

export function registerRefreshes(): void {
  for (const hook of ["updateActor", "createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, redrawFor);
  Hooks.on("updateWorldTime", followClock);
  Hooks.once("ready", followClock);
  Hooks.on("clanCrowe.requestChanged", (subject) => {
    const [uuid = ""] = subject.split(" ");
    const item = uuid.includes("Item.") ? findArtifact(uuid)?.parent : null;
    item?.render();
    item?.actor?.render();
  });
}
