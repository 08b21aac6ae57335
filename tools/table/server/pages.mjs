import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, extname, join, sep } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import Handlebars from "handlebars";
import { iconSvg } from "../../build/icons.mjs";
import { clientBundle } from "./client-bundle.mjs";
import { worldFolder } from "./files.mjs";

const TABLE = fileURLToPath(new URL("..", import.meta.url));
const packageFolder = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const TYPES = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Stand-ins for the pictures that Foundry itself supplies. */
const CORE_ICONS = {
  skull: "death-skull",
  unconscious: "sleepy",
  prone: "falling",
  blind: "blindfold",
  invisible: "invisible",
  "mystery-man": "cowled",
  "item-bag": "swap-bag",
};
const coreIcon = (path) => iconSvg(CORE_ICONS[basename(path, ".svg")] ?? "rolling-dices");

const renderPage = async (name, context) =>
  Handlebars.compile(await readFile(join(TABLE, "server", name), "utf8"))(context);

const FOLDERS = {
  "/table/styles/": join(TABLE, "client/styles"),
  "/templates/": join(TABLE, "client/templates"),
  "/vendor/handlebars/": join(packageFolder("handlebars"), "dist"),
  "/vendor/fontawesome/": packageFolder("@fortawesome/fontawesome-free"),
};

/** @type {(table: any, path: string) => string | undefined} Where an address leads, if that is a served folder. */
export function fileAt({ system, data, manifest, world }, path) {
  const { pathname } = new URL(path, "http://127.0.0.1");
  // As in Foundry, a folder that is private cannot be listed, but anyone who knows an address in it gets the file.
  const own = worldFolder({ world });
  const mounts = { [`/systems/${manifest.id}/`]: system, [`/${own}/`]: join(data, own), ...FOLDERS };
  const [prefix, folder] = Object.entries(mounts).find(([start]) => pathname.startsWith(start)) ?? [];
  const file = folder && join(folder, decodeURIComponent(pathname.slice(prefix.length)));
  return file?.startsWith(join(folder, sep)) ? file : undefined;
}

/** @type {(table: any) => import("node:http").RequestListener} */
export function servePages(table) {
  const { manifest, world, generation } = table;

  async function answer(request) {
    const url = new URL(request.url, "http://127.0.0.1");
    const users = [...world.collections.User.values()];
    const html = (body) => [200, { "content-type": "text/html; charset=utf-8" }, body];
    if (url.pathname === "/join" && request.method === "POST") {
      const name = world.collections.User.get(new URLSearchParams(await text(request)).get("userid"))?.name ?? "";
      return [303, { location: `/game?user=${encodeURIComponent(name)}` }];
    }
    if (["/", "/game", "/join"].includes(url.pathname)) {
      const user = users.find(({ name }) => name === url.searchParams.get("user"));
      if (!user)
        return html(
          await renderPage("join.hbs", { users, manifest, world: world.info, asked: url.searchParams.get("user") }),
        );
      const styles = (manifest.styles ?? []).map((style) => ({
        layer: "system",
        ...(style.src ? style : { src: style }),
      }));
      return html(await renderPage("game.hbs", { user, manifest, styles, generation }));
    }
    if (url.pathname === "/api/status") {
      return [
        200,
        { "content-type": TYPES[".json"] },
        JSON.stringify({ active: true, world: world.info.id, system: manifest.id }),
      ];
    }
    if (url.pathname === "/table/client.mjs") return [200, { "content-type": TYPES[".mjs"] }, await clientBundle()];
    if (url.pathname.startsWith("/icons/")) return [200, { "content-type": TYPES[".svg"] }, coreIcon(url.pathname)];
    if (url.pathname.startsWith("/sounds/")) return [204, {}];
    const file = fileAt(table, request.url);
    const body = file && (await readFile(file).catch(() => null));
    if (!body) return [404, {}, "Not found"];
    return [200, { "content-type": TYPES[extname(file)] ?? "text/plain; charset=utf-8" }, body];
  }

  return async (request, response) => {
    const [status, headers, body] = await answer(request).catch((error) => [
      400,
      { "content-type": "text/plain" },
      error.message,
    ]);
    response.writeHead(status, headers).end(body);
  };
}
