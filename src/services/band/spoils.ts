// What the fallen leave behind.
import { actorOf, type Figure } from "../../data/actor/appearance";
import { bandOf } from "../../data/actor/band";
import { designOf } from "../../data/item/find-designs";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { isCharacter } from "../../host/system";
import { isActorOut, requireFigure, requireFigures } from "../rolls/rolls";
import { isGoods, quantityOf } from "./goods";
import { moveAsSpoils, requireReceiver } from "./moving";

/** Whether this is someone whom the players would strip: not one of their own, nor of any band. */
export const isFoe = (actor: unknown): actor is Actor => isCharacter(actor) && !actor.hasPlayerOwner && !bandOf(actor);

/** The foes who are out of the fight: those on the scene in view, or with no tokens there, those in the Actors tab. */
export function fallenFoes(): Actor[] {
  const tokens = game.scenes.current?.tokens.contents ?? [];
  const figures: Figure[] = tokens.length ? tokens : game.actors.contents;
  return [...new Set(figures.map(actorOf))].filter(isFoe).filter(isActorOut);
}

/** All that these actors carry and could be relieved of. */
export const spoilsOf = (fallen: Actor[]): Item[] =>
  [...new Set(fallen)].flatMap((actor) =>
    actor.items.filter((item) => (isGoods(item) || !!designOf(item)) && quantityOf(item) > 0),
  );

/** GM only. Moves what the fallen carry, or only `items` of it, to a band's hoard or to a character. */
export async function takeSpoils(receiver: Actor, fallen: Figure[], options: { items?: Item[] } = {}): Promise<void> {
  requireGM();
  requireReceiver(receiver);
  const all = spoilsOf(requireFigures(fallen).map(requireFigure)).filter(({ actor }) => actor !== receiver);
  const { items = all } = requireOptions(options);
  if (!Array.isArray(items) || !items.every((item) => all.includes(item))) refuse("notSpoils");
  if (!items.length) refuse("noSpoils");
  await moveAsSpoils([...new Set(items)], receiver);
}
