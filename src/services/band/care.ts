// Care after a fight, for a whole band at once.
import { actorsInPlay } from "../../host/actors-in-play";
import { requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { breakEffects, careFor } from "../battle/pauses";
import { closeLostStrikes } from "../exchange/strike-steps";
import { defineStep, stepWords } from "../history/steps";
import { isDead, livingOf, requireBand } from "./band";

const requestCare = defineStep<string>("careForBand", {
  subject: (uuid) => `${uuid} care`,
  decide(uuid, { id }) {
    const band = requireBand(findActor(uuid));
    const ids = livingOf(band).map((actor) => actor.id);
    // An unlinked token of a retainer has wounds of its own.
    const patients = actorsInPlay().filter((actor) => ids.includes(actor.id) && !isDead(actor));
    const effects = patients.flatMap((actor) => breakEffects(actor, id, careFor(actor, id)));
    return { summary: stepWords("care", { name: band.name }), actors: [uuid], effects };
  },
  onDone: closeLostStrikes,
});

/** GM only. Clears the Scratches of every member and retainer, and gives them a break from combat. */
export async function careForBand(band: Actor): Promise<void> {
  requireGM();
  await requestCare(requireBand(band).uuid ?? "");
}
