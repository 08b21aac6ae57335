import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { ROOT } from "./project.mjs";

/** @type {(folder: string) => void} Copies the font files that the stylesheet names, and their licence. */
export function writeFonts(folder) {
  const source = dirname(createRequire(import.meta.url).resolve("@fontsource/uncial-antiqua"));
  const stylesheet = readFileSync(join(ROOT, "styles/shared/fonts.css"), "utf8");
  for (const [, name] of stylesheet.matchAll(/url\("fonts\/(.+?)"\)/g)) {
    cpSync(join(source, "files", name), join(folder, name));
  }
  cpSync(join(source, "LICENSE"), join(folder, "OFL.txt"));
}
