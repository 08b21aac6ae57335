import { template } from "../../../host/system";
import { appActions } from "../../shared/actions";
import { BaseWindow } from "../../shared/base-window";
import { handChecks, tick, type HandCheck } from "./by-hand";
import { checkReport, runSelfCheck } from "./run";
import type { CheckOutcome } from "./step";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

interface SelfCheckView extends ApplicationV2.RenderContext {
  isRunning: boolean;
  checks: HandCheck[];
  report: string;
}

/** The latest run, which is still there when the window is opened again. */
let latestRun: CheckOutcome[] = [];

export class SelfCheckWindow extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["clan-crowe", "cc-self-check"],
    window: { title: "CROWE.SelfCheck.title" },
    position: { width: 620 },
    actions: appActions<SelfCheckWindow>({
      async run(app) {
        app.#isRunning = true;
        await app.render();
        latestRun = await runSelfCheck();
        app.#isRunning = false;
        await app.render();
        // Tables on plain HTTP have no clipboard API, so the report is left selected.
        app.element?.querySelector("textarea")?.select();
      },
    }),
  };

  static override PARTS = { report: { template: template("onboarding/self-check") } };

  #isRunning = false;

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) tick(target.name, target.value);
      void this.render();
    });
  }

  protected override async _prepareContext(): Promise<SelfCheckView> {
    const checks = handChecks();
    const hasNews = latestRun.length > 0 || checks.some(({ verdict }) => verdict !== "skipped");
    const report = hasNews && !this.#isRunning ? checkReport(latestRun, checks) : "";
    return { tabs: {}, isRunning: this.#isRunning, checks, report };
  }
}
