import { template } from "../../../host/system";
import { appActions } from "../../shared/actions";
import { BaseWindow } from "../../shared/base-window";
import { runSelfCheck } from "./run";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

export class SelfCheckWindow extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["clan-crowe", "cc-self-check"],
    window: { title: "CROWE.SelfCheck.title" },
    position: { width: 520 },
    actions: appActions<SelfCheckWindow>({
      async run(app) {
        await app.#show({ isRunning: true });
        await app.#show({ report: await runSelfCheck() });
        // Tables on plain HTTP have no clipboard API, so the report is left selected.
        app.element?.querySelector("textarea")?.select();
      },
    }),
  };

  static override PARTS = { report: { template: template("onboarding/self-check") } };

  #state: { isRunning?: boolean; report?: string } = {};

  #show(state: { isRunning?: boolean; report?: string }): Promise<unknown> {
    this.#state = state;
    return this.render();
  }

  protected override async _prepareContext(): Promise<ApplicationV2.RenderContext> {
    return { tabs: {}, ...this.#state };
  }
}
