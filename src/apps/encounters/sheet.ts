// An encounter's sheet: the forecast window, with a name, notes, spoils and an award.
import type { PrizeRow } from "../../data/item/encounter";
import { designOf } from "../../data/item/find-designs";
import { itemTypesWhere } from "../../data/models";
import { attempt, refuse, refuseIf } from "../../host/refusal";
import { template } from "../../host/system";
import { isGoods } from "../../services/band/goods";
import { goodsMeanings } from "../../services/band/hoard";
import { suggestedNames } from "../../services/character/catalogue";
import { addMeant } from "../../services/character/entries";
import { copiesOf, type Meaning } from "../../services/character/meanings";
import { loadDocument } from "../../services/encounters/lineup";
import { prizeKey } from "../../services/encounters/prizes";
import { appActions } from "../shared/actions";
import { BaseItemSheet, type FirstRenderOptions } from "../shared/base-sheets";
import { fieldProblem } from "../shared/field-checks";
import { enrich } from "../shared/forms";
import { isControl, type Control } from "../shared/held-values";
import { save } from "../shared/saves";
import { addTyped } from "../shared/typed-entries";
import { Planner, PLANNER_ACTIONS } from "./planner";

export class EncounterSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["cc-forecast-window", "cc-encounter"],
    position: { width: 780 },
    actions: appActions<EncounterSheet>({
      ...PLANNER_ACTIONS,
      removePrize: (sheet, { key }) => sheet.#editPrizes(null, (rows) => rows.filter((row) => prizeKey(row) !== key)),
    }),
  };

  static override PARTS = { encounter: { template: template("encounters/sheet"), scrollable: [".cc-body"] } };

  readonly planner: Planner = new Planner(this, this.document);

  /** Whatever its ownership says, it is the GM's alone. */
  override get isVisible(): boolean {
    return game.user.isGM;
  }

  async saved(): Promise<Item> {
    return this.document;
  }

  #editPrizes(control: Control | null, change: (rows: PrizeRow[]) => PrizeRow[]): Promise<void> {
    return save(this, control, async () => {
      const rows = Map.groupBy(change(this.planner.encounter.spoils), prizeKey).values();
      const spoils = [...rows].map((alike) => alike.reduce((a, b) => ({ ...a, count: a.count + b.count })));
      await this.document.update({ system: { spoils } });
    });
  }

  #typePrize(box: HTMLInputElement): Promise<boolean> {
    const add = async (meaning: Meaning): Promise<Item> => {
      copiesOf(meaning);
      const { known, name, count } = meaning;
      await this.#editPrizes(null, (rows) => [...rows, { uuid: known?.uuid ?? "", name, count: count ?? 1 }]);
      return this.document;
    };
    return attempt(
      () => box.value.trim() && addTyped(box, (text, choose) => addMeant(text, () => goodsMeanings(text), add, choose)),
    );
  }

  #countPrize(control: Control): Promise<void> {
    const [key, count, problem] = [control.closest("li")?.dataset.key, Number(control.value), fieldProblem(control)];
    return this.#editPrizes(control, (rows) => {
      refuseIf(problem);
      return rows.map((row) => (prizeKey(row) === key ? { ...row, count } : row));
    });
  }

  async #receiveDrop(uuid: string): Promise<boolean> {
    if (!this.isEditable) refuse("encounterLocked");
    const item = await loadDocument(uuid);
    if (!(item instanceof Item)) return false;
    if (!isGoods(item) && !designOf(item)) refuse("notGoods", { name: item.name });
    await this.#editPrizes(null, (rows) => [...rows, { uuid, name: item.name, count: 1 }]);
    return true;
  }

  protected override async _prepareContext(
    options: FirstRenderOptions,
  ): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const { encounter } = this.planner;
    return Object.assign(await super._prepareContext(options), {
      item: this.document,
      plan: await this.planner.view(),
      description: await enrich(encounter.description, this.document),
      spoils: encounter.spoils.map((row) => ({ ...row, key: prizeKey(row) })),
      goods: itemTypesWhere((metadata) => !!metadata.isGoods).flatMap(suggestedNames),
    });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.planner.listen((uuid) => this.#receiveDrop(uuid));
    this.element.addEventListener("change", ({ target }) => {
      if (!isControl(target) || !target.dataset.prize) return;
      void (target.dataset.prize === "count" ? this.#countPrize(target) : this.#typePrize(target as HTMLInputElement));
    });
  }

  protected override _onClose(options: foundry.applications.api.DocumentSheetV2.RenderOptions): void {
    super._onClose(options);
    this.planner.stop();
    this.planner.band = null;
  }
}
