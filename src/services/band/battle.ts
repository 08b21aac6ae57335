// A band as one side of a battle.
import type { Figure } from "../../data/actor/appearance";
import type { Band } from "../../data/actor/band";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import type { BattleSide } from "../../rules/battle/declaration";
import { requireIntegers } from "../../rules/errors";
import { currentBattle, joinBattle, startBattle } from "../battle/start-and-join";
import { isActorOut, requireFigure, requireFigures } from "../rolls/rolls";
import { livingOf, requireBand } from "./band";

/** The members and retainers who can fight, each by their token on the scene in view if they have one. */
export function bandFighters(band: Band): Figure[] {
  const figureOf = (actor: Actor): Figure =>
    game.scenes.current?.tokens.find(({ actorId }) => actorId === actor.id) ?? actor;
  const fighters = livingOf(band)
    .map(figureOf)
    .filter((figure) => !isActorOut(requireFigure(figure)));
  return fighters.length ? fighters : refuse("nobodyCanFight", { name: band.name });
}

/** GM only. Puts a band on one side of the battle being played, or of a new one, and any others `against` it. */
export async function sendIntoBattle(
  band: Actor,
  options: { against?: Figure[]; side?: BattleSide } = {},
): Promise<Combat> {
  requireGM();
  const fighters = bandFighters(requireBand(band));
  const { against = [], side = 0 } = requireOptions(options);
  requireIntegers({ side }, 0, 1);
  const foes = requireFigures(against);
  const battle = currentBattle();
  if (!battle) return startBattle({ sides: side ? [foes, fighters] : [fighters, foes] });
  await joinBattle(battle, fighters, side);
  if (foes.length) await joinBattle(battle, foes, side ? 0 : 1);
  return battle;
}
