// What this user may know of a fighter on the board.
import { setting } from "../../data/settings";
import { splitName } from "../../rules/battle/board-layout";
import type { Enlisted } from "../../services/battle/roster";

/** The band knows its own. An NPC's boxes and Passion are for those who may read its sheet. */
export const isOpenBook = ({ fighter, actor }: Enlisted): boolean =>
  fighter.isPlayers || actor.testUserPermission(game.user, "OBSERVER");

export const knowsDeclarationOf = ({ fighter, actor }: Enlisted): boolean =>
  fighter.isPlayers || actor.isOwner || setting("openDeclarations");

export const nameOf = ({ face, fighter, actor }: Enlisted): string =>
  actor.isOwner ? face.name : fighter.appearance.name;

/** To their owner, tokens of one actor are alike. Anyone else goes by name and picture, so that a disguise holds. */
export function likenessOf(one: Enlisted): string {
  // A troop needs its own row, for its count.
  if (one.fighter.health.troop > 1) return one.id;
  return one.actor.isOwner ? `${one.actor.id}` : `${splitName(nameOf(one)).stem} ${one.face.img}`;
}
