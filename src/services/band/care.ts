// Care after a fight, for a whole band at once.
import { actorsInPlay } from "../../host/actors-in-play";
import { defineCommand } from "../../host/commands/requests";
import { requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { EVERYTHING, pauseWrites } from "../battle/pauses";
import { eventWrite } from "../health/events";
import { isDead, livingOf, requireBand } from "./band";

const requestCare = defineCommand<string, string>("careForBand", {
  subject: (uuid) => `${uuid} care`,
  prepare: (uuid) => uuid,
  authorise: (_uuid, user) => requireGM(user),
  followUp(uuid, { id }) {
    const ids = livingOf(requireBand(findActor(uuid))).map((actor) => actor.id);
    // An unlinked token of a retainer has wounds of its own, and also shows its base actor's log.
    const patients = actorsInPlay().filter((actor) => ids.includes(actor.id) && !isDead(actor));
    const keyFor = ({ isToken }: Actor): string => `care-${id}${isToken ? "-token" : ""}`;
    const scratched = patients.filter((one) => one.system.health.wounds.scratch > 0 && !one.system.log[keyFor(one)]);
    if (!scratched.length) return pauseWrites(patients, "break", id, () => EVERYTHING);
    return scratched.map((actor) => eventWrite(actor, keyFor(actor), { kind: "care" }));
  },
});

/** GM only. Clears the Scratches of every member and retainer, and gives them a break from combat. */
export async function careForBand(band: Actor): Promise<void> {
  requireGM();
  await requestCare(requireBand(band).uuid ?? "");
}
