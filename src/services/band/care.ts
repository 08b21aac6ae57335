// Care after a fight, for a whole band at once.
import { defineCommand } from "../../host/commands/requests";
import { requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { EVERYTHING, pauseWrites } from "../battle/pauses";
import { eventWrite } from "../health/events";
import { livingOf, requireBand } from "./band";

const requestCare = defineCommand<string, string>("careForBand", {
  subject: (uuid) => `${uuid} care`,
  prepare: (uuid) => uuid,
  authorise: (_uuid, user) => requireGM(user),
  followUp(uuid, { id }) {
    const patients = livingOf(requireBand(findActor(uuid)));
    const scratched = patients.filter(({ system }) => system.health.wounds.scratch > 0 && !system.log[`care-${id}`]);
    if (!scratched.length) return pauseWrites(patients, "break", id, () => EVERYTHING);
    return scratched.map((actor) => eventWrite(actor, `care-${id}`, { kind: "care" }));
  },
});

/** GM only. Clears the Scratches of every member and retainer, and gives them a break from combat. */
export async function careForBand(band: Actor): Promise<void> {
  requireGM();
  await requestCare(requireBand(band).uuid ?? "");
}
