// A secret roll is stored sealed on its Item, under the key that it has in the log. Plans, copies and the crafter's
// record carry the same sealed texts, which a player's client can copy but not open.
import type { ArtifactModel } from "../../data/item/artifact";
import { outcomeSchema, type WorkEvent, type WorkOutcome } from "../../data/item/artifact-schema";
import type { FeatureRow } from "../../data/item/blueprint";
import type { Design } from "../../data/item/find-designs";
import { group } from "../../data/fields";
import type { CardDice } from "../../data/message/work";
import { setting } from "../../data/settings";
import { isSealed, keyIdOf, keyring, open, seal } from "../../host/secrets";
import { sum } from "../../rules/numbers";
import { foldProject, isStage, liveEvents, type Project } from "../../rules/crafting/project";

export type Flaw = Partial<FeatureRow>;
export type Secret = WorkOutcome & { flaw?: Flaw };

export const NO_OUTCOME: WorkOutcome = { faces: [], successes: 0, botch: false, gain: 0, note: "" };

export const workOutcomeOf = ({ faces, successes, botch, gain, note }: WorkOutcome): WorkOutcome => ({
  faces,
  successes,
  botch,
  gain,
  note,
});

/** The most bytes that a roll of this pool can take, whatever it shows. */
const roomForRoll = ({ faces }: WorkOutcome): number => 160 + 3 * faces.length;

/** `flawRoom` must hold the longest drawback that the roll could have drawn, so that its length gives no botch away. */
export const sealRoll = (roll: Secret, flawRoom: number): string =>
  seal({ ...workOutcomeOf(roll), flaw: roll.flaw }, roomForRoll(roll) + flawRoom);

/** What the card of hidden rolls stores in place of their dice. */
export const sealedDice = (dice: CardDice): CardDice & { secret: string } => ({
  rolls: [],
  progress: 0,
  incomplete: true,
  secret: seal(dice, 128 + sum(dice.rolls.map(roomForRoll))),
});

/** The sealed secrets from before data format 3, by the key of their roll. */
export const oldSecrets = (): Record<string, string> => JSON.parse(setting("oldSecrets") || "{}");

/** A sheet reads its secrets many times in one drawing. Foundry makes `secrets` anew whenever the Item changes. */
const openedSecrets = new WeakMap<Design["secrets"], { state: string; secrets: Record<string, Secret> }>();

/** Those that this client can open. The Item's owner could have written anything there, so each is cleaned. */
function secretsOf({ secrets: stored, inherited }: Design): Record<string, Secret> {
  if (!game.user.isGM) return {};
  const state = `${keyring.size} ${setting("oldSecrets").length} ${inherited}`;
  if (openedSecrets.get(stored)?.state !== state) {
    const outcome = group(outcomeSchema());
    // A player may have begun a project from old plans before a GM came to upgrade them.
    const rows = Object.entries({ ...secretsUnder(inherited, oldSecrets()), ...stored }).flatMap(([key, text]) => {
      const secret = open<Secret>(text);
      return secret ? [[key, { ...outcome.clean(workOutcomeOf(secret)), flaw: secret.flaw }]] : [];
    });
    openedSecrets.set(stored, { state, secrets: Object.fromEntries(rows) });
  }
  return openedSecrets.get(stored)!.secrets;
}

/** Whether a GM is looking at a design with secrets whose key is missing. */
export const hasLockedSecrets = ({ secrets }: Design): boolean =>
  game.user.isGM && Object.values(secrets).some((text) => isSealed(text) && !keyring.has(keyIdOf(text)));

/** The log as this user may read it: all of it for a GM, and less for an onlooker than for an owner. */
export function knownLog(artifact: ArtifactModel): Record<string, WorkEvent> {
  const secrets = secretsOf(artifact);
  const { isOwner } = artifact.parent;
  const known = (key: string, event: WorkEvent): WorkEvent => {
    if (event.sealed && secrets[key]) return { ...event, ...workOutcomeOf(secrets[key]), sealed: false };
    return event.whispered && !isOwner ? { ...event, ...NO_OUTCOME, sealed: true } : event;
  };
  return Object.fromEntries(Object.entries(artifact.log).map(([key, event]) => [key, known(key, event)]));
}

export const knownProject = (artifact: ArtifactModel): Project => foldProject({ log: knownLog(artifact) });

/** The keys of every secret roll behind this design. */
export function secretKeys(design: Design): string[] {
  const own = "log" in design ? liveEvents(design.log).filter(([, event]) => isStage(event.task)) : [];
  return [...design.inherited, ...own.map(([key]) => key)];
}

/** The stored texts that have one of these keys. */
export const secretsUnder = (keys: string[], stored: Record<string, string>): Record<string, string> =>
  Object.fromEntries(keys.flatMap((key) => (stored[key] ? [[key, stored[key]]] : [])));

/** Each is the sealed key of a roll. They are kept off the Items, where a change to one roll would show that it botched. */
export const discardedFlaws = (): string[] => JSON.parse(setting("discardedFlaws") || "[]");

/** Drawbacks from botches that are neither revealed nor discarded, by key. Empty for a player. */
export function hiddenFlaws(design: Design): Record<string, Flaw> {
  const secrets = secretsOf(design);
  const keys = secretKeys(design).filter(
    (key) => secrets[key]?.flaw && !design.features[key] && !discardedFlaws().some((text) => open(text) === key),
  );
  return Object.fromEntries(keys.map((key) => [key, secrets[key]!.flaw!]));
}
