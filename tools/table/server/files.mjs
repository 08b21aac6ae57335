// Foundry's "data" source of files. Only the world's own folder is in it, under the table's data folder.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join, posix } from "node:path";
import { ROLES } from "../common/constants.mjs";
import { hasPermission } from "../common/permissions.mjs";

const UPLOADABLE = [".json", ".txt", ".md", ".csv", ".svg", ".png", ".jpg", ".webp"];

export const worldFolder = ({ world }) => `worlds/${world.info.id}`;

const storageFile = ({ data }) => join(data, "storage.json");

/** The folders that are marked private. As in Foundry, that record is kept outside the world's folder. */
const privateFolders = (table) =>
  existsSync(storageFile(table)) ? JSON.parse(readFileSync(storageFile(table), "utf8")).private : [];

const isHiddenFrom = (table, user, path) =>
  user.role < ROLES.ASSISTANT && privateFolders(table).some((folder) => `${path}/`.startsWith(`${folder}/`));

function requireFolder(table, user, path) {
  if (!existsSync(join(table.data, path)) || isHiddenFrom(table, user, path))
    throw new Error(`Directory ${path} does not exist or is not accessible.`);
}

const ACTIONS = {
  browse(table, user, target, { extensions = [] }) {
    requireFolder(table, user, target);
    const entries = readdirSync(join(table.data, target), { withFileTypes: true });
    const pathsOf = (isFolder) =>
      entries.filter((entry) => entry.isDirectory() === isFolder).map(({ name }) => `${target}/${name}`);
    const dirs = pathsOf(true).filter((path) => !isHiddenFrom(table, user, path));
    const files = pathsOf(false).filter((path) => !extensions.length || extensions.includes(extname(path)));
    const marked = privateFolders(table);
    return {
      target,
      dirs: dirs.map(encodeURI),
      files: files.map(encodeURI),
      private: marked.includes(target),
      privateDirs: dirs.filter((path) => marked.includes(path)),
      extensions,
      gridSize: null,
    };
  },

  createDirectory(table, _user, target) {
    mkdirSync(join(table.data, target));
    return table.generation >= 14 ? { target } : target;
  },

  configurePath(table, user, target, options) {
    if (user.role < ROLES.ASSISTANT) throw new Error("Only a GM may configure a folder.");
    requireFolder(table, user, target);
    const others = privateFolders(table).filter((folder) => folder !== target);
    writeFileSync(storageFile(table), JSON.stringify({ private: options.private ? [...others, target] : others }));
    return { private: Boolean(options.private) };
  },

  upload(table, user, target, { name, bytes }) {
    requireFolder(table, user, target);
    if (name !== posix.basename(name) || name.includes("\\") || !UPLOADABLE.includes(extname(name)))
      throw new Error(`A file named ${name} may not be uploaded.`);
    const path = `${target}/${name}`;
    writeFileSync(join(table.data, path), Buffer.from(bytes));
    return { status: "success", path: encodeURI(path), message: `${name} saved to ${target}` };
  },
};

/** @type {(table: any, user: any, request: any) => { result?: any, error?: string }} */
export function manageFiles(table, user, { action, source, target, options }) {
  try {
    const permission = action === "browse" ? "FILES_BROWSE" : "FILES_UPLOAD";
    if (!hasPermission(user, permission)) throw new Error(`You do not have the permission ${permission}.`);
    const path = posix.normalize(target).replace(/\/$/, "");
    if (source !== "data" || path.includes("\\") || !`${path}/`.startsWith(`${worldFolder(table)}/`))
      throw new Error(`The practice table has files only under ${worldFolder(table)}, in the source "data".`);
    mkdirSync(join(table.data, worldFolder(table)), { recursive: true });
    return { result: ACTIONS[action](table, user, path, options) };
  } catch (error) {
    return { error: error.message };
  }
}
