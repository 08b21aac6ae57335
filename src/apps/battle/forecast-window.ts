// The GM picks two sides, and is told how their fight will go.
import { actorOf, ownViewOf, type Figure } from "../../data/actor/appearance";
import { t } from "../../host/i18n";
import { attempt, refuse, refuseIf, requireGM } from "../../host/refusal";
import { findDocument, isCharacter, template } from "../../host/system";
import { SIDES, type BattleSide } from "../../rules/battle/declaration";
import type { Fighter } from "../../rules/exchange/fighter";
import { MAX_FIGHTERS } from "../../rules/limits";
import { sum } from "../../rules/numbers";
import { matchupOf } from "../../services/battle/forecast";
import { currentBattle, headsIn, requireFewEnough, rosterOf } from "../../services/battle/roster";
import { requireFigure } from "../../services/rolls/rolls";
import type { Choice } from "../rolls/roll-view";
import { appActions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { openingOptions } from "../shared/detached";
import { fieldProblem } from "../shared/field-checks";
import { holdValue, isControl } from "../shared/held-values";
import { shareKeyboard } from "../shared/keyboard";
import { knownFigures, selectedTokens } from "../shared/token-choices";
import { sideName } from "./ending-view";
import { LiveForecast, type ForecastView } from "./live-forecast";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const FORECAST_ID = "clan-crowe-forecast";

interface FighterRowView {
  uuid: string;
  name: string;
  img: string;
  count: number;
  chances: { felled: number; killed: number } | null;
}

interface WindowView extends ApplicationV2.RenderContext {
  sides: { side: BattleSide; name: string; rows: FighterRowView[]; chosen?: string }[];
  candidates: (Choice & { group: string })[];
  max: number;
  forecast: ForecastView | null;
}

function candidates(): WindowView["candidates"] {
  const inWorld = knownFigures().map((figure) => ({
    value: figure.uuid ?? "",
    label: ownViewOf(figure).name,
    group: t(figure instanceof TokenDocument ? "Forecast.tokens" : "Forecast.actors"),
  }));
  const inPacks = game.packs
    .filter((pack) => pack.documentName === "Actor" && pack.visible)
    .flatMap((pack) =>
      pack.index
        .filter((entry) => !("type" in entry) || entry.type === "npc" || entry.type === "chosen")
        .map(({ uuid, name = "" }) => ({ value: uuid, label: name, group: pack.title }))
        .sort((a, b) => a.label.localeCompare(b.label)),
    );
  return [...inWorld, ...inPacks];
}

const sideAt = (data: Record<string, string | undefined>): BattleSide => (data.side === "1" ? 1 : 0);

class ForecastWindow extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: FORECAST_ID,
    classes: ["clan-crowe", "cc-forecast-window"],
    window: { title: "CROWE.Forecast.title" },
    position: { width: 720 },
    actions: appActions<ForecastWindow>({
      add: (app, data) => app.#addByUuid(sideAt(data), app.#chosenOn(sideAt(data)) || refuse("chooseFighter")),
      addSelected(app, data) {
        const tokens = selectedTokens();
        return app.#add(sideAt(data), tokens.length ? tokens : refuse("selectTokens"));
      },
      remove: (app, data) => app.#setCount(sideAt(data), data.uuid, 0),
    }),
  };

  static override PARTS = { forecast: { template: template("battle/forecast") } };

  /** How many of each figure are on each side. It starts with the players' characters. */
  #sides = [new Map<Figure, number>(), new Map<Figure, number>()] as const;
  readonly #forecast = new LiveForecast(() => void this.render());
  /** What each side's list shows. It is kept, so that Add can be pressed again. */
  readonly #chosen = ["", ""];

  constructor() {
    super({});
    for (const actor of game.actors) if (actor.type === "chosen" && actor.hasPlayerOwner) this.#sides[0].set(actor, 1);
  }

  setSides(sides: [Figure[], Figure[]]): void {
    const counts = (figures: Figure[]): Map<Figure, number> => new Map(figures.map((figure) => [figure, 1]));
    this.#sides = [counts(sides[0]), counts(sides[1])];
  }

  #chosenOn(side: BattleSide): string | undefined {
    return this.#chosen[side];
  }

  get #total(): number {
    return sum(this.#sides.flatMap((side) => [...side].map(([figure, count]) => count * headsIn([figure]))));
  }

  #add(side: BattleSide, figures: Figure[]): Promise<unknown> {
    requireFewEnough(this.#total + headsIn(figures));
    for (const figure of figures) {
      // A compendium forgets its documents after a while, and then gives another object for the same one.
      const listed = [...this.#sides[side].keys()].find(({ uuid }) => uuid === figure.uuid) ?? figure;
      this.#sides[side].set(listed, (this.#sides[side].get(listed) ?? 0) + 1);
    }
    return this.render();
  }

  async #addByUuid(side: BattleSide, uuid: string): Promise<unknown> {
    const figure = await fromUuid(uuid);
    if (!(figure instanceof Actor || figure instanceof TokenDocument)) refuse("notAFigure");
    requireFigure(figure);
    return this.#add(side, [figure]);
  }

  #setCount(side: BattleSide, uuid: string | undefined, count: number): Promise<unknown> {
    const counts = this.#sides[side];
    const figure = [...counts.keys()].find((one) => one.uuid === uuid) ?? refuse("noActor");
    requireFewEnough(this.#total + (count - counts.get(figure)!) * headsIn([figure]));
    if (count) counts.set(figure, count);
    else counts.delete(figure);
    return this.render();
  }

  protected override async _prepareContext(): Promise<WindowView> {
    for (const side of this.#sides) {
      for (const figure of side.keys())
        if (!findDocument(figure.uuid) || !isCharacter(actorOf(figure))) side.delete(figure);
    }
    const figuresOn = (side: BattleSide): Figure[] =>
      [...this.#sides[side]].flatMap(([figure, count]) => Array<Figure>(count).fill(figure));
    const { sides, lost } = matchupOf([figuresOn(0), figuresOn(1)]);
    // One actor on both sides has a chance on each, so the side is made part of the uuid.
    const keyOf = (side: BattleSide, uuid: unknown): string => `${side} ${uuid}`;
    const keyed = (side: BattleSide): Fighter[] => {
      const withKey = (one: Fighter): Fighter => ({
        ...one,
        appearance: { ...one.appearance, uuid: keyOf(side, one.appearance.uuid) },
      });
      const copies = new Map([...new Set(sides[side])].map((one) => [one, withKey(one)]));
      return sides[side].map((one) => copies.get(one)!);
    };
    const forecast = sides.every(({ length }) => length)
      ? this.#forecast.of({ sides: [keyed(0), keyed(1)], lost })
      : null;
    const battle = currentBattle();
    const numbered = new Map((battle ? rosterOf(battle) : []).map(({ figure, face }) => [figure, face]));
    const rowsOn = (side: BattleSide): FighterRowView[] =>
      [...this.#sides[side]].map(([figure, count]) => {
        const [felled, killed] = [forecast?.result?.felled, forecast?.result?.killed].map(
          (all) => all?.[keyOf(side, actorOf(figure)?.uuid)],
        );
        const { name, img } = numbered.get(figure) ?? ownViewOf(figure);
        const chances = felled === undefined || killed === undefined ? null : { felled, killed };
        return { uuid: figure.uuid ?? "", name, img, count, chances };
      });
    return {
      tabs: {},
      sides: SIDES.map((side) => ({ side, name: sideName(side), rows: rowsOn(side), chosen: this.#chosen[side] })),
      candidates: candidates(),
      max: MAX_FIGHTERS,
      forecast,
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    shareKeyboard(this.element);
    const dataAt = (target: EventTarget | null, selector: string): DOMStringMap =>
      (target as Element).closest<HTMLElement>(selector)?.dataset ?? {};
    this.element.addEventListener("change", ({ target }) => {
      if (!isControl(target)) return;
      const side = sideAt(dataAt(target, "[data-side]"));
      if (target.localName === "select") return void (this.#chosen[side] = target.value);
      void holdValue(target, async () => {
        await attempt(() => {
          refuseIf(fieldProblem(target));
          return this.#setCount(side, dataAt(target, "[data-uuid]").uuid, Number(target.value));
        });
        await this.render();
      });
    });
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const dropped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      const uuid = foundry.utils.getProperty(Object(dropped), "uuid");
      const { side = "1" } = dataAt(event.target, "[data-side]");
      if (typeof uuid === "string") void attempt(() => this.#addByUuid(sideAt({ side }), uuid));
    });
  }

  protected override _onClose(options: ApplicationV2.RenderOptions): void {
    super._onClose(options);
    this.#forecast.stop();
  }
}

export function shownForecast(): ForecastWindow | null {
  const open = foundry.applications.instances.get(FORECAST_ID);
  return open instanceof ForecastWindow ? open : null;
}

/** GM only. With no sides given, it keeps those that it has. */
export const openForecast = (sides?: [Figure[], Figure[]]): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const window = shownForecast() ?? new ForecastWindow();
    if (sides) window.setSides(sides);
    return window.render(openingOptions());
  });
