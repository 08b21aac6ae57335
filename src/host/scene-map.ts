// What Foundry 14 keeps in a scene's Levels: its map, and the floor that a token stands on.

export interface SceneMap {
  src: string;
  color: string;
}

/** The members that we use of 14's Level, which the generation 13 types lack: client/documents/level.d.mts. */
interface Level {
  id: string;
  elevation: { base: number };
  background: { src: string | null };
  update(changes: { background: SceneMap }): Promise<unknown>;
}

interface SceneWithLevels {
  levels: { contents: Level[] };
  view(options: { level?: string }): Promise<unknown>;
  createEmbeddedDocuments(kind: "Level", data: object[], options: { keepId: true }): Promise<unknown>;
}

/** The Level of a token that names none, as those of an Adventure made for 13. */
const DEFAULT_LEVEL_ID = "defaultLevel0000";

const hasLevels = (scene: object): scene is SceneWithLevels => "levels" in scene && game.release.generation >= 14;

export function mapOf(scene: Scene): string | null | undefined {
  const modern: object = scene;
  return hasLevels(modern) ? modern.levels.contents[0]?.background.src : scene.background.src;
}

/** Gives a scene this map if it came into Foundry 14 without one. */
export async function ensureMap(scene: Scene, background: SceneMap): Promise<void> {
  const modern: object = scene;
  if (!hasLevels(modern) || mapOf(scene)) return;
  const [level] = modern.levels.contents;
  const first = { _id: DEFAULT_LEVEL_ID, name: scene.name, background };
  await (level?.update({ background }) ?? modern.createEmbeddedDocuments("Level", [first], { keepId: true }));
}

/** The part of a token's data that says how high it stands. Only 14 has a `level`. */
export interface Floor {
  level?: string;
  elevation: number;
}

export const floorOf = ({ _source: source }: TokenDocument): Floor => ({
  ...("level" in source && { level: String(source.level) }),
  elevation: source.elevation,
});

/** Where a token that is dropped on the canvas would stand. One made by code is given no such place by Foundry. */
export function floorInView(): Floor {
  const level = game.release.generation >= 14 && (canvas as typeof canvas & { level: Level | null }).level;
  return level ? { level: level.id, elevation: level.elevation.base } : { elevation: 0 };
}

export async function viewLevel(scene: Scene, level: string | undefined): Promise<void> {
  const modern: object = scene;
  await (hasLevels(modern) ? modern.view({ level }) : scene.view());
}
