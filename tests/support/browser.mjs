import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { findChromium } from "../../tools/build/chromium.mjs";

/** A full Chromium draws its own toolbar in further renderers for each user, even when headless. */
const UNUSED_FEATURES = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];

/** Chromium heeds only the last such switch, so Playwright's own list is repeated where it bears on our pages. */
const PLAYWRIGHT_FEATURES = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

/** For pages that nobody looks at or times. */
const UNPAINTED = [
  // With no memory for pixels, pages are still laid out and clicked, but not painted. That is a tenth of the work.
  "--force-gpu-mem-available-mb=1",
  // A test's page is too short-lived to repay the slowest of V8's compilers, or frequent collections of garbage.
  "--js-flags=--no-turbofan --no-flush-bytecode --min-semi-space-size=64 --max-semi-space-size=64 --no-parallel-scavenge",
  // Each frame and each message of a socket would otherwise pass through one more process.
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
];

/** Debian's headless shell is the same engine without the browser around it, and opens a page with less work. */
function executablePath() {
  const full = findChromium();
  const shell = `${full}-headless-shell`;
  return !process.env.CHROMIUM && existsSync(shell) ? shell : full;
}

/** @type {(options: { webgl: boolean, pictures: boolean }) => Promise<import("playwright-core").Browser>} */
export function launchBrowser({ webgl, pictures }) {
  const args = [
    webgl ? "--enable-unsafe-swiftshader" : "--disable-gpu",
    ...(pictures ? [] : UNPAINTED),
    `--disable-features=${[...UNUSED_FEATURES, ...PLAYWRIGHT_FEATURES].join(",")}`,
  ];
  return chromium.launch({ executablePath: executablePath(), args });
}
