// One tab of `node-table.mjs`. It gives this thread a page's globals, and loads the table's client into them.
import { EventEmitter } from "node:events";
import { runInThisContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";
import Handlebars from "handlebars";
import { Window } from "happy-dom";
import { WebSocket } from "ws";
import { pageAgent } from "./page-agent.mjs";

const { name, options, prelude } = workerData;
const ownTable = options && (await (await import("../../tools/table/server/index.mjs")).startTable(options));
const { url } = ownTable ?? workerData;

/** The line to a table in this same thread, which is twice as quick as a socket. */
class DirectLine extends EventEmitter {
  #server = Object.assign(new EventEmitter(), { send: (data) => setImmediate(() => this.emit("message", { data })) });
  addEventListener = this.on;
  send = (text) => this.#server.emit("message", text);

  constructor(address) {
    super();
    ownTable.connect(this.#server, address);
  }
}

const report = (error, id) => parentPort.postMessage({ id, error: String(error?.stack ?? error) });
process.on("uncaughtException", (error) => report(error));
console.error = (error) => report(error);

const fetchFrom = fetch;
const textAt = async (path) => (await fetchFrom(new URL(path, url))).text();
const run = (code, filename) => runInThisContext(`(async () => {"use strict";${code}\n})()`, { filename });

const client = await textAt("/table/client.mjs");
const window = new Window({ url, settings: { device: { prefersReducedMotion: "reduce" } } });
const page = await textAt(`/game?user=${encodeURIComponent(name)}`);
for (const [, key, value] of page.matchAll(/data-(generation|user)="(\w+)"/g))
  window.document.documentElement.dataset[key] = value;
for (const key of Object.getOwnPropertyNames(window).filter((one) => !(one in globalThis) || /Event/.test(one))) {
  const value = window[key];
  globalThis[key] = /^[a-z]/.test(key) && typeof value === "function" ? value.bind(window) : value;
}
Object.assign(globalThis, {
  Handlebars,
  WebSocket: ownTable ? DirectLine : WebSocket,
  runScript: async (path) => run(await textAt(path), path),
  reportError: report,
  addEventListener: window.addEventListener.bind(window),
  fetch: (path) => fetchFrom(new URL(path, url)),
});

// Every browser that Foundry supports has these, and Node 20 does not.
Map.groupBy ??= (items, keyOf) =>
  [...items].reduce((groups, item, index) => {
    const key = keyOf(item, index);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
    return groups;
  }, new Map());
Object.groupBy ??= (items, keyOf) => Object.fromEntries(Map.groupBy(items, keyOf));

pageAgent();
await run(client.replace("await import(", "await runScript("), "client.mjs");
if (prelude) runInThisContext(`(${prelude.code})`)(prelude.argument);
window.dispatchEvent(new window.Event("DOMContentLoaded"));
await new Promise((resolve) => Hooks.once("ready", resolve));
Object.assign(foundry.applications.api.ApplicationV2.prototype, {
  async render() {
    return this;
  },
});
canvas.draw = () => {};
Object.assign(foundry.applications.sidebar.tabs.ChatLog.prototype, { async postOne() {}, async updateMessage() {} });

parentPort.on("message", async ({ id, code, argument }) => {
  try {
    const result = await runInThisContext(`(${code})`)(argument);
    parentPort.postMessage({ id, json: JSON.stringify(result) });
  } catch (error) {
    report(error, id);
  }
});
parentPort.postMessage({});
