// Who may see the numbers behind a roll or a blow: a trait's level, its modifiers, Body and armour. The dice go with
// them, since a result less its dice is the level. Everyone else sees the result and the wound.
import { findActor } from "../../host/system";
import type { Appearance } from "../../rules/exchange/fighter";
import type { Hand } from "../../rules/rolls/rolls";
import { setting } from "../settings";

/** Whether every player may see the figures of someone on a card. */
export const hasPublicFigures = ({ uuid, hidden }: Appearance): boolean =>
  !hidden && (setting("openOdds") || !!findActor(uuid)?.hasPlayerOwner);

const mayKnow = (user: User, who: Appearance): boolean =>
  user.isGM ||
  hasPublicFigures(who) ||
  !!findActor(who.uuid)?.testUserPermission(user, who.hidden ? "OWNER" : "OBSERVER");

/** Whether this user may, and their client has them. */
export const seesFiguresOf = (who: Appearance): boolean => !who.isSealed && mayKnow(game.user, who);

/** Whether even one player may. If none may, the figures are stored sealed. */
export const anyPlayerSeesFiguresOf = (who: Appearance): boolean =>
  hasPublicFigures(who) || game.users.some((user) => !user.isGM && mayKnow(user, who));

/** Whether its roll mode lets even one player see a roll. */
export function anyPlayerSeesResult({ whisper, blind, roller }: Hand): boolean {
  const isPlayer = (id: string): boolean => game.users.get(id)?.isGM === false;
  return !whisper.length || whisper.some(isPlayer) || (!blind && isPlayer(roller));
}
