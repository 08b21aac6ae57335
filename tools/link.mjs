import { existsSync, lstatSync, symlinkSync, unlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { BUILD_DIR, fail, isBuilt, readJson, ROOT, run } from "./build/project.mjs";

if (!process.argv[2]) fail("Usage: npm run link -- <Foundry data folder>");
const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2]);
const systems = [join(folder, "Data", "systems"), join(folder, "systems")].find((path) => existsSync(path));
if (!systems) fail(`${folder} is not a Foundry data folder: it has no Data/systems.`);

const link = join(systems, readJson(join(ROOT, "system.json")).id);
const existing = lstatSync(link, { throwIfNoEntry: false });
if (existing && !existing.isSymbolicLink()) fail(`${link} exists and is not a link. Move it away first.`);

if (!isBuilt() && !run("npm run --silent build")) fail("The build failed.");
if (existing) unlinkSync(link);
// On Windows a junction needs no administrator; elsewhere the type is ignored.
symlinkSync(BUILD_DIR, link, "junction");
console.log(`Linked ${link} to ${BUILD_DIR}`);
