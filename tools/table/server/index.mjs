import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import { BUILDS } from "../common/constants.mjs";
import { manageFiles } from "./files.mjs";
import { fileAt, servePages } from "./pages.mjs";
import { precompile } from "./templates.mjs";
import { World } from "./world.mjs";
import { managePack, write } from "./writes.mjs";

const HANDLERS = { write, pack: managePack };
const LOOPBACK_ORIGIN = /^http:\/\/(127\.0\.0\.1|localhost)(:\d+)?$/;

function readManifest(system) {
  if (!existsSync(join(system, "system.json"))) throw new Error(`${system} has no system.json. Run npm run build.`);
  const manifest = JSON.parse(readFileSync(join(system, "system.json"), "utf8"));
  const { esmodules = [], styles = [], languages = [], packs = [] } = manifest;
  const files = [...esmodules, ...styles, ...languages, ...packs].map((entry) => entry.path ?? entry.src ?? entry);
  const missing = files.filter((file) => !existsSync(join(system, file)));
  if (missing.length) throw new Error(`system.json names files that do not exist: ${missing.join(", ")}.`);
  return manifest;
}

/**
 * Starts a practice table on the loopback address.
 * @param {object} options
 * @param {string} options.system The folder of a built system.
 * @param {string} options.data The folder that keeps the world.
 * @param {number} [options.port] 0 picks a free one.
 * @param {number} [options.generation] 13 or 14.
 * @param {number} [options.delay] Milliseconds added to each request's round trip.
 * @param {boolean} [options.seed] Whether a new world starts with the system's first Adventure.
 * @param {string} [options.title] The title of a new world.
 * @returns {Promise<{ url: string, setDelay(ms: number): void, connect: Function, close(): Promise<void> }>} `connect`
 * seats a tab that has no socket, given its end of the line and the address that it would have opened.
 */
export async function startTable({
  system,
  data,
  port = 0,
  generation = 14,
  delay = 0,
  seed = false,
  title = "Practice Table",
}) {
  if (!BUILDS[generation]) throw new Error(`The generation must be 13 or 14, not ${generation}.`);
  if (!(delay >= 0)) throw new Error("The delay must be a number of milliseconds.");
  const manifest = readManifest(system);
  const world = await World.open({ system, data, manifest, seed, title });
  if (generation >= 14) world.giveScenesLevels();
  const table = { system, data, manifest, world, generation, version: `${generation}.${BUILDS[generation]}` };
  const server = createServer(servePages(table));
  await once(server.listen(port, "127.0.0.1"), "listening");

  /** The user id of each open tab. */
  const tabs = new Map();
  const activeUsers = () => [...new Set(tabs.values())];
  const broadcast = (message, sender, requestId) => {
    const text = JSON.stringify(message);
    for (const tab of tabs.keys()) tab.send(tab === sender ? JSON.stringify({ ...message, requestId }) : text);
  };

  // One queue for all tabs, so that a change of delay cannot reorder anything.
  let queue = Promise.resolve();
  const enqueue = (task) => {
    const due = delay && sleep(delay);
    queue = queue.then(() => due).then(task);
  };

  function handle(tab, userId, { event, payload, requestId }) {
    const reply = (answer) => tab.send(JSON.stringify({ event, requestId, ...answer }));
    try {
      if (event === "time") return reply();
      if (event === "template") return reply({ payload: precompile(fileAt(table, payload)) });
      const user = world.collections.User.get(userId);
      if (event === "files") return reply({ payload: manageFiles(table, user, payload) });
      const result = HANDLERS[event](table, user, payload);
      world.saveSoon();
      broadcast({ event, payload: result, userId }, tab, requestId);
    } catch (error) {
      reply({ error: error.message });
    }
  }

  function receive(tab, userId, text) {
    let request;
    try {
      request = { ...JSON.parse(text) };
    } catch (error) {
      return tab.send(JSON.stringify({ error: error.message }));
    }
    // A template has no place in the order of writes, so it does not wait for them.
    if (request.event === "template") handle(tab, userId, request);
    else enqueue(() => handle(tab, userId, request));
  }

  // Other sites open in the same browser may not join.
  const sockets = new WebSocketServer({
    server,
    verifyClient: ({ origin }) => !origin || LOOPBACK_ORIGIN.test(origin),
  });
  sockets.on("connection", (tab, request) => connect(tab, request.url));

  function connect(tab, address) {
    const userId = new URL(address, "http://127.0.0.1").searchParams.get("user");
    if (!world.collections.User.has(userId)) return tab.close();
    if (!activeUsers().includes(userId)) broadcast({ event: "presence", payload: true, userId });
    tabs.set(tab, userId);
    const packs = [...world.packs.keys()].map((id) => world.describePack(id));
    const payload = { manifest, world: world.info, documents: world.documents, packs, activeUsers: activeUsers() };
    tab.send(JSON.stringify({ event: "world", payload }));
    tab.on("message", (text) => receive(tab, userId, text));
    tab.on("error", () => tab.terminate());
    tab.on("close", () => {
      tabs.delete(tab);
      if (!activeUsers().includes(userId)) broadcast({ event: "presence", payload: false, userId });
    });
  }

  return {
    connect,
    url: `http://127.0.0.1:${server.address().port}`,
    setDelay: (ms) => void (delay = ms),
    async close() {
      for (const tab of tabs.keys()) tab.terminate();
      server.close();
      server.closeAllConnections();
      await queue;
      world.save();
    },
  };
}
