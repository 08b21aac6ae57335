// What the fallen leave behind.
import { actorOf, type Figure } from "../../data/actor/appearance";
import { bandOf } from "../../data/actor/band";
import { clearingSteps, findLeftItem, remainsOf } from "../../data/combat/cleared";
import { designOf } from "../../data/item/find-designs";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { findActor, findItem, isCharacter } from "../../host/system";
import { placeOf } from "../../rules/history/sketch";
import { currentBattle } from "../battle/roster";
import { isActorOut, requireFigure } from "../rolls/rolls";
import { isGoods, quantityOf } from "./goods";
import { moveAsSpoils, requireReceiver } from "./moving";

/** Whether this is someone whom the players would strip: not one of their own, nor of any band. */
export const isFoe = (actor: unknown): actor is Actor => isCharacter(actor) && !actor.hasPlayerOwner && !bandOf(actor);

/** Those of the latest battle whose tokens have been deleted from the scene in view. */
function clearedHere(): Actor[] {
  const cleared = clearingSteps().map(({ details }) => details);
  const latest = currentBattle()?.id ?? cleared.at(-1)?.battle;
  const own = cleared.filter(
    ({ battle, token }) => battle === latest && placeOf(token).parent === game.scenes.current?.uuid,
  );
  return own.flatMap(({ fighter }) => findActor(fighter.uuid) ?? remainsOf(fighter.uuid) ?? []);
}

/** The foes who are out of the fight: those on the scene in view, or with no tokens there, those in the Actors tab. */
export function fallenFoes(): Actor[] {
  const tokens = game.scenes.current?.tokens.contents ?? [];
  const figures: Figure[] = tokens.length ? tokens : game.actors.contents;
  return [...new Set([...figures.map(actorOf), ...clearedHere()])].filter(isFoe).filter(isActorOut);
}

/** The actors of these figures. One that went with its token in a battle can still be stripped. */
export function requireFallen(figures: Figure[]): Actor[] {
  if (!Array.isArray(figures)) refuse("notFigures");
  return figures.map((figure) => remainsOf(figure && actorOf(figure)?.uuid) ?? requireFigure(figure));
}

const isStillThere = ({ uuid }: Item): boolean => !!(findItem(uuid ?? "") ?? findLeftItem(uuid ?? ""));

/** All that these actors carry and could be relieved of. */
export const spoilsOf = (fallen: Actor[]): Item[] =>
  [...new Set(fallen)].flatMap((actor) =>
    actor.items.filter((item) => (isGoods(item) || !!designOf(item)) && quantityOf(item) > 0 && isStillThere(item)),
  );

/** GM only. Moves what the fallen carry, or only `items` of it, to a band's hoard or to a character. */
export async function takeSpoils(receiver: Actor, fallen: Figure[], options: { items?: Item[] } = {}): Promise<void> {
  requireGM();
  requireReceiver(receiver);
  const all = spoilsOf(requireFallen(fallen)).filter(({ actor }) => actor !== receiver);
  const { items = all } = requireOptions(options);
  if (!Array.isArray(items) || !items.every((item) => all.includes(item))) refuse("notSpoils");
  if (!items.length) refuse("noSpoils");
  await moveAsSpoils([...new Set(items)], receiver);
}
