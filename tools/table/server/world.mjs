import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_LEVEL_ID, ROLES, WORLD_COLLECTIONS } from "../common/constants.mjs";
import { deepClone } from "../common/objects.mjs";
import { readPack } from "./system-packs.mjs";

const SAVE_DELAY = 1000;
const USERS = [
  { _id: "userGamemaster00", name: "Gamemaster", role: ROLES.GAMEMASTER, color: "#c9973f" },
  { _id: "userAssistant000", name: "Assistant", role: ROLES.ASSISTANT, color: "#a06cd5" },
  { _id: "userPlayer100000", name: "Player 1", role: ROLES.PLAYER, color: "#3f8fd1" },
  { _id: "userPlayer200000", name: "Player 2", role: ROLES.PLAYER, color: "#4fae6b" },
];

const byId = (sources = []) => new Map(sources.map((source) => [source._id, source]));

/** The stored world: plain sources by kind and id, and the compendiums. It is saved as one JSON file. */
export class World {
  collections = {};
  packs = new Map();
  #file;
  #timer;

  /** @type {(options: { system: string, data: string, manifest: any, seed: boolean, title: string }) => Promise<World>} */
  static async open({ system, data, manifest, seed, title }) {
    const world = new World();
    mkdirSync(data, { recursive: true });
    world.#file = join(data, "world.json");
    const saved = existsSync(world.#file) ? readSaved(world.#file) : null;
    world.info = saved?.info ?? { id: title.toLowerCase().replaceAll(" ", "-"), title, system: manifest.id, flags: {} };
    for (const kind of Object.keys(WORLD_COLLECTIONS)) world.collections[kind] = byId(saved?.documents[kind]);
    for (const pack of manifest.packs ?? []) {
      const metadata = { ...pack, id: `${manifest.id}.${pack.name}`, packageType: "system", packageName: manifest.id };
      world.addPack({
        metadata,
        config: saved?.packs[metadata.id]?.config,
        ...(await readPack(join(system, pack.path))),
      });
    }
    for (const pack of Object.values(saved?.packs ?? {})) if (pack.metadata) world.addPack(pack);
    if (!saved) {
      world.collections.User = byId(deepClone(USERS));
      if (seed) world.#seed();
      world.save();
    }
    return world;
  }

  findActor = (id) => this.collections.Actor.get(id);

  addPack({ metadata, config = {}, documents = [], folders = [] }) {
    this.packs.set(metadata.id, { metadata, config, documents: byId(documents), folders });
  }

  describePack(id) {
    const pack = this.packs.get(id);
    return { ...pack, documents: [...pack.documents.values()] };
  }

  get documents() {
    return Object.fromEntries(Object.entries(this.collections).map(([kind, sources]) => [kind, [...sources.values()]]));
  }

  #seed() {
    const pack = [...this.packs.values()].find(
      ({ metadata, documents }) => metadata.type === "Adventure" && documents.size,
    );
    const adventure = deepClone(pack?.documents.values().next().value ?? {});
    for (const [kind, field] of Object.entries(WORLD_COLLECTIONS)) {
      for (const source of adventure[field] ?? []) this.collections[kind].set(source._id, source);
    }
    adventure.scenes?.forEach((scene, index) => (scene.active = index === 0));
  }

  /** As Foundry 14 does when it opens an older world. The old keys stay, so that the world still opens as 13. */
  giveScenesLevels() {
    for (const scene of this.collections.Scene.values()) {
      const background = { src: scene.background?.src, color: scene.backgroundColor };
      scene.levels ??= [{ _id: DEFAULT_LEVEL_ID, name: "Level", background }];
    }
  }

  saveSoon() {
    this.#timer ??= setTimeout(() => this.save(), SAVE_DELAY);
  }

  /** Of a system's pack, only the configuration is saved: its contents come from the system at each start. */
  save() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const packs = {};
    for (const [id, { metadata, config }] of this.packs) {
      packs[id] = metadata.packageType === "world" ? this.describePack(id) : { config };
    }
    writeFileSync(`${this.#file}.new`, JSON.stringify({ info: this.info, documents: this.documents, packs }));
    renameSync(`${this.#file}.new`, this.#file);
  }
}

function readSaved(file) {
  try {
    const saved = JSON.parse(readFileSync(file, "utf8"));
    if (!saved.documents) throw new Error("it has no documents");
    return { packs: {}, ...saved };
  } catch (cause) {
    throw new Error(`${file} is not a practice table's world: ${cause.message}`, { cause });
  }
}
