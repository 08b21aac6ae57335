// What the fallen and the captives leave behind.
import { actorOf, ownViewOf, type Figure } from "../../data/actor/appearance";
import { bandOf } from "../../data/actor/band";
import { clearingSteps, findLeftItem, remainsOf } from "../../data/combat/cleared";
import { isBattle } from "../../data/combat/flags";
import { storedHistory } from "../../data/history/journal";
import { designOf } from "../../data/item/find-designs";
import type { FighterAtEnd } from "../../data/message/battle-end";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { findActor, findItem, isCharacter } from "../../host/system";
import { isCaptive } from "../../rules/battle/captives";
import { placeOf } from "../../rules/history/sketch";
import { valueAt } from "../../rules/plain-data";
import { fightersAtEnd } from "../battle/ending";
import { currentBattle, rosterOf } from "../battle/roster";
import { isActorOut, requireFigure } from "../rolls/rolls";
import { isGoods, spoilsCountOf } from "./goods";
import { moveAsSpoils, requireReceiver } from "./moving";
import type { Lot } from "./transfer";

const FALLEN_STATES = ["incapacitated", "nearDeath", "killed", "defeated"];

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

/** Someone who got away on their feet, and has been run down in a single exchange. */
function wasFelledSince({ uuid, state }: FighterAtEnd): boolean {
  const actor = findActor(uuid);
  return !!actor && isActorOut(actor) && !FALLEN_STATES.includes(state);
}

/** Who has fled and who is a captive, by uuid, from the last battle that each was in. One being fought counts. */
function fatesByActor(): Map<string, "fled" | "captive" | null> {
  const endings = storedHistory().standing.filter(({ kind }) => kind === "endBattle");
  const battles = [
    ...endings.map(({ cards }) => (valueAt(cards?.[0], "system.fighters") ?? []) as FighterAtEnd[]),
    ...game.combats.filter(isBattle).map((battle) => fightersAtEnd(battle, rosterOf(battle))),
  ];
  const fateOf = (one: FighterAtEnd, all: FighterAtEnd[]): "fled" | "captive" | null =>
    isCaptive(one, all) ? "captive" : one.fate === "fled" && !wasFelledSince(one) ? "fled" : null;
  return new Map(battles.flatMap((all) => all.map((one) => [one.uuid, fateOf(one, all)] as const)));
}

/** These actors, less those who have fled. A troop that ran stays among them if it left any fallen behind. */
export function withoutFled(actors: Actor[]): Actor[] {
  const fates = fatesByActor();
  return actors.filter(({ uuid, system }) => fates.get(uuid ?? "") !== "fled" || system.health.fallen > 0);
}

/** The fallen foes and the captives: those on the scene in view, or with no tokens there, those in the Actors tab. */
export function fallenFoes(): Actor[] {
  const tokens = game.scenes.current?.tokens.contents ?? [];
  const figures: Figure[] = tokens.length ? tokens : game.actors.contents;
  const fates = fatesByActor();
  const foes = [...new Set([...figures.map(actorOf), ...clearedHere()])].filter(isFoe);
  return withoutFled(foes).filter((actor) => isActorOut(actor) || !!fates.get(actor.uuid ?? ""));
}

/** The actors of these figures. One that went with its token in a battle can still be stripped, and one who fled cannot. */
export function requireFallen(figures: Figure[]): Actor[] {
  if (!Array.isArray(figures)) refuse("notFigures");
  const actors = figures.map((figure) => remainsOf(figure && actorOf(figure)?.uuid) ?? requireFigure(figure));
  const left = withoutFled(actors);
  const fled = actors.find((actor) => !left.includes(actor));
  return fled ? refuse("spoilsFled", { name: ownViewOf(fled).name }) : actors;
}

const isStillThere = ({ uuid }: Item): boolean => !!(findItem(uuid ?? "") ?? findLeftItem(uuid ?? ""));

/** All that these actors carry and could be relieved of. */
export function spoilsOf(actors: Actor[]): Lot[] {
  const fates = fatesByActor();
  return [...new Set(actors)].flatMap((actor) => {
    const fallen = fates.get(actor.uuid ?? "") === "fled" ? actor.system.health.fallen : undefined;
    return actor.items
      .filter((item) => (isGoods(item) || !!designOf(item)) && isStillThere(item))
      .map((item) => ({ item, count: spoilsCountOf(item, fallen), ...(fallen && { fallen }) }))
      .filter(({ count }) => count > 0);
  });
}

/** GM only. Moves what the fallen carry, or only `items` of it, to a band's hoard or to a character. */
export async function takeSpoils(receiver: Actor, fallen: Figure[], options: { items?: Item[] } = {}): Promise<void> {
  requireGM();
  requireReceiver(receiver);
  const lots = spoilsOf(requireFallen(fallen)).filter(({ item }) => item.actor !== receiver);
  const all = lots.map(({ item }) => item);
  const { items = all } = requireOptions(options);
  if (!Array.isArray(items) || !items.every((item) => all.includes(item))) refuse("notSpoils");
  if (!items.length) refuse("noSpoils");
  await moveAsSpoils(
    lots.filter(({ item }) => items.includes(item)),
    receiver,
  );
}
