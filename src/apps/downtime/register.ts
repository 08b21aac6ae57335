// Opens the downtime window when weeks are granted, closes it when they have passed, and keeps it current between.
import { everyBand, isBand, type Band } from "../../data/actor/band";
import { FIGHT_HOOKS } from "../../data/combat/running-combats";
import { membersOf } from "../../services/band/band";
import { registerDowntimeCard } from "./card";
import { DowntimeWindow, openDowntime } from "./window";

/** The ids of the bands whose grant this client has seen. An update does not say what it replaced. */
const granted = new Set<string | null>();

const playsIn = (band: Band): boolean => !game.user.isGM && membersOf(band).some(({ isOwner }) => isOwner);

function followGrant(band: Band, byThisUser: boolean): void {
  const isGranted = band.system.downtime.weeks > 0;
  if (isGranted === granted.has(band.id)) return;
  if (isGranted) {
    granted.add(band.id);
    if (byThisUser || playsIn(band)) void openDowntime(band);
  } else {
    granted.delete(band.id);
    void DowntimeWindow.openFor(band)?.close();
  }
}

let isRedrawDue = false;

/** A row shows wounds, projects, components and the date. Changes that come together are drawn once. */
function redrawWindows(): void {
  if (isRedrawDue) return;
  isRedrawDue = true;
  queueMicrotask(() => {
    isRedrawDue = false;
    for (const app of foundry.applications.instances.values()) if (app instanceof DowntimeWindow) void app.render();
  });
}

export function registerDowntimeApps(): void {
  registerDowntimeCard();
  Hooks.once("ready", () => everyBand().forEach((band) => followGrant(band, false)));
  Hooks.on("updateActor", (actor: Actor, _changes: object, _options: object, userId: string) => {
    if (isBand(actor) && !actor.pack && !actor.isToken) followGrant(actor, userId === game.user.id);
  });
  Hooks.on("updateWorldTime", () => {
    redrawWindows();
    for (const band of everyBand()) band.render();
  });
  Hooks.on("deleteActor", (actor: Actor) => {
    if (isBand(actor)) void DowntimeWindow.openFor(actor)?.close();
  });
  for (const hook of [
    "updateActor",
    "deleteActor",
    "createItem",
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    "createSetting",
    "updateSetting",
    ...FIGHT_HOOKS,
  ] as const) {
    Hooks.on(hook, redrawWindows);
  }
}
