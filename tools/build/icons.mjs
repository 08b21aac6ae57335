import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { filesUnder, readJson, ROOT } from "./project.mjs";

const ICON_PATH = /systems\/clan-crowe\/icons\/([\w-]+)\.svg/g;
const ICON_CALL = /\bicon\(\s*"([^"]+)"\s*\)/g;

/** Earlier releases gave these to new documents, so worlds still point at them. */
const RELEASED_DEFAULTS = ["barbarian", "raven"];

/** @returns {Map<string, string>} Each icon that the sources name, with a file that names it. */
function namedIcons() {
  const names = new Map(RELEASED_DEFAULTS.map((name) => [name, import.meta.filename]));
  for (const folder of ["src", "templates", "styles", "packs", "lang"]) {
    const patterns = folder === "src" ? [ICON_PATH, ICON_CALL] : [ICON_PATH];
    for (const file of filesUnder(join(ROOT, folder))) {
      const text = readFileSync(file, "utf8");
      for (const pattern of patterns) for (const [, name] of text.matchAll(pattern)) names.set(name, file);
    }
  }
  return names;
}

// Foundry's canvas cannot draw an SVG that has no width and height.
const tile = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
  `<rect width="512" height="512" rx="64" fill="#14231d"/>` +
  `<g transform="translate(41 41) scale(.84)">${body.replaceAll("currentColor", "#f1e9d2")}</g></svg>\n`;

let iconSet;

/** @type {(name: string) => string | undefined} One of game-icons, as an SVG file. */
export function iconSvg(name) {
  iconSet ??= readJson(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"));
  const icon = iconSet.icons[name] ?? iconSet.icons[iconSet.aliases?.[name]?.parent];
  return icon && tile(icon.body);
}

/** @type {(folder: string) => void} Writes the icons that the sources name. An unknown name throws. */
export function writeIcons(folder) {
  const unknown = [];
  mkdirSync(folder, { recursive: true });
  for (const [name, file] of namedIcons()) {
    const svg = iconSvg(name);
    if (svg) writeFileSync(join(folder, `${name}.svg`), svg);
    else unknown.push(`"${name}" (${relative(ROOT, file)})`);
  }
  if (unknown.length) throw new Error(`game-icons has no icon named ${unknown.join(", ")}.`);
}
