import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readJson, ROOT } from "../../tools/build/project.mjs";
import { openTable } from "../support/index.mjs";
import { scratchFolder } from "./fixture-system.mjs";

const scratch = scratchFolder();
const env = { ...process.env, BUILD_DIR: join(scratch, "build"), RELEASE_DIR: join(scratch, "release") };
const tool = (name, ...args) =>
  spawnSync(process.execPath, [`tools/${name}.mjs`, ...args], { cwd: ROOT, env, encoding: "utf8" });

test("the zip holds only what Foundry needs, and runs where it is unpacked", async () => {
  expect(tool("package").status).toBe(0);
  const files = unzipSync(readFileSync(join(env.RELEASE_DIR, "clan-crowe.zip")));
  expect(Object.keys(files).filter((name) => /(LOCK|LOG|template\.json|(?<!\.d)\.ts)$/.test(name))).toEqual([]);
  expect(Object.keys(files).filter((name) => name.endsWith(".map"))).toEqual(["clan-crowe.js.map"]);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(["types/index.d.ts", "types/api/public.d.ts", "types/rules/index.d.ts"]),
  );
  const { background, media, flags } = JSON.parse(Buffer.from(files["system.json"]));
  for (const path of [background, ...media.map(({ url }) => url), ...flags.hotReload.paths]) {
    expect(
      Object.keys(files).some((name) => name.startsWith(path.replace("systems/clan-crowe/", ""))),
      path,
    ).toBe(true);
  }
  const system = join(scratch, "unpacked");
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(system, name)), { recursive: true });
    writeFileSync(join(system, name), bytes);
  }
  expect(readJson(join(system, "system.json"))).not.toHaveProperty("download");
  const table = await openTable({ system, seed: true, url: "" });
  try {
    expect(await (await table.join()).evaluate(() => game.scenes.active.tokens.size)).toBeGreaterThan(0);
    expect(table.errors).toEqual([]);
  } finally {
    await table.close();
  }
});

test("a base URL gives the manifest its addresses, and anything else is refused", () => {
  expect(tool("package", "example.org").stderr).toContain("is not an http(s) address");
  tool("package", "https://example.org/latest/");
  expect(readJson(join(env.RELEASE_DIR, "system.json"))).toMatchObject({
    manifest: "https://example.org/latest/system.json",
    download: "https://example.org/latest/clan-crowe.zip",
  });
});

test("link replaces its own link, but never a real folder", () => {
  mkdirSync(join(scratch, "empty/Data/systems"), { recursive: true });
  expect([1, 2].map(() => tool("link", join(scratch, "empty")).status)).toEqual([0, 0]);
  expect(realpathSync(join(scratch, "empty/Data/systems/clan-crowe"))).toBe(realpathSync(env.BUILD_DIR));

  const installed = join(scratch, "used/Data/systems/clan-crowe");
  mkdirSync(join(installed, "kept"), { recursive: true });
  expect(tool("link", join(scratch, "used")).stderr).toContain("is not a link");
  expect(readdirSync(installed)).toEqual(["kept"]);
});
