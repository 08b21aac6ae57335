import { t } from "../../host/i18n";
import { reasonFor } from "../../host/refusal";
import { findActor, template } from "../../host/system";
import { importWithReport, mayImport, type ImportResult } from "../../services/import/import-actor";
import { appActions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { addSidebarButton } from "../shared/core-ui";
import { registerMenu } from "../shared/menus";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

/** Imports each file that is chosen, and lists what became of it. One bad file does not stop the rest. */
class ImportWindow extends BaseWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["clan-crowe", "cc-import"],
    position: { width: 480, top: 60 },
    window: { title: "CROWE.Import.title" },
    actions: appActions<ImportWindow>({
      choose: ({ element }) => element.querySelector("input")?.click(),
      open: (_app, { uuid }) => findActor(uuid)?.sheet?.render(true),
    }),
  };

  static override PARTS = {
    choose: { template: template("onboarding/import") },
    results: { template: template("onboarding/import-results") },
  };

  readonly #results: ({ key: number; file: string; problem?: string } & Partial<ImportResult>)[] = [];

  protected override async _prepareContext(): Promise<ApplicationV2.RenderContext> {
    const context = { tabs: {}, results: this.#results };
    return context;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => void this.#importFiles(target as HTMLInputElement));
  }

  async #importFiles(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    // Or the browser would report no change when a mended file is chosen again.
    input.value = "";
    for (const file of files) {
      const result = await importWithReport(file).catch((error) => ({ problem: reasonFor(error) }));
      this.#results.unshift({ key: this.#results.length + 1, file: file.name, ...result });
      await this.render({ parts: ["results"] });
    }
  }
}

export const openImport = (): Promise<unknown> => new ImportWindow().render({ force: true });

export function registerImport(): void {
  registerMenu("import", "Import", "fa-file-import", ImportWindow);
  Hooks.on("renderActorDirectory", (_directory, element) => {
    const button = mayImport() && addSidebarButton(element, "import", "fa-file-import", openImport);
    if (!button) return;
    button.append(t("Import.sidebarButton"));
    button.ariaLabel = button.dataset.tooltipText = t("Import.button");
  });
}
