// The chronicle's window: one evening at a time, with the means to change it and add to it.
import { attempt, refuse } from "../../host/refusal";
import { template } from "../../host/system";
import { nameUnseen, postRecap } from "../../services/chronicle/api";
import { markdownFor } from "../../services/chronicle/export";
import { editEntry, endEvening } from "../../services/chronicle/own-words";
import { redrawChronicle } from "../../services/chronicle/upkeep";
import { appActions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { openingOptions } from "../shared/detached";
import { shareKeyboard } from "../shared/keyboard";
import { clearOfChat } from "../shared/placement";
import { deleteRemarkAsking, remarkDialog, retitleDialog, rewordDialog } from "./dialogs";
import { chronicleView, TONIGHT, type ChronicleView } from "./window-view";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const CHRONICLE_WINDOW_ID = "clan-crowe-chronicle";

/** It is for a wiki or a forum, so even a GM's holds no secrets. */
function exportMarkdown(actor: string): void {
  foundry.utils.saveDataToFile(markdownFor({ actor }), "text/markdown", `${game.world.id}-chronicle.md`);
}

class ChronicleWindow extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: CHRONICLE_WINDOW_ID,
    classes: ["clan-crowe", "cc-chronicle"],
    window: { title: "CROWE.Chronicle.title", resizable: true },
    position: clearOfChat(660, 690),
    actions: appActions<ChronicleWindow>({
      turnTo: (window, { to = "" }) => window.show(to, window.#actor),
      everyone: (window) => window.show(window.#view().id, ""),
      recap: postRecap,
      export: (window) => exportMarkdown(window.#actor),
      endEvening: () => endEvening(),
      retitle: (_window, { evening = "" }) => retitleDialog(evening),
      reword: (_window, { entry = "" }) => rewordDialog(entry),
      strike: (_window, { entry: id = "" }) => editEntry({ id, isStruck: true }),
      restore: (_window, { entry: id = "" }) => editEntry({ id, isStruck: false }),
      unmask: (_window, { entry = "" }) => nameUnseen(entry),
      remark: (_window, { evening, entry }) =>
        remarkDialog({ evening: evening === TONIGHT ? undefined : evening, entry }),
      editRemark: (_window, { remark: key }) => remarkDialog({ key }),
      deleteRemark: (_window, { remark = "" }) => deleteRemarkAsking(remark),
    }),
  };

  static override PARTS = {
    header: { template: template("chronicle/header") },
    page: { template: template("chronicle/page"), scrollable: [""] },
  };

  #evening = "";
  /** The uuid of the actor whose entries are shown, or "" for everyone's. */
  #actor = "";

  #view(): ChronicleView {
    return chronicleView(this.#evening, this.#actor);
  }

  async show(evening: string, actor: string): Promise<void> {
    [this.#evening, this.#actor] = [evening, actor];
    await this.render(this.rendered ? { force: true } : openingOptions());
    this.parts.page?.scrollTo(0, 0);
  }

  protected override async _prepareContext(): Promise<ApplicationV2.RenderContext> {
    const context = { tabs: {}, ...this.#view() };
    // A new evening does not turn the page under someone who is reading.
    this.#evening = context.id;
    return context;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    shareKeyboard(this.element);
    this.element.addEventListener("change", ({ target }) => {
      if ((target as Element).matches("select")) void this.show((target as HTMLSelectElement).value, this.#actor);
    });
  }
}

export function shownChronicle(): ChronicleWindow | null {
  const open = foundry.applications.instances.get(CHRONICLE_WINDOW_ID);
  return open instanceof ChronicleWindow ? open : null;
}

/** Opens the chronicle at its latest evening or at the one with this id, on the entries of one character or band if one is given. */
export const openChronicle = (actor?: Actor | null, evening = ""): Promise<boolean> =>
  attempt(() => {
    if (actor && !(actor instanceof Actor)) refuse("noActor");
    // This brings back a journal that has been deleted.
    redrawChronicle();
    return (shownChronicle() ?? new ChronicleWindow()).show(evening, actor?.uuid ?? "");
  });
