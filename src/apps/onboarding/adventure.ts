// Brings the starter Adventure into the world, and its scene in front of the players.
import { t } from "../../host/i18n";
import { attempt, notify, refuse, requireGM } from "../../host/refusal";
import { ensureMap, type SceneMap } from "../../host/scene-map";
import { SYSTEM_ID } from "../../host/system";
import { packDocuments } from "../../services/character/catalogue";
import { ask, confirmThen } from "../shared/form-dialog";

/** The scene that Foundry makes and activates in a new user's first world. */
const FOUNDRY_SCENE_ID = "NUEDEFAULTSCENE0";
const FORD_ID = "fordOfCrowsScene";

/** The Adventure has this too, but in the place where Foundry 13 keeps a map, which 14 may drop before we see it. */
export const FORD_MAP: SceneMap = { src: `systems/${SYSTEM_ID}/assets/ford.svg`, color: "#14231d" };

const mapWrites = new foundry.utils.Semaphore(1);

/** The import's hook and the welcome card both ask for this, so they take turns. */
function mapTheFord(): Promise<unknown> {
  const ford = game.scenes.get(FORD_ID);
  return mapWrites.add(() => attempt(() => ford && ensureMap(ford, FORD_MAP)));
}

export async function starterAdventure(): Promise<Adventure> {
  return (await packDocuments("adventures")).find((one) => one instanceof Adventure) ?? refuse("noPack");
}

/** Players are taken from a scene of the GM's own only if the GM agrees. */
async function showScene(scene: Scene): Promise<void> {
  const { active } = game.scenes;
  if (!active || active.id === FOUNDRY_SCENE_ID) return void (await scene.activate());
  if (!scene.isView) await scene.view();
  if (active === scene) return;
  void ask({
    title: scene.name,
    confirm: t("Welcome.bringPlayers"),
    fields: "shared/confirm",
    values: { text: t("Welcome.playersElsewhere", { active: active.name, scene: scene.name }) },
    submit: () => scene.activate(),
  });
}

async function importAndShow(adventure: Adventure): Promise<void> {
  await adventure.import({ dialog: false });
  await mapTheFord();
  const ford = game.scenes.get(FORD_ID);
  if (ford) await showScene(ford);
  notify(t("Welcome.imported", { name: adventure.name }));
}

export async function startAdventure(): Promise<void> {
  requireGM();
  const adventure = await starterAdventure();
  const isInWorld =
    [...adventure.actors].some(({ id }) => game.actors.has(id ?? "")) ||
    [...adventure.scenes].some(({ id }) => game.scenes.has(id ?? ""));
  if (!isInWorld) return importAndShow(adventure);
  const warning = t("Welcome.overwrites", { name: adventure.name });
  await confirmThen(t("Welcome.importAgain"), warning, () => importAndShow(adventure));
}

/** A GM can also import the Adventure from its compendium. */
export function registerAdventure(): void {
  Hooks.on("importAdventure", ({ scenes }) => {
    if ([...scenes].some(({ id }) => id === FORD_ID)) void mapTheFord();
  });
}
