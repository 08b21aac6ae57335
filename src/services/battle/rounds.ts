import { publicName } from "../../data/actor/appearance";
import { t } from "../../host/i18n";
import { refuseIf, requireGM } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { everyActor, findActor } from "../../host/system";
import { STANCES } from "../../rules/exchange/attack";
import type { Stance } from "../../rules/exchange/attack";
import { requireOneOf } from "../../rules/errors";
import { tabulate } from "../../rules/numbers";
import { newest, writeHealth } from "../health/health-log";
import { whyCannotAct, requireControl } from "../rolls/rolls";
import { setStances } from "../health/statuses";

type Pause = "round" | "break";

/** Ends what lasts a round, and at a break also what lasts a fight. An actor with nothing to end is not written to. */
async function pause(actor: Actor, kind: Pause, id: string): Promise<void> {
  const { health, round, log } = actor.system;
  const lingers =
    health.willRolled || health.willRounds || (kind === "break" && (health.passionAt !== null || health.defeated));
  const changes = {
    ...(lingers && !log[id] && { log: { [id]: newest(actor, { kind }) } }),
    ...((round.defended || round.guard) && { round: { defended: false, guard: false } }),
  };
  if (Object.keys(changes).length) await writeHealth(actor, changes);
  await setStances(
    actor,
    tabulate(STANCES, () => false),
  );
}

const fighters = (combat: Combat): Actor[] => combat.combatants.contents.flatMap(({ actor }) => actor ?? []);

/** Everyone but those in some other fight on the tracker, which keeps its own time. */
function everyoneBeside(combatId: string): Actor[] {
  const others = game.combats.filter((combat) => combat.started && combat.id !== combatId);
  const busy = new Set(others.flatMap(fighters));
  const own = game.combats.get(combatId);
  for (const actor of own ? fighters(own) : []) busy.delete(actor);
  return everyActor().filter((actor) => !busy.has(actor));
}

const requestPause = defineRequest<{ kind: Pause; combat?: string; uuids?: string[] }>(
  "pause",
  async ({ kind, combat, uuids }, { user, id }) => {
    // A player who ends the last turn starts the tracker's next round.
    const isInCombat = game.combats.get(combat ?? "")?.combatants.some((one) => one.testUserPermission(user, "OWNER"));
    if (!isInCombat || kind !== "round" || uuids) requireGM(user);
    const actors = uuids?.flatMap((uuid) => findActor(uuid) ?? []) ?? (combat ? everyoneBeside(combat) : everyActor());
    // World actors first: an unlinked token shows its base actor's effects until they are gone.
    for (const isToken of [false, true]) {
      await Promise.all(actors.filter((actor) => actor.isToken === isToken).map((actor) => pause(actor, kind, id)));
    }
  },
);

export async function newRound(): Promise<void> {
  requireGM();
  await requestPause("round", () => ({ kind: "round" }));
}

/** A break from combat for one actor, or by the GM for everyone. */
export async function takeBreak(actor?: Actor): Promise<void> {
  if (actor) {
    requireControl(actor);
    return pause(actor, "break", foundry.utils.randomID());
  }
  requireGM();
  await requestPause("break", () => ({ kind: "break" }));
}

export const trackerRoundEnded = (combat: Combat): Promise<void> =>
  requestPause(`${combat.id} ${combat.round}`, () => ({ kind: "round", combat: combat.id ?? "" }));

export const trackerFightEnded = (combat: Combat): Promise<void> =>
  requestPause(`${combat.id} end`, () => ({ kind: "break", uuids: fighters(combat).map((actor) => actor.uuid) }));

/** Why this stance cannot be taken now, or null. */
export function whyCannotTakeStance(actor: Actor, stance: Stance): string | null {
  if (stance !== "dodging" || actor.statuses.has(stance)) return null;
  const hasAttacked = actor.statuses.has("engaged") || actor.statuses.has("berserk");
  return whyCannotAct(actor) ?? (hasAttacked ? t("Refusal.hasAttacked", { name: publicName(actor) }) : null);
}

export async function setStance(actor: Actor, stance: Stance, active = true): Promise<void> {
  requireControl(actor);
  requireOneOf("stance", stance, STANCES);
  if (active) refuseIf(whyCannotTakeStance(actor, stance));
  await setStances(actor, { [stance]: active });
}
