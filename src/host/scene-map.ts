// A scene's map: its own `background` in Foundry 13, and its first Level's in 14.

export interface SceneMap {
  src: string;
  color: string;
}

/** The members that we use of 14's Level, which the generation 13 types lack: client/documents/level.d.mts. */
interface Level {
  background: { src: string | null };
  update(changes: { background: SceneMap }): Promise<unknown>;
}

interface SceneWithLevels {
  levels: { contents: Level[] };
  createEmbeddedDocuments(kind: "Level", data: { name: string; background: SceneMap }[]): Promise<unknown>;
}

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
  await (level?.update({ background }) ?? modern.createEmbeddedDocuments("Level", [{ name: scene.name, background }]));
}
