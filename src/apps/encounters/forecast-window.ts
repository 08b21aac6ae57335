// The GM picks two sides, is told how their fight will go, and may keep it as an encounter.
import type { Figure } from "../../data/actor/appearance";
import { listWords, t } from "../../host/i18n";
import { attempt, refuse, requireGM } from "../../host/refusal";
import { template } from "../../host/system";
import { foundLines, mergedRows, rowOfFigure } from "../../services/encounters/lineup";
import { inTurn } from "../../services/character/entries";
import { appActions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { openingOptions, showSheet } from "../shared/detached";
import { shareKeyboard } from "../shared/keyboard";
import { lastingRow, Planner, PLANNER_ACTIONS, type EncounterView } from "./planner";
import { EncounterSheet } from "./sheet";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const FORECAST_ID = "clan-crowe-forecast";

class ForecastWindow extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: FORECAST_ID,
    classes: ["clan-crowe", "cc-forecast-window"],
    window: { title: "CROWE.Forecast.title" },
    position: { width: 780 },
    actions: appActions<ForecastWindow>({
      ...PLANNER_ACTIONS,
      async place(app, _data, click) {
        await app.planner.place(click, () => app.saved());
        await app.#handOver();
      },
      async save(app) {
        await app.planner.untilAimed();
        await app.saved();
        await app.#handOver();
      },
    }),
  };

  static override PARTS = { forecast: { template: template("encounters/forecast") } };

  readonly planner = new Planner(this, new Item.implementation({ name: t("Encounter.unsaved"), type: "encounter" }));
  #saved: Item | undefined;

  setSides([band, foes]: [Figure[], Figure[]]): void {
    this.planner.aimer.cancel();
    this.planner.band = band.map((figure) => rowOfFigure(figure));
    this.planner.item.updateSource({ system: { foes: foes.map((figure) => rowOfFigure(figure)), ambush: "none" } });
  }

  /** One window makes one encounter, however often its buttons are pressed. */
  saved(): Promise<Item> {
    return inTurn(async () => {
      const { item, encounter } = this.planner;
      const foes = mergedRows((await foundLines(encounter.foes)).map(lastingRow));
      if (!foes.length) refuse("noFoes", { name: item.name });
      const names = foes.map(({ name, count }) => (count > 1 ? `${name} × ${count}` : name));
      const data = { name: listWords(names), system: { ...encounter.toObject(), foes } };
      if (this.#saved && game.items.has(this.#saved.id ?? "")) await this.#saved.update(data);
      else this.#saved = await Item.create({ ...data, type: "encounter" });
      return this.#saved ?? refuse("requestBlocked");
    });
  }

  /** Once it is saved, the encounter's own sheet takes this window's place. */
  async #handOver(): Promise<void> {
    const { sheet } = this.#saved ?? {};
    if (!this.#saved) return;
    if (sheet instanceof EncounterSheet) {
      sheet.planner.band = this.planner.band;
      sheet.planner.aimer.chance = this.planner.aimer.chance;
    }
    await showSheet(this.#saved);
    await this.close();
  }

  protected override async _prepareContext(): Promise<ApplicationV2.RenderContext & { plan: EncounterView }> {
    return { tabs: {}, plan: await this.planner.view() };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    shareKeyboard(this.element);
    this.planner.listen();
  }

  protected override _onClose(options: ApplicationV2.RenderOptions): void {
    super._onClose(options);
    this.planner.stop();
  }
}

/** Every open forecast follows the wounds and the traits of its fighters. */
export function redrawForecasts(): void {
  for (const app of foundry.applications.instances.values())
    if (app instanceof ForecastWindow || app instanceof EncounterSheet) void app.render();
}

/** GM only. With no sides given, it keeps those that it has. */
export const openForecast = (sides?: [Figure[], Figure[]]): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const open = foundry.applications.instances.get(FORECAST_ID);
    const window = open instanceof ForecastWindow ? open : new ForecastWindow({});
    if (sides) window.setSides(sides);
    return window.render(openingOptions());
  });
