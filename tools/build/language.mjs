import { join } from "node:path";
import { filesUnder, readJson, ROOT } from "./project.mjs";

function merge(into, texts, path) {
  for (const [key, value] of Object.entries(texts)) {
    if (typeof value === "object") merge((into[key] ??= {}), value, [...path, key]);
    else if (key in into) throw new Error(`Two language files word ${[...path, key].join(".")}.`);
    else into[key] = value;
  }
  return into;
}

/** @type {() => object} The English text of every feature, as the one file that is shipped. */
export const readLanguage = () =>
  filesUnder(join(ROOT, "lang/en")).reduce((all, file) => merge(all, readJson(file), []), {});
