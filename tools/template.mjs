import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openTable } from "../tests/support/table.mjs";
import { fail, ROOT } from "./build/project.mjs";
import { buildSystem } from "./build/system.mjs";
import { describeModels } from "./build/template.mjs";

await buildSystem().catch((error) => fail(error.message));
const table = await openTable({ url: "" });
try {
  const template = await describeModels(await table.join("Player 1"));
  if (table.errors.length) throw new Error(`The system did not load cleanly.\n${table.errors.join("\n")}`);
  writeFileSync(join(ROOT, "template.json"), `${JSON.stringify(template, null, 2)}\n`);
  console.log("Wrote template.json");
} finally {
  await table.close();
}
