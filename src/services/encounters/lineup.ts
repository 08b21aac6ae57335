// Reads the rows of an encounter into figures, and those into what a forecast takes.
import { actorOf, type Figure } from "../../data/actor/appearance";
import { everyBand } from "../../data/actor/band";
import { EncounterModel, type FoeRow } from "../../data/item/encounter";
import { modelOf } from "../../data/item/model-of";
import { refuse } from "../../host/refusal";
import { isCharacter } from "../../host/system";
import type { BattleSide } from "../../rules/battle/declaration";
import type { Contender, Matchup } from "../../rules/battle/forecast";
import { placeOf } from "../../rules/history/sketch";
import { livingOf } from "../band/band";
import { matchupOf } from "../battle/forecast";
import { requireFigure } from "../rolls/rolls";

export interface ListedFigure {
  row: FoeRow;
  figure: Figure;
}

export const requireEncounter = (item: unknown): EncounterModel =>
  (item instanceof Item && modelOf(item, EncounterModel)) || refuse("notAnEncounter");

export const rowOfFigure = (figure: Figure, count = 1): FoeRow => ({
  uuid: figure.uuid ?? "",
  name: figure.name ?? "",
  count,
  hidden: false,
  actions: null,
  woundsPerBox: null,
});

/** Rows with one key differ only in their counts. */
export const rowKey = ({ uuid, hidden, actions, woundsPerBox }: FoeRow): string =>
  [uuid, hidden, actions, woundsPerBox].join();

export const mergedRows = (rows: FoeRow[]): FoeRow[] =>
  [...Map.groupBy(rows, rowKey).values()].map((alike) => alike.reduce((a, b) => ({ ...a, count: a.count + b.count })));

/** What a row changes in its actor's `system`. */
export const systemChanges = ({ actions, woundsPerBox }: FoeRow): object => ({
  ...(actions && { actions }),
  ...(woundsPerBox && { scale: { woundsPerBox } }),
});

export const isChanged = (row: FoeRow): boolean => !!(row.actions || row.woundsPerBox);

const isFromCompendium = (uuid: string): boolean => uuid.startsWith("Compendium.");

/** The document at a stored uuid, which may be anything that a macro wrote. */
export const loadDocument = (uuid: string): Promise<unknown> => fromUuid(uuid).catch(() => null);

/** A compendium's foe stands for its copy in the world, once it has one. A copy that was renamed is another foe. */
async function findFigure(uuid: string): Promise<Figure | null> {
  const found = await loadDocument(uuid);
  const isCopy = ({ _stats, name }: Actor): boolean =>
    _stats.compendiumSource === uuid && (!(found instanceof Actor) || name === found.name);
  const copy = isFromCompendium(uuid) && (game.actors.get(placeOf(uuid).id) ?? game.actors.find(isCopy));
  const figure = copy || found;
  return (figure instanceof Actor || figure instanceof TokenDocument) && isCharacter(actorOf(figure)) ? figure : null;
}

/** A line for each row, or null where its figure has been deleted. */
export const listedFigures = (rows: FoeRow[]): Promise<(ListedFigure | null)[]> =>
  Promise.all(
    rows.map(async (row) => {
      const figure = await findFigure(row.uuid);
      return figure && { row, figure };
    }),
  );

export const foundLines = async (rows: FoeRow[]): Promise<ListedFigure[]> =>
  (await listedFigures(rows)).filter((line) => !!line);

/** The living of the first band that has any, or else the players' Chosen. An NPC has its wounds on its token. */
export function usualWarBand(): Figure[] {
  const living = everyBand()
    .map(livingOf)
    .find(({ length }) => length);
  const actors = living ?? game.actors.filter((actor) => actor.type === "chosen" && actor.hasPlayerOwner);
  const tokens = game.scenes.current?.tokens;
  return actors.map((actor) => tokens?.find(({ actorId, actorLink }) => actorId === actor.id && !actorLink) ?? actor);
}

export const linesFor = (figures: Figure[]): ListedFigure[] =>
  figures.map((figure) => ({ row: rowOfFigure(figure), figure }));

/** Names a line's fighters in a forecast. One actor may be on both sides, or on one with different changes. */
export function forecastKey(side: BattleSide, { row, figure }: ListedFigure): string {
  const uuid = isFromCompendium(row.uuid) ? row.uuid : actorOf(figure)?.uuid;
  return [side, uuid, row.actions, row.woundsPerBox].join(" ");
}

const changedFigure = ({ row, figure }: ListedFigure): Figure =>
  isChanged(row)
    ? (requireFigure(figure).clone({ system: systemChanges(row) } as Actor.CreateData, { keepId: true }) as Actor)
    : figure;

/** One fighter for each line, whatever its count. */
export function kindsIn(lines: [ListedFigure[], ListedFigure[]]): Matchup {
  const { sides, lost } = matchupOf([lines[0].map(changedFigure), lines[1].map(changedFigure)]);
  const keyed = (side: BattleSide): Contender[] =>
    sides[side].map((one, index) => ({
      ...one,
      appearance: { ...one.appearance, uuid: forecastKey(side, lines[side][index]!) },
    }));
  return { sides: [keyed(0), keyed(1)], lost };
}

export function matchupIn(lines: [ListedFigure[], ListedFigure[]]): Matchup {
  const { sides, lost } = kindsIn(lines);
  const everyOne = (side: BattleSide): Contender[] =>
    sides[side].flatMap((one, index) => Array<Contender>(lines[side][index]!.row.count).fill(one));
  return { sides: [everyOne(0), everyOne(1)], lost };
}
