import { fail, run } from "./build/project.mjs";

const SOAK_ACTIONS = process.env.SOAK_ACTIONS || "1000";
const passed =
  run("npm run --silent build") && run("npx vitest run tests/browser/shared/soak.test.mjs", { SOAK_ACTIONS });
if (!passed) fail("The soak failed.");
