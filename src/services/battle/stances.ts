import { defineCommand } from "../../host/commands/requests";
import { refuse, refuseIf, worded } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireOneOf } from "../../rules/errors";
import { STANCES } from "../../rules/exchange/attack";
import type { Stance } from "../../rules/exchange/attack";
import { whyStanceForbidden } from "../../rules/exchange/fighter";
import { appearanceOf } from "../../data/actor/appearance";
import { stancesOf, statusWrites } from "../health/statuses";
import { requireControl } from "../rolls/rolls";
import { resumeWrites } from "./rounds";

/** Why this stance cannot be taken now, or null. */
export function whyCannotTakeStance(actor: Actor, stance: Stance): string | null {
  const { health } = actor.system;
  const fighter = {
    appearance: appearanceOf(actor),
    stances: stancesOf(actor),
    health,
    isMarkedDead: actor.statuses.has("dead"),
  };
  return worded(whyStanceForbidden(fighter, stance));
}

interface Change {
  uuid: string;
  stance: Stance;
  active: boolean;
}

const actorAt = (uuid: string): Actor => findActor(uuid) ?? refuse("noActor");

// One tab writes every status, or two clients setting the same stance would both try to create it.
const requestStance = defineCommand<Change, Change>("setStance", {
  subject: ({ uuid, stance, active }) => `${uuid} ${stance} ${active}`,
  prepare: (change) => change,
  authorise({ uuid, stance, active }, user) {
    requireControl(actorAt(uuid), user);
    requireOneOf("stance", stance, STANCES);
    if (active) refuseIf(whyCannotTakeStance(actorAt(uuid), stance));
  },
  followUp: ({ uuid, stance, active }) => [
    ...statusWrites(actorAt(uuid), { [stance]: active }),
    ...resumeWrites(active ? [uuid] : []),
  ],
  worksWithoutGM: true,
});

/** Sets or ends a stance. */
export async function setStance(actor: Actor, stance: Stance, active = true): Promise<void> {
  requireControl(actor);
  await requestStance({ uuid: actor.uuid ?? "", stance, active: !!active });
}
