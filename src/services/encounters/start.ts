// Placing an encounter, and starting its battle. Each is one step of the history.
import type { Figure } from "../../data/actor/appearance";
import { isBattle, NO_INITIATIVE, waitingMarkOf } from "../../data/combat/flags";
import type { EncounterModel } from "../../data/item/encounter";
import { t } from "../../host/i18n";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { floorInView, type Floor } from "../../host/scene-map";
import { findDocument, SYSTEM_ID } from "../../host/system";
import { ambushIn } from "../../rules/encounters/encounter";
import { effectOn } from "../../rules/history/effects";
import { sum } from "../../rules/numbers";
import { setAmbush } from "../battle/ambush";
import { headsIn, requireFewEnough } from "../battle/roster";
import { combatantData, freshActions, openingWrites, requireSides } from "../battle/start-and-join";
import { inTurn } from "../character/entries";
import { defineStep, stepWords } from "../history/steps";
import { isActorOut, requireFigure } from "../rolls/rolls";
import { foundLines, loadDocument, mergedRows, requireEncounter, usualWarBand, type ListedFigure } from "./lineup";
import { deploy, STAND_INS_FOLDER, standIns, type Deployment, type Spot } from "./tokens";

interface Placing {
  /** These are uuids. */
  encounter: string;
  band: string[];
  scene: string | null;
  floor: Floor;
  point?: Spot["point"];
}

async function requireLines({ foes, parent }: EncounterModel, band: Figure[]): Promise<ListedFigure[]> {
  const found = await foundLines(mergedRows(foes));
  const lines = found.map(({ row, figure }) => ({ row, figure: requireFigure(figure) }));
  if (!lines.length) refuse("noFoes", { name: parent.name });
  requireFewEnough(headsIn(band) + sum(lines.map(({ row, figure }) => row.count * headsIn([figure]))));
  const both = lines.find(({ figure }) => figure.prototypeToken.actorLink && band.map(requireFigure).includes(figure));
  return both ? refuse("bothSides", { name: both.figure.name }) : lines;
}

/** An import keeps its id, by which it is found the next time. It is no part of the step, since other tokens may come to use it. */
const importFoes = (encounter: EncounterModel, band: Figure[]): Promise<unknown> =>
  inTurn(async () => {
    const actors = (await requireLines(encounter, band)).map(({ figure }) => requireFigure(figure));
    const missing = [...new Set(actors)].filter(({ pack }) => pack);
    const data = missing.map((actor) => game.actors.fromCompendium(actor, { keepId: true, clearFolder: true }));
    return data.length && Actor.createDocuments(data, { keepId: true });
  });

const placingBand = ({ band }: Placing): Figure[] =>
  band.map(findDocument).filter((figure) => figure instanceof Actor || figure instanceof TokenDocument);

async function deploymentOf(placing: Placing, isStart: boolean): Promise<Deployment> {
  const band = placingBand(placing);
  const lines = await requireLines(requireEncounter(await loadDocument(placing.encounter)), band);
  const left = lines.map(({ figure }) => requireFigure(figure)).find(({ pack }) => pack);
  if (left) refuse("inCompendium", { name: left.name });
  if (!placing.scene) return standIns(lines);
  const scene = findDocument(placing.scene);
  if (!(scene instanceof Scene)) refuse("noSceneInView");
  return deploy({ ...placing, scene, lines, band: band.map(requireFigure), isStart });
}

const requestPlace = defineStep<Placing>("placeEncounter", {
  subject: (placing) => JSON.stringify(placing),
  decide: async (placing) => ({
    summary: stepWords("placeEncounter"),
    effects: (await deploymentOf(placing, false)).effects,
  }),
});

const battleOf = (encounter: string): Combat | undefined =>
  game.combats.find((combat) => isBattle(combat) && combat.getFlag(SYSTEM_ID, "encounter") === encounter);

const requestBattle = defineStep<Placing>("startEncounter", {
  subject: ({ encounter }) => `start ${encounter}`,
  async decide(placing, { id }) {
    const { encounter } = placing;
    if (battleOf(encounter)) return null;
    const { effects, foes } = await deploymentOf(placing, true);
    const band = placingBand(placing);
    const combatants = [
      ...band.map((figure) => combatantData([figure, 0])),
      ...foes.map(({ combatant }) => ({
        ...combatant,
        initiative: NO_INITIATIVE,
        flags: { [SYSTEM_ID]: { side: 1 } },
      })),
    ];
    const actors = [...band.map((figure) => requireFigure(figure).uuid ?? ""), ...foes.map(({ uuid }) => uuid)];
    const battle = { scene: null, combatants, flags: { [SYSTEM_ID]: { battle: id, encounter } } };
    return {
      summary: stepWords("startBattle"),
      isPublic: true,
      actors,
      effects: [...effects, effectOn("made", `Combat.${id}`, "", battle), ...freshActions(actors)],
    };
  },
  followUp: (_placing, { id }) => openingWrites(id),
});

interface PlaceOptions {
  /** A point of the scene in view, in its pixels. Without one, the foes face the band from a few squares off. */
  x?: number;
  y?: number;
  /** Who fights them. Left out, it is the war band. */
  band?: Figure[];
}

async function placingOf(encounter: Item, options: PlaceOptions): Promise<Placing> {
  requireGM();
  const model = requireEncounter(encounter);
  const {
    x,
    y,
    band: given = usualWarBand().filter((one) => !isActorOut(requireFigure(one))),
  } = requireOptions(options);
  const band = [...new Map(requireSides([given, []])[0].map((figure) => [requireFigure(figure), figure])).values()];
  const stranger = band.map(requireFigure).find(({ pack }) => pack);
  if (stranger) refuse("inCompendium", { name: stranger.name });
  const scene = game.scenes.current;
  const point = x === undefined && y === undefined ? undefined : { x: x!, y: y! };
  if (point) {
    const { sceneX, sceneY, sceneWidth, sceneHeight } = (scene ?? refuse("noSceneInView")).dimensions;
    const isWithin = (value: number, from: number, length: number): boolean =>
      typeof value === "number" && value >= from && value <= from + length;
    if (!isWithin(point.x, sceneX, sceneWidth) || !isWithin(point.y, sceneY, sceneHeight)) refuse("offTheMap");
  }
  await importFoes(model, band);
  const uuids = band.map(({ uuid }) => uuid ?? "");
  return { encounter: encounter.uuid ?? "", band: uuids, scene: scene?.uuid ?? null, floor: floorInView(), point };
}

/** GM only. Puts the foes on the scene in view, as a group. Doing it again moves that group. Gives its tokens. */
export async function placeEncounter(encounter: Item, options: PlaceOptions = {}): Promise<TokenDocument[]> {
  requireGM();
  const scene = game.scenes.current ?? refuse("noSceneInView");
  await requestPlace(await placingOf(encounter, options));
  return scene.tokens.filter((token) => waitingMarkOf(token)?.encounter === encounter.uuid);
}

const makeStandInsFolder = async (): Promise<unknown> =>
  game.folders.has(STAND_INS_FOLDER) ||
  Folder.create({ _id: STAND_INS_FOLDER, type: "Actor", name: t("Encounter.standIns") }, { keepId: true });

/** GM only. Places whoever is not placed yet, begins the battle and springs any ambush. One under way is given as it is. */
export async function startEncounter(encounter: Item, options: PlaceOptions = {}): Promise<Combat> {
  requireGM();
  const ambush = ambushIn(requireEncounter(encounter));
  const running = battleOf(encounter.uuid ?? "");
  if (running) return running;
  const placing = await placingOf(encounter, options);
  if (!placing.band.length) refuse("noWarBand");
  if (!placing.scene) await inTurn(makeStandInsFolder);
  await requestBattle(placing);
  const battle = battleOf(placing.encounter) ?? refuse("noBattle");
  if (ambush) await setAmbush(battle, ambush);
  return battle;
}
