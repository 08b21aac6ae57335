// What the forecast window and an encounter's sheet show of the two sides.
import { ownViewOf } from "../../data/actor/appearance";
import type { FoeRow } from "../../data/item/encounter";
import { counted, listWords, t } from "../../host/i18n";
import { icon } from "../../host/system";
import type { BattleSide } from "../../rules/battle/declaration";
import { currentBattle, rosterOf } from "../../services/battle/roster";
import { forecastKey, rowKey, type ListedFigure } from "../../services/encounters/lineup";
import type { Choice } from "../rolls/roll-view";
import { knownFigures } from "../shared/token-choices";
import type { ForecastView } from "./live-forecast";

export interface ListedView extends FoeRow {
  key: string;
  img: string;
  isDeleted: boolean;
  /** What the encounter changes in this foe. */
  changes: string;
  chances: { felled: number; killed: number } | null;
}

export type Candidate = Choice & { group: string };

/** `withTokens` also lists the scene's tokens, each in place of its actor. */
export function candidates(withTokens: boolean): Candidate[] {
  const figures = withTokens ? knownFigures() : game.actors.filter(({ type }) => type === "npc" || type === "chosen");
  const inWorld = figures.map((figure) => ({
    value: figure.uuid ?? "",
    label: figure instanceof TokenDocument ? ownViewOf(figure).name : figure.name,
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

const rowChangeWords = ({ actions, woundsPerBox }: FoeRow): string =>
  listWords([
    actions && counted("Encounter.actions", actions),
    woundsPerBox && counted("Encounter.woundsPerBox", woundsPerBox),
  ]);

/** `lines` has null for each of `rows` that has been deleted. */
export function lineViews(
  side: BattleSide,
  rows: FoeRow[],
  lines: (ListedFigure | null)[],
  forecast: ForecastView | null,
): ListedView[] {
  const battle = currentBattle();
  const numbered = new Map((battle ? rosterOf(battle) : []).map(({ figure, face }) => [figure, face]));
  return rows.map((row, index) => {
    const line = lines[index];
    const face = line && (numbered.get(line.figure) ?? ownViewOf(line.figure));
    const [felled, killed] = [forecast?.result?.felled, forecast?.result?.killed].map(
      (all) => all?.[line ? forecastKey(side, line) : ""],
    );
    return {
      ...row,
      key: rowKey(row),
      name: line?.figure instanceof Actor && !numbered.has(line.figure) ? line.figure.name : (face?.name ?? row.name),
      img: face?.img ?? icon("hood"),
      isDeleted: !line,
      changes: rowChangeWords(row),
      chances: felled === undefined || killed === undefined ? null : { felled, killed },
    };
  });
}
