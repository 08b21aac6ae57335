import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { writePacks } from "../../tools/build/packs.mjs";

export const FIXTURE = fileURLToPath(new URL("fixture", import.meta.url));

/** A folder that lasts for the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "table-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Builds the tiny system that the table's own tests load. */
export async function buildFixture() {
  const system = scratchFolder();
  cpSync(FIXTURE, system, { recursive: true });
  await writePacks(FIXTURE, system);
  return system;
}
