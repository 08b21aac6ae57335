// Secret rolls live in a journal entry that only the GM can open, under the keys that they have in the Item's log.
// Copies of an Item share that entry, and each reads only the keys that it knows.
import type { ArtifactModel } from "../../data/item/artifact";
import type { WorkEvent, WorkOutcome } from "../../data/item/artifact-schema";
import type { FeatureRow } from "../../data/item/blueprint";
import type { Design } from "../../data/item/find-designs";
import { t } from "../../host/i18n";
import { SYSTEM_ID } from "../../host/system";
import { foldProject, isStage, liveEvents, type Project } from "../../rules/crafting/project";

export type Flaw = Partial<FeatureRow>;
export type Secret = WorkOutcome & { flaw?: Flaw; discarded?: boolean };

declare global {
  interface FlagConfig {
    JournalEntry: { "clan-crowe": { secrets: Record<string, Secret> } };
  }
}

export const NO_OUTCOME: WorkOutcome = { faces: [], successes: 0, botch: false, gain: 0, note: "" };

export const workOutcomeOf = ({ faces, successes, botch, gain, note }: WorkOutcome): WorkOutcome => ({
  faces,
  successes,
  botch,
  gain,
  note,
});

export const secretsOf = (projectId: string): Record<string, Secret> =>
  (game.user.isGM && game.journal.get(projectId)?.getFlag(SYSTEM_ID, "secrets")) || {};

export async function keepSecrets(projectId: string, name: string, secrets: Record<string, Secret>): Promise<void> {
  const flags = { [SYSTEM_ID]: { secrets } };
  const entry = game.journal.get(projectId);
  if (entry) return void (await entry.update({ flags }));
  const title = t("Craft.secretsOf", { name });
  await JournalEntry.create(
    {
      _id: projectId,
      name: title,
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
      pages: [{ name: title, type: "text", text: { content: `<p>${t("Craft.secretsPage")}</p>` } }],
      flags,
    },
    { keepId: true },
  );
}

/** The log as this user may read it: all of it for a GM, and less for an onlooker than for an owner. */
export function knownLog({ log, projectId, parent }: ArtifactModel): Record<string, WorkEvent> {
  const secrets = secretsOf(projectId);
  const { isOwner } = parent;
  const known = (key: string, event: WorkEvent): WorkEvent => {
    if (event.sealed && secrets[key]) return { ...event, ...secrets[key], sealed: false };
    return event.whispered && !isOwner ? { ...event, ...NO_OUTCOME, sealed: true } : event;
  };
  return Object.fromEntries(Object.entries(log).map(([key, event]) => [key, known(key, event)]));
}

export const knownProject = (artifact: ArtifactModel): Project => foldProject({ log: knownLog(artifact) });

/** The keys of every secret roll behind this design. */
export function secretKeys(design: Design): string[] {
  const own = "log" in design ? liveEvents(design.log).filter(([, event]) => isStage(event.task)) : [];
  return [...design.inherited, ...own.map(([key]) => key)];
}

/** Drawbacks from botches that are neither revealed nor discarded, by key. Empty for a player. */
export function hiddenFlaws(design: Design): Record<string, Flaw> {
  const secrets = secretsOf(design.projectId);
  const keys = secretKeys(design).filter(
    (key) => secrets[key]?.flaw && !secrets[key].discarded && !design.features[key],
  );
  return Object.fromEntries(keys.map((key) => [key, secrets[key]!.flaw!]));
}
