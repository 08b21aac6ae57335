// A finished Chosen is put to the GM, who admits them to play and to a band.
import { speakerOf } from "../../data/actor/appearance";
import { bandOf, everyBand, type Band } from "../../data/actor/band";
import { AdmissionCardModel } from "../../data/message/admission";
import { gmIds } from "../../host/generation";
import { t } from "../../host/i18n";
import { notify, refuse, requireGM, requireOwner } from "../../host/refusal";
import { addWaitingPaths, asksToPractise, waitingPaths } from "../character/archetypes";
import { inTurn } from "../character/entries";
import { chosenOf } from "../character/ledger";
import { formBand, recruitUuid, requireBand, unbandedChosen } from "./band";
import { joinBand } from "./roster";

/** Whispers a card to the GMs, in place of any that this user has sent about the same character. */
export async function askForAdmission(actor: Actor): Promise<void> {
  requireOwner(actor);
  const uuid = recruitUuid(actor);
  const earlier = game.messages.filter(
    ({ system, isAuthor }) => isAuthor && system instanceof AdmissionCardModel && system.uuid === uuid,
  );
  const [system, whisper] = [{ uuid, name: actor.name }, [...gmIds(), game.user.id]];
  const card = await ChatMessage.create({ type: "admission", speaker: speakerOf(actor), whisper, system });
  if (!card) refuse("requestBlocked");
  notify(t("Admission.sent", { name: actor.name }));
  await Promise.all(earlier.map((message) => message.delete()));
}

/** The band that the character is in already, or else all that they could join. */
export function bandsOpenTo(actor: Actor): Band[] {
  const own = bandOf(actor);
  return own ? [own] : everyBand();
}

/** A world's first band starts with the players' Chosen who are in play. */
async function onlyBandFor(actor: Actor): Promise<Actor> {
  const bands = bandsOpenTo(actor);
  if (bands.length > 1) refuse("whichBand", { name: actor.name });
  return bands[0] ?? formBand({ members: [...unbandedChosen().filter((one) => chosenOf(one).inPlay), actor] });
}

export interface AdmissionOptions {
  /** It can be left out unless there are several to choose from. */
  band?: Actor | null;
  /** Grants the character's wish to be a Magic Practitioner, and so the Paths of their archetype. */
  practitioner?: boolean;
}

/** GM only. The character is put in play last, so that an admission which is cut off can be pressed again. */
export async function admit(actor: Actor, { band, practitioner }: AdmissionOptions = {}): Promise<void> {
  requireGM();
  recruitUuid(actor);
  if (chosenOf(actor).inPlay) return;
  const joined = band ? requireBand(band) : await inTurn(() => onlyBandFor(actor));
  if (waitingPaths(actor).length && (practitioner || !asksToPractise(actor))) await addWaitingPaths(actor);
  await joinBand(joined, actor);
  await actor.update({ system: { inPlay: true, archetype: { waiting: [] } } });
  if (chosenOf(actor).inPlay) notify(t("Admission.joined", { name: actor.name, band: joined.name }));
}
