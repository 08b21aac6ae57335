import { everyBand, isBand, isInBand } from "../../data/actor/band";
import { t } from "../../host/i18n";
import { SYSTEM_ID } from "../../host/system";
import { CroweActorSheet } from "../character/actor-sheet";
import { addSidebarButton } from "../shared/core-ui";
import { registerBandCards } from "./band-cards";
import { registerEndingCard } from "./band-in-battle";
import { BandSheet } from "./band-sheet";
import { registerDeathCard } from "./death-card";
import { openBand } from "../shared/open-band";

/** A band's sheet shows its people, so Foundry does not know when to draw it again. */
function redrawBandsFor(changed: Actor | Item): void {
  const uuid = (changed instanceof Item ? changed.actor : changed)?.uuid ?? "";
  for (const app of foundry.applications.instances.values()) {
    // A character's sheet has a button for its band.
    if (app instanceof CroweActorSheet && isBand(changed)) void app.render();
    if (!(app instanceof BandSheet) || !isBand(app.document)) continue;
    // Anyone's project may have set aside a component of the hoard.
    const mayUseHoard = changed.type === "artifact" && app.document.items.some(({ type }) => type === "component");
    if (mayUseHoard || isInBand(app.document, uuid)) void app.render();
  }
}

/** The button is there only until the world has a band. */
function offerToForm(directory: HTMLElement): void {
  if (!game.user.isGM) return;
  if (everyBand().length) directory.querySelector('[data-crowe="formBand"]')?.remove();
  else addSidebarButton(directory, "formBand", "fa-people-group", openBand)?.append(t("Band.form"));
}

export function registerBandApps(): void {
  const options = { makeDefault: true, label: "CROWE.Sheet.label" };
  foundry.documents.collections.Actors.registerSheet(SYSTEM_ID, BandSheet, { ...options, types: ["band"] });
  registerBandCards();
  registerEndingCard();
  registerDeathCard();
  for (const hook of ["createActor", "updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, redrawBandsFor);
  }
  Hooks.on("renderActorDirectory", (_app, html) => offerToForm(html));
}
