import { findArtifact } from "../../data/item/artifact";
import type { ArtifactModel } from "../../data/item/artifact";
import type { WorkEvent } from "../../data/item/artifact-schema";
import { wholeFeature } from "../../data/item/blueprint";
import { nextOrder } from "../../rules/log";
import { refuse, requireOwner } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import type { Asker } from "../../host/relay";
import { keepSecrets, NO_OUTCOME, outcomeOf } from "./secrets";
import type { Flaw, Secret } from "./secrets";

export type Changes = Record<string, unknown>;

interface StepRules<Details> {
  /** The changes to the Item. Writing them is the commit point. */
  changes(artifact: ArtifactModel, details: Details, asker: Asker): Changes | Promise<Changes>;
  /** Brings other documents into line. It runs again after a crash. */
  afterwards?(artifact: ArtifactModel, details: Details, asker: Asker): Promise<void>;
}

type TakeStep<Details> = (artifact: ArtifactModel, prepare: () => Details | Promise<Details>) => Promise<void>;

/** A step that the acting GM takes once for each revision of an artifact, however often it is asked for. */
export function defineStep<Details>(action: string, rules: StepRules<Details>): TakeStep<Details> {
  type Payload = { uuid: string; revision: number; details: Details };
  const send = defineRequest<Payload>(action, async ({ uuid, revision, details }, asker) => {
    const artifact = (): ArtifactModel => findArtifact(uuid) ?? refuse("artifactGone");
    const item = artifact().parent;
    requireOwner(item, asker.user);
    if (artifact().revision === revision) {
      const changes: Changes = await rules.changes(artifact(), details, asker);
      Object.assign(changes, { "system.revision": revision + 1, "system.lastStep": asker.id });
      if (!(await item.update(changes))) refuse("stepBlocked");
    }
    if (artifact().lastStep === asker.id) await rules.afterwards?.(artifact(), details, asker);
  });
  return async ({ parent, subject, revision }, prepare) => {
    requireOwner(parent);
    await send(subject, async () => ({ uuid: parent.uuid ?? "", revision, details: await prepare() }));
  };
}

export type NewEvent = Omit<WorkEvent, "order" | "step" | "undoneBy"> & { flaw?: Flaw };

export const eventKey = (step: string, index: number): string => `${step}${index}`;

/** The changes that add events to the log. What is sealed goes to the journal first, and never reaches the Item. */
export async function logEvents(artifact: ArtifactModel, events: NewEvent[], step: string): Promise<Changes> {
  const first = nextOrder(artifact.log);
  const changes: Changes = {};
  const secrets: Record<string, Secret> = {};
  events.forEach(({ flaw, ...event }, index) => {
    const key = eventKey(step, index);
    const { sealed, ending } = event;
    // A flaw in the construction is there for all to see.
    const isHidden = flaw && ending !== "botch";
    if (sealed) secrets[key] = { ...outcomeOf(event), ...(isHidden && { flaw }) };
    if (flaw && !isHidden)
      changes[`system.features.${key}`] = wholeFeature({ ...flaw, order: nextOrder(artifact.features) });
    changes[`system.log.${key}`] = { ...event, ...(sealed && NO_OUTCOME), order: first + index, step, undoneBy: "" };
  });
  if (Object.keys(secrets).length) {
    const projectId = artifact.projectId || step;
    await keepSecrets(projectId, artifact.parent.name, secrets);
    changes["system.projectId"] = projectId;
  }
  return changes;
}
