import { existsSync, statSync, watch } from "node:fs";
import { join } from "node:path";
import { BUILD_INPUTS, ROOT } from "./build/project.mjs";
import { buildSystem } from "./build/system.mjs";

let queue = Promise.resolve();
let timer;
// A running Foundry holds the packs open, so they are rebuilt only when their sources change.
let packsChanged = true;
let hasBuilt = false;

async function rebuild() {
  const packs = packsChanged;
  packsChanged = false;
  try {
    await buildSystem({ packs, inPlace: hasBuilt });
    hasBuilt = true;
    console.log(
      `Built at ${new Date().toLocaleTimeString()}. Reload the page, unless hot reload has shown the change.`,
    );
  } catch (error) {
    packsChanged ||= packs;
    console.error(error.message);
  }
}

function schedule() {
  clearTimeout(timer);
  timer = setTimeout(() => (queue = queue.then(rebuild)), 100);
}

for (const input of BUILD_INPUTS.filter((name) => existsSync(join(ROOT, name)))) {
  const path = join(ROOT, input);
  watch(path, { recursive: statSync(path).isDirectory() }, () => {
    packsChanged ||= ["packs", "docs", "system.json"].includes(input);
    schedule();
  });
}
schedule();
