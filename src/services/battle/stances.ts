import { appearanceOf, publicName } from "../../data/actor/appearance";
import { roundMarks } from "../../data/combat/running-combats";
import { t } from "../../host/i18n";
import { refuseIf, worded } from "../../host/refusal";
import { requireOneOf } from "../../rules/errors";
import { STANCES, type Stance } from "../../rules/exchange/attack";
import { whyStanceForbidden } from "../../rules/exchange/fighter";
import { stanceEffect } from "../../rules/exchange/landing";
import { defineActorStep } from "../health/actor-step";
import { stancesOf } from "../history/statuses";
import { stepWords } from "../history/steps";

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

const requestStance = defineActorStep<{ stance: Stance; active: boolean }>("setStance", {
  isOwners: true,
  decide(actor, { stance, active }) {
    if (actor.statuses.has(requireOneOf("stance", stance, STANCES)) === active) return null;
    if (active) refuseIf(whyCannotTakeStance(actor, stance));
    return {
      summary: stepWords(active ? "takeStance" : "endStance", {
        name: publicName(actor),
        stance: t(`Status.${stance}`),
      }),
      effects: [stanceEffect(actor.uuid, stance, !!active)],
      reads: roundMarks([actor.uuid ?? ""]),
    };
  },
});

/** Sets or ends a stance. */
export async function setStance(actor: Actor, stance: Stance, active = true): Promise<void> {
  await requestStance(actor, { stance, active: !!active });
}
