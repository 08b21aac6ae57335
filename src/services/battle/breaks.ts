// A break from combat: for one actor, with or without rest or care; for a fight that has ended; or for everyone.
import { actorsInPlay } from "../../host/actors-in-play";
import type { Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { refuse, requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { endingFor } from "../../rules/battle/time";
import type { Fight } from "../../rules/battle/time";
import { requireCounts, requireOneOf } from "../../rules/errors";
import { REST_LEVELS } from "../../rules/health/health";
import { eventWrite } from "../health/events";
import { requireLiving } from "../health/wounds";
import { requireControl } from "../rolls/rolls";
import { currentFights, fightersIn, fightOf } from "./running-combats";
import { EVERYTHING, pauseWrites } from "./pauses";

const actorsAt = (uuids: string[]): Actor[] => uuids.flatMap((uuid) => findActor(uuid) ?? []);

interface Respite {
  uuid: string;
  /** The length of the actor's log as the asker saw it. */
  seen: number;
  treatment?: { kind: "heal" | "care"; amount: number };
}

const treatmentId = ({ treatment, seen }: Respite): string => `${treatment?.kind}-after-${seen}`;

const requestRespite = defineCommand<Respite, Respite>("takeBreak", {
  subject: (respite) => `${respite.uuid} ${treatmentId(respite)}`,
  prepare: (respite) => respite,
  authorise: ({ uuid }, user) => requireControl(findActor(uuid), user),
  commit(respite) {
    const actor = findActor(respite.uuid) ?? refuse("noActor");
    if (!respite.treatment || actor.system.log[treatmentId(respite)]) return [];
    const { kind, amount } = respite.treatment;
    return [eventWrite(actor, treatmentId(respite), { kind: requireOneOf("kind", kind, ["heal", "care"]), amount })];
  },
  followUp: ({ uuid }, { id }) => pauseWrites(actorsAt([uuid]), "break", id, () => EVERYTHING),
  worksWithoutGM: true,
});

async function giveRespite(actor: Actor, treatment?: Respite["treatment"]): Promise<void> {
  requireControl(actor);
  await requestRespite({ uuid: actor.uuid ?? "", seen: Object.keys(actor.system.log).length, treatment });
}

/** Each week of rest lowers every wound one level, and is a break from combat. */
export async function rest(actor: Actor, weeks = 1): Promise<void> {
  requireControl(actor);
  requireCounts({ weeks }, 1);
  requireLiving(actor);
  await giveRespite(actor, { kind: "heal", amount: weeks * REST_LEVELS });
}

/** Care after a fight clears the Scratches, and is a break from combat. */
export const care = (actor: Actor): Promise<void> => giveRespite(actor, { kind: "care", amount: 0 });

const requestBreakForAll = defineCommand<void, null>("breakForAll", {
  subject: () => "break",
  prepare: () => null,
  authorise: (_payload, user) => requireGM(user),
  followUp: (_payload, { id }) => pauseWrites(actorsInPlay(), "break", id, () => EVERYTHING),
});

/** A break from combat for one actor, or by the GM for everyone. */
export async function takeBreak(actor?: Actor): Promise<void> {
  await (actor ? giveRespite(actor) : requestBreakForAll());
}

export function fightEndWrites(fight: Fight, fighters: string[]): Write[] {
  const others = currentFights();
  return pauseWrites(actorsAt([...new Set(fighters)]), "break", `break-${fight.id}`, ({ uuid, system }) =>
    endingFor(fight.id, [fight, ...others.listing(uuid ?? "")], system.health),
  );
}

/** Gives a break to those whose fight this deleted combat was. */
export const endFight = defineCommand<Combat, { fight: Fight; fighters: string[] }>("endFight", {
  subject: ({ id }) => `${id} end`,
  prepare: (combat) => ({ fight: fightOf(combat), fighters: fightersIn(combat) }),
  authorise: (_payload, user) => requireGM(user),
  followUp: ({ fight, fighters }) => fightEndWrites(fight, fighters),
});
