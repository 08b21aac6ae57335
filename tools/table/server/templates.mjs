import { readFileSync, statSync } from "node:fs";
import Handlebars from "handlebars";

/** By their text, so that an edited template is compiled again. Each page would otherwise compile its own. */
const compiled = new Map();

/** @type {(file: string | undefined) => string | null} The template as JavaScript, or null if there is no such file. */
export function precompile(file) {
  if (!file || !statSync(file, { throwIfNoEntry: false })?.isFile()) return null;
  const text = readFileSync(file, "utf8");
  if (!compiled.has(text)) compiled.set(text, Handlebars.precompile(text, { preventIndent: true }));
  return compiled.get(text);
}
