import { attempt } from "../../host/refusal";
import { findDocument, SYSTEM_ID } from "../../host/system";
import { valueAt } from "../../rules/plain-data";
import { loadDocument, requireEncounter } from "../../services/encounters/lineup";
import { placeEncounter } from "../../services/encounters/start";
import { EncounterSheet } from "./sheet";

/** An encounter that is dropped on the map is placed there, and no module makes a heap of loot of it. */
function placeDropped(data: { x: number; y: number }): boolean {
  const uuid = String(valueAt(data, "uuid") ?? "");
  if (Object(findDocument(uuid)).type !== "encounter") return true;
  const { x, y } = data;
  void attempt(async () => placeEncounter(requireEncounter(await loadDocument(uuid)).parent, { x, y }));
  return false;
}

export function registerEncounterApps(): void {
  const options = { makeDefault: true, label: "CROWE.Sheet.label" };
  foundry.documents.collections.Items.registerSheet(SYSTEM_ID, EncounterSheet, { ...options, types: ["encounter"] });
  Hooks.on("dropCanvasData", (_canvas, data) => placeDropped(data));
}
