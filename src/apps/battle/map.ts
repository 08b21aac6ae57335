// Keeps a battle's numbers and lines on the map, and its numbers on the tracker.
import { SYSTEM_ID } from "../../host/system";
import { onKeysChange } from "../../host/secrets";
import type { Disc } from "../../rules/battle/map-shapes";
import { paintLine, paintToken, KeptDrawing, type LineLook, type TokenLook } from "./map-painting";
import { mapView, NOTHING_ON_MAP, trackerLabelOf, type MapView } from "./map-view";

import Token = foundry.canvas.placeables.Token;

/** A round's changes arrive one document at a time, and are drawn together. */
const MAP_REDRAW_MS = 40;
/** With more lines than this, only those of a selected or hovered token, and wind-ups, stand out. */
const MOST_PLAIN_LINES = 24;

/** The fields of a token that bear on what is shown. One that only moves is followed without reading the battle again. */
const MAP_RESTS_ON = /name|hidden|disposition|actor|delta|level/;

let shownOnMap: MapView = NOTHING_ON_MAP;
const tokenDrawings = new WeakMap<Token, KeptDrawing<TokenLook>>();
const lineDrawings = new Map<string, KeptDrawing<LineLook>>();

let hasDrawingFailed = false;

/** The canvas refreshes many times a second, so a failure is reported once, and play goes on. */
function harmlessly(draw: () => void): void {
  try {
    draw();
  } catch (error) {
    if (!hasDrawingFailed) console.error(`${SYSTEM_ID} | The battle could not be drawn on the map.`, error);
    hasDrawingFailed = true;
  }
}

/** The plates are children of the token, so Foundry moves and hides them with it. */
function markToken(token: Token): void {
  const label = shownOnMap.labels.get(token.document);
  if (!label) return tokenDrawings.get(token)?.erase();
  if (!tokenDrawings.has(token)) tokenDrawings.set(token, new KeptDrawing(`${SYSTEM_ID}.plates`, paintToken));
  const space = token.document.parent!.grid.size;
  tokenDrawings.get(token)!.show(token, { ...label.words, width: token.w, height: token.h, space });
  if (label.name && token.nameplate) token.nameplate.text = label.name;
}

const discOf = ({ center: { x, y }, w, h }: Token): Disc => ({ x, y, radius: Math.min(w, h) / 2 });

const seenObjectOf = ({ object, hidden }: TokenDocument): Token | null =>
  object?.visible && (game.user.isGM || !hidden) ? object : null;

function drawLines(): void {
  const seen = shownOnMap.lines.flatMap(({ from, to, sort }) => {
    const [start, end] = [seenObjectOf(from), seenObjectOf(to)];
    return start && end ? { start, end, sort, key: `${sort} ${from.id} ${to.id}` } : [];
  });
  const keys = new Set(seen.map(({ key }) => key));
  for (const [key, drawing] of lineDrawings) if (!keys.has(key) && lineDrawings.delete(key)) drawing.erase();
  for (const { start, end, sort, key } of seen) {
    const isFollowed = sort === "windUp" || [start, end].some(({ hover, controlled }) => hover || controlled);
    const weight = isFollowed ? "strong" : seen.length > MOST_PLAIN_LINES ? "faint" : "plain";
    if (!lineDrawings.has(key)) lineDrawings.set(key, new KeptDrawing(`${SYSTEM_ID}.line ${key}`, paintLine));
    const space = start.document.parent!.grid.size;
    lineDrawings.get(key)!.show(canvas.tokens!, { sort, weight, from: discOf(start), to: discOf(end), space });
  }
}

let areLinesDue = false;

/** Every token may be refreshed in one frame, and the lines follow once. */
function drawLinesSoon(): void {
  if (areLinesDue || !shownOnMap.lines.length) return;
  areLinesDue = true;
  queueMicrotask(() => {
    areLinesDue = false;
    harmlessly(drawLines);
  });
}

function redrawMap(): void {
  const before = shownOnMap;
  // If the battle cannot be read, nothing stale is left on the map.
  shownOnMap = NOTHING_ON_MAP;
  harmlessly(() => void (canvas.ready && (shownOnMap = mapView())));
  harmlessly(drawLines);
  for (const document of canvas.ready ? new Set([...before.labels.keys(), ...shownOnMap.labels.keys()]) : []) {
    const token = document.parent === canvas.scene && canvas.tokens?.get(document.id ?? "");
    if (!token) continue;
    harmlessly(() => markToken(token));
    // Foundry puts the plain name back.
    if (before.labels.get(document)?.name && !shownOnMap.labels.get(document)?.name)
      token.renderFlags.set({ refreshNameplate: true });
  }
}

/** Adds our words after each name. The name itself may be one that the GM has typed, or a module's. */
function labelTracker(tracker: Element | null | undefined): void {
  for (const row of tracker?.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]") ?? []) {
    const combatant = ui.combat?.viewed?.combatants.get(row.dataset.combatantId ?? "");
    const words = combatant && trackerLabelOf(combatant);
    const old = row.querySelector(".cc-tracker-label");
    if (old?.textContent === words) continue;
    old?.remove();
    const label = { className: "cc-tracker-label", textContent: words };
    if (words) row.querySelector(".token-name .name")?.append(Object.assign(document.createElement("span"), label));
  }
}

export function registerMap(): void {
  const trackers = new Set<Element>();
  const redraw = foundry.utils.debounce(() => {
    redrawMap();
    for (const tracker of trackers) if (tracker.isConnected || !trackers.delete(tracker)) labelTracker(tracker);
  }, MAP_REDRAW_MS);
  for (const kind of ["Combat", "Combatant", "Actor", "Item", "ActiveEffect", "Setting", "JournalEntryPage"] as const)
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${kind}`, () => void redraw());
  for (const hook of ["createToken", "deleteToken"] as const) Hooks.on(hook, () => void redraw());
  Hooks.on("updateToken", (_token, changes) => {
    if (Object.keys(changes).some((key) => MAP_RESTS_ON.test(key))) redraw();
  });
  for (const hook of ["canvasReady", "ready", "clientSettingChanged"] as const) Hooks.on(hook, () => void redraw());
  onKeysChange(() => void redraw());
  Hooks.on("refreshToken", (token) => {
    harmlessly(() => markToken(token));
    drawLinesSoon();
  });
  Hooks.on("canvasTearDown", () => {
    shownOnMap = { ...shownOnMap, lines: [] };
    harmlessly(drawLines);
  });
  Hooks.on("renderCombatTracker", (_app, html) => {
    trackers.add(html);
    labelTracker(html);
  });
}
