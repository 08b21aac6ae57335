// Putting a band on the scene.
import type { Band } from "../../data/actor/band";
import { refuse, requireGM } from "../../host/refusal";
import { floorInView, floorOf } from "../../host/scene-map";
import { musterPlaces, type Footprint } from "../../rules/band/muster";
import { inTurn } from "../character/entries";
import { livingOf, requireBand } from "./band";

const tokensOf = (scene: Scene, { id }: Actor): TokenDocument[] => scene.tokens.filter(({ actorId }) => actorId === id);

async function muster(band: Band, scene: Scene): Promise<TokenDocument[]> {
  const everyone = livingOf(band);
  if (!everyone.length) refuse("emptyBand", { name: band.name });
  const absent = everyone.filter((actor) => !tokensOf(scene, actor).length);
  if (!absent.length) return [];
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const footprintOf = ({ x, y, width, height }: TokenDocument): Footprint => ({
    column: Math.round((x - sceneX) / size),
    row: Math.round((y - sceneY) / size),
    width,
    height,
  });
  const squares = { width: Math.floor(sceneWidth / size), height: Math.floor(sceneHeight / size) };
  const [anchor] = [band, ...everyone].flatMap((actor) => tokensOf(scene, actor));
  const floor = anchor ? floorOf(anchor) : floorInView();
  const middle = { column: Math.floor(squares.width / 2), row: Math.floor(squares.height / 2) };
  const places = musterPlaces({
    around: anchor ? footprintOf(anchor) : middle,
    scene: squares,
    taken: scene.tokens.filter((token) => floorOf(token).level === floor.level).map(footprintOf),
    newcomers: absent.map(({ prototypeToken }) => prototypeToken),
  });
  // A retainer is one person and a friend, though an NPC's tokens are unlinked and hostile by default.
  const ours = { ...floor, actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
  const tokens = await Promise.all(
    places.map(({ column, row }, index) =>
      absent[index]!.getTokenDocument({ x: sceneX + column * size, y: sceneY + row * size, ...ours }),
    ),
  );
  const data = tokens.map((token) => token.toObject());
  return (await scene.createEmbeddedDocuments("Token", data)) ?? [];
}

/**
 * GM only. Gives a token on the scene in view to each living member and retainer who has none there, and gives those
 * tokens. They gather at the band's own token, or at one of their number, or else in the middle of the Level in view.
 */
export async function placeBand(band: Actor): Promise<TokenDocument[]> {
  requireGM();
  return inTurn(() => muster(requireBand(band), canvas.scene ?? refuse("noSceneInView")));
}
