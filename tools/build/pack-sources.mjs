import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { marked } from "marked";
import YAML from "yaml";
import { EMBEDDED, WORLD_COLLECTIONS } from "../table/common/constants.mjs";
import { isPlainObject, mergeObject } from "../table/common/objects.mjs";
import { filesUnder, readJson, ROOT } from "./project.mjs";

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** @type {(text: string) => string} */
function stableId(text) {
  const bytes = createHash("sha256").update(text).digest().subarray(0, 16);
  return Array.from(bytes, (byte) => ID_CHARACTERS[byte % ID_CHARACTERS.length]).join("");
}

function readSources(root, manifest) {
  const sources = new Map();
  for (const pack of manifest.packs ?? []) {
    for (const file of filesUnder(join(root, "packs", pack.name)).filter((name) => name.endsWith(".yml"))) {
      const path = relative(join(root, "packs"), file).replaceAll(sep, "/").slice(0, -".yml".length);
      try {
        const data = YAML.parse(readFileSync(file, "utf8"), { merge: true });
        const type = posix.basename(path).startsWith("_folder") ? "Folder" : pack.type;
        sources.set(path, { path, pack, type, data, id: data._id ?? stableId(path) });
      } catch (cause) {
        throw new Error(`packs/${path}.yml: ${cause.message}`, { cause });
      }
    }
  }
  return sources;
}

function markdownPages(root, file) {
  const sections = [];
  for (const token of marked.lexer(readFileSync(join(root, file), "utf8"))) {
    if (token.type === "heading" && token.depth === 2) sections.push({ name: token.text, tokens: [] });
    else sections.at(-1)?.tokens.push(token);
  }
  return sections.map(({ name, tokens }, index) => ({
    _id: stableId(`${file}#${name}`),
    name,
    type: "text",
    sort: (index + 1) * 100_000,
    text: { format: 1, content: marked.parser(tokens) },
  }));
}

/** Gives a document and those inside it their ids and `_stats`. */
function complete(document, type, position, manifest) {
  document._id ??= stableId(position);
  // Foundry's server refuses a macro with no author.
  if (type === "Macro") document.author ??= stableId(manifest.id);
  document._stats = { ...document._stats, coreVersion: manifest.compatibility.minimum, systemId: manifest.id };
  for (const [childType, field] of Object.entries(type === "Adventure" ? WORLD_COLLECTIONS : (EMBEDDED[type] ?? {}))) {
    const taken = new Set();
    for (const [index, child] of (document[field] ?? []).entries()) {
      // Two copies of one document in a list would share an id, so the second gets a new one.
      if (taken.has(child._id)) delete child._id;
      taken.add(complete(child, childType, `${position}/${field}/${index}`, manifest)._id);
    }
  }
  return document;
}

/**
 * Reads and expands every pack source; docs/practice-table.md gives the format.
 * @param {string} [root] The folder that holds system.json and packs/.
 * @returns {{ pack: string, path: string, type: string, uuid: string, document: any }[]}
 */
export function loadPackDocuments(root = ROOT) {
  const manifest = readJson(join(root, "system.json"));
  const sources = readSources(root, manifest);
  const uuidOf = ({ pack, type, id }) => `Compendium.${manifest.id}.${pack.name}.${type}.${id}`;

  function find(reference, trail) {
    if (sources.has(reference)) return sources.get(reference);
    const matches = [...sources.values()].filter(
      ({ pack, path }) => `${pack.name}/${posix.basename(path)}` === reference,
    );
    if (matches.length === 1) return matches[0];
    throw new Error(`packs/${trail.at(-1)}.yml: "${reference}" names ${matches.length} pack documents.`);
  }

  function expand(value, trail) {
    if (typeof value === "string") return value.replace(/\$id:([\w/-]+)/g, (_, name) => find(name, trail).id);
    if (Array.isArray(value)) return value.map((entry) => expand(entry, trail));
    if (!isPlainObject(value)) return value;
    const { $from, $pages, ...rest } = value;
    const own = Object.fromEntries(Object.entries(rest).map(([key, entry]) => [key, expand(entry, trail)]));
    if ($pages) own.pages = [...expand(markdownPages(root, $pages), trail), ...(own.pages ?? [])];
    if (!$from) return own;
    const source = find($from, trail);
    const { folder, ...original } = build(source, trail);
    original._stats.compendiumSource = uuidOf(source);
    return mergeObject(original, own);
  }

  function build({ path, pack, type, data, id }, trail) {
    if (trail.includes(path)) throw new Error(`$from runs in a circle: ${[...trail, path].join(" → ")}.`);
    const document = { ...expand(data, [...trail, path]), _id: id };
    const directory = posix.dirname(path.endsWith("/_folder") ? posix.dirname(path) : path);
    const folder = sources.get(`${directory}/_folder`);
    if (folder && !("folder" in document)) document.folder = folder.id;
    if (type === "Folder") document.type ??= pack.type;
    return complete(document, type, path, manifest);
  }

  return [...sources.values()].map((source) => ({
    pack: source.pack.name,
    path: source.path,
    type: source.type,
    uuid: uuidOf(source),
    document: build(source, []),
  }));
}
