import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { run } from "./project.mjs";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** @type {() => string | undefined} The path of an installed Chromium. */
export function findChromium() {
  const { CHROMIUM, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new Error(`CHROMIUM names ${CHROMIUM}, which does not exist.`);
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].filter(Boolean);
  return [
    CHROMIUM,
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsFolders.flatMap((folder) => WINDOWS_APPS.map((app) => join(folder, app))),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** @type {() => string | undefined} Installs Chromium, and returns its path if that worked. */
export function installChromium() {
  if (process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
    run(
      "apt-get update && apt-get install -y --no-install-recommends chromium chromium-headless-shell fonts-dejavu-core",
      {
        DEBIAN_FRONTEND: "noninteractive",
      },
    );
  }
  if (!findChromium()) run("npx playwright-core install chromium");
  return findChromium();
}
