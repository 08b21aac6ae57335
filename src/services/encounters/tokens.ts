// The effects that put an encounter's foes on a scene, or with no scene, in the Actors tab.
import { waitingMarkOf, WAITING_PATH } from "../../data/combat/flags";
import { floorOf, type Floor } from "../../host/scene-map";
import { SYSTEM_ID } from "../../host/system";
import { musterPlaces, type Footprint, type Square } from "../../rules/band/muster";
import { facing } from "../../rules/encounters/encounter";
import { effectOn, type Effect } from "../../rules/history/effects";
import { range } from "../../rules/numbers";
import { disguiseOf } from "../battle/hiding";
import { requireFigure } from "../rolls/rolls";
import { systemChanges, isChanged, rowKey, type ListedFigure } from "./lineup";

export const STAND_INS_FOLDER = "clanCroweStandIn";

export interface Spot {
  scene: Scene;
  floor: Floor;
  /** In the scene's pixels. Without one, tokens that wait stay where they are, and new ones join them or face the band. */
  point?: { x: number; y: number };
}

/** One foe, as a battle would list them. `uuid` is of their actor. */
export interface Deployed {
  uuid: string;
  combatant: Combatant.CreateData;
}

export interface Deployment {
  effects: Effect[];
  foes: Deployed[];
}

/** A linked foe who is listed once and unchanged comes in person, and keeps their wounds afterwards. */
const isInPerson = (line: ListedFigure, lines: ListedFigure[]): boolean =>
  requireFigure(line.figure).prototypeToken.actorLink &&
  line.row.count === 1 &&
  !isChanged(line.row) &&
  !lines.some((other) => other !== line && other.figure === line.figure);

/** With no scene, each foe needs an actor of its own to take its wounds. */
export function standIns(lines: ListedFigure[]): Deployment {
  const effects: Effect[] = [];
  const foes = lines.flatMap((line) =>
    range(1, line.row.count).map((): Deployed => {
      const actor = requireFigure(line.figure);
      const id = isInPerson(line, lines) ? actor.id : foundry.utils.randomID();
      if (id !== actor.id) {
        const copy = { ...actor.toObject(), _id: id, _stats: undefined, folder: STAND_INS_FOLDER };
        effects.push(
          effectOn("made", `Actor.${id}`, "", foundry.utils.mergeObject(copy, { system: systemChanges(line.row) })),
        );
      }
      return { uuid: `Actor.${id}`, combatant: { actorId: id, ...disguiseOf(actor), hidden: line.row.hidden } };
    }),
  );
  return { effects, foes };
}

type TokenData = TokenDocument.Source;

async function newToken(line: ListedFigure, actorLink: boolean): Promise<TokenData> {
  const { row, figure } = line;
  const token = await requireFigure(figure).getTokenDocument({ actorLink });
  return Object.assign(token.toObject(), isChanged(row) && { delta: { system: systemChanges(row) } });
}

/** Gives each newcomer the nearest free place. */
function arrange(
  newcomers: TokenData[],
  stay: TokenDocument[],
  leave: TokenDocument[],
  band: Actor[],
  spot: Spot,
): void {
  const { scene, point } = spot;
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const squareAt = ({ x, y }: { x: number; y: number }, round = Math.round): Square => ({
    column: round((x - sceneX) / size),
    row: round((y - sceneY) / size),
  });
  const footprintOf = (token: TokenDocument): Footprint => ({
    ...squareAt(token),
    width: token.width,
    height: token.height,
  });
  const squares = { width: Math.floor(sceneWidth / size), height: Math.floor(sceneHeight / size) };
  const theirs = scene.tokens.filter(({ actor }) => band.some((one) => one === actor));
  const [anchor] = point ? [] : [...stay, ...theirs];
  const floor = anchor ? floorOf(anchor) : spot.floor;
  const faced = stay[0] ? squareAt(stay[0]) : facing(theirs.map(footprintOf), squares);
  const others = scene.tokens.filter((token) => !leave.includes(token) && floorOf(token).level === floor.level);
  const around = point ? squareAt(point, Math.floor) : faced;
  const places = musterPlaces({ around, scene: squares, taken: others.map(footprintOf), newcomers });
  for (const [index, { column, row }] of places.entries())
    Object.assign(newcomers[index]!, floor, { x: sceneX + column * size, y: sceneY + row * size });
}

interface Deploying extends Spot {
  /** The uuid of the encounter. */
  encounter: string;
  lines: ListedFigure[];
  band: Actor[];
  /** The battle begins, so the tokens wait no longer. */
  isStart: boolean;
}

/**
 * Makes the scene agree with the encounter. Tokens that were placed for it, and have not fought, are used again, so
 * that placing twice leaves one group.
 */
export async function deploy(deploying: Deploying): Promise<Deployment> {
  const { encounter, lines, band, isStart, scene, point } = deploying;
  const isFighting = (token: TokenDocument): boolean =>
    game.combats.some(({ combatants }) => combatants.some((one) => one.token === token));
  const waiting = scene.tokens.filter((token) => waitingMarkOf(token)?.encounter === encounter && !isFighting(token));
  const [stay, moved, made]: [TokenDocument[], TokenDocument[], TokenData[]] = [[], [], []];
  const hiding = new Map<string, boolean>();
  for (const line of lines) {
    const { row, figure } = line;
    const isLinked = isInPerson(line, lines);
    const mark = { encounter, row: rowKey(row) };
    // A foe who comes in person has one token, whoever put it there.
    const own = isLinked
      ? scene.tokens.filter(({ actor }) => actor === figure)
      : waiting.filter((token) => waitingMarkOf(token)?.row === mark.row && token.actorId === figure.id);
    for (const index of range(0, row.count - 1)) {
      const token = own[index];
      if (token && (!point || isFighting(token))) {
        stay.push(token);
        if (isLinked) hiding.set(token.uuid ?? "", row.hidden);
        continue;
      }
      // It is made again at its new place, because walls could stop a move.
      if (token) moved.push(token);
      const data = token?.toObject() ?? (await newToken(line, isLinked));
      const flags = { [SYSTEM_ID]: { waiting: isStart ? null : mark } };
      made.push(
        foundry.utils.mergeObject(data, { _id: foundry.utils.randomID(), hidden: row.hidden, flags }) as TokenData,
      );
    }
  }
  const leave = [...new Set([...waiting, ...moved])].filter((token) => !stay.includes(token));
  arrange(made, stay, leave, band, deploying);
  const uuidOf = ({ _id }: TokenData): string => `${scene.uuid}.Token.${_id}`;
  const deployedAs = (token: TokenData): Deployed => ({
    uuid: `${token.actorLink ? "" : `${uuidOf(token)}.`}Actor.${token.actorId}`,
    combatant: {
      actorId: token.actorId,
      tokenId: token._id,
      sceneId: scene.id,
      hidden: hiding.get(uuidOf(token)) ?? token.hidden,
    },
  });
  return {
    foes: [...stay.map(({ _source }) => _source), ...made].map(deployedAs),
    effects: [
      ...[...hiding].map(([uuid, hidden]) => effectOn("field", uuid, "hidden", hidden)),
      ...made.map((token) => effectOn("made", uuidOf(token), "", token)),
      ...leave.map(({ uuid }) => effectOn("deleted", uuid, "")),
      ...(isStart ? stay.filter(waitingMarkOf) : []).map(({ uuid }) => effectOn("field", uuid, WAITING_PATH, null)),
    ],
  };
}
