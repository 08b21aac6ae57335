// Who may see the numbers behind a roll or a blow: a trait's level, its modifiers, Body and armour. The dice go with
// them, since a result less its dice is the level. Everyone else sees the result and the wound.
import { findActor } from "../../host/system";
import type { Appearance } from "../../rules/exchange/fighter";
import { setting } from "../settings";

/** Whether every player may see the figures of someone on a card. */
export const hasPublicFigures = ({ uuid, hidden }: Appearance): boolean =>
  !hidden && (setting("openOdds") || !!findActor(uuid)?.hasPlayerOwner);

/** Whether this user may. */
export const seesFiguresOf = (who: Appearance): boolean =>
  game.user.isGM ||
  hasPublicFigures(who) ||
  !!findActor(who.uuid)?.testUserPermission(game.user, who.hidden ? "OWNER" : "OBSERVER");
