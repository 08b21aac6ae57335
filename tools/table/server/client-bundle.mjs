import { fileURLToPath } from "node:url";
import { build } from "vite";

const ENTRY = fileURLToPath(new URL("../client/main.mjs", import.meta.url));
let bundle;

async function bundleClient() {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry: ENTRY, formats: ["es"] },
      // Hooks, rolls and sheets are found by the names of their classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  return output[0].code;
}

/** @type {() => Promise<string>} The client as one script, like Foundry's. It loads far faster than its modules. */
export const clientBundle = () => (bundle ??= bundleClient());
