// The shape of every command on a project. One update of the artifact commits it, and raises its revision.
import { findArtifact } from "../../data/item/artifact";
import type { ArtifactModel } from "../../data/item/artifact";
import type { WorkEvent } from "../../data/item/artifact-schema";
import { wholeFeature } from "../../data/item/blueprint";
import type { Asker, Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { refuse, requireGM, requireOwner } from "../../host/refusal";
import { nextOrder } from "../../rules/log";
import { usingUp } from "./components";
import { keepSecrets, NO_OUTCOME, workOutcomeOf as outcomeOf } from "./secrets";
import type { Flaw, Secret } from "./secrets";

/** A step that has been decided and not yet written. */
export interface Decision {
  /** The update of the artifact, by path. */
  changes: Record<string, unknown>;
  /** Writes to make first. They store the GM's secrets, which have no effect until the artifact's log has their keys. */
  before?: Write[];
}

interface StepRules<Details> {
  isGMOnly?: boolean;
  decide(artifact: ArtifactModel, details: Details, asker: Asker): Decision | Promise<Decision>;
  /** The writes to other documents that are still missing. */
  followUp?(artifact: ArtifactModel, details: Details, asker: Asker): Write[];
  onDone?(artifact: ArtifactModel, details: Details, asker: Asker): void;
}

type Prepare<Details> = () => Details | Promise<Details>;

export const artifactAt = (uuid?: string | null): ArtifactModel => findArtifact(uuid ?? "") ?? refuse("artifactGone");

/** Defines a step that is taken once for each revision of an artifact, however often it is asked for. */
export function defineStep<Details>(
  action: string,
  rules: StepRules<Details>,
): (artifact: ArtifactModel, prepare: Prepare<Details>) => Promise<void> {
  type Args = { artifact: ArtifactModel; prepare: Prepare<Details> };
  const authorise = (artifact: ArtifactModel, user: User): void =>
    rules.isGMOnly ? requireGM(user) : requireOwner(artifact.parent, user);
  const request = defineCommand<Args, { uuid: string; revision: number; details: Details }>(action, {
    subject: ({ artifact }) => artifact.subject,
    async prepare({ artifact, prepare }) {
      authorise(artifact, game.user);
      return { uuid: artifact.parent.uuid ?? "", revision: artifact.revision, details: await prepare() };
    },
    authorise: ({ uuid }, user) => authorise(artifactAt(uuid), user),
    async commit({ uuid, revision, details }, asker) {
      const artifact = artifactAt(uuid);
      if (artifact.revision !== revision) return [];
      const { changes, before = [] } = await rules.decide(artifact, details, asker);
      const stamp: object = { "system.revision": revision + 1, "system.lastStep": asker.id };
      return [...before, () => artifactAt(uuid).parent.update({ ...changes, ...stamp })];
    },
    isCommitted: ({ uuid }, { id }) => findArtifact(uuid)?.lastStep === id,
    followUp: ({ uuid, details }, asker) => rules.followUp?.(artifactAt(uuid), details, asker) ?? [],
    onDone: ({ uuid, details }, asker) => rules.onDone?.(artifactAt(uuid), details, asker),
  });
  return async (artifact, prepare) => void (await request({ artifact, prepare }));
}

export type NewEvent = Omit<WorkEvent, "order" | "step" | "undoneBy" | "spareDays"> & {
  flaw?: Flaw;
  spareDays?: number;
};

export const eventKey = (step: string, index: number): string => `${step}${index}`;

/** Adds events to the log, along with `also`. What is sealed goes to the GM's journal, and never reaches the Item. */
export function logEvents(
  artifact: ArtifactModel,
  events: NewEvent[],
  step: string,
  also: Decision["changes"],
): Decision {
  const first = nextOrder(artifact.log);
  const changes = { ...also };
  const secrets: Record<string, Secret> = {};
  events.forEach(({ flaw, spareDays = 0, ...event }, index) => {
    const key = eventKey(step, index);
    const { sealed, ending } = event;
    // A flaw in the construction is there for all to see.
    const isHidden = flaw && ending !== "botch";
    if (sealed) secrets[key] = { ...outcomeOf(event), ...(isHidden && { flaw }) };
    if (flaw && !isHidden) {
      changes[`system.features.${key}`] = wholeFeature({ ...flaw, order: nextOrder(artifact.features) });
    }
    changes[`system.log.${key}`] = {
      ...event,
      ...(sealed && NO_OUTCOME),
      spareDays,
      order: first + index,
      step,
      undoneBy: "",
    };
  });
  const building = events.findIndex(({ kind, task }) => kind === "roll" && task === "construction");
  if (building >= 0) Object.assign(changes, usingUp(artifact, eventKey(step, building)));
  if (!Object.keys(secrets).length) return { changes };
  const projectId = artifact.projectId || step;
  return {
    changes: { ...changes, "system.projectId": projectId },
    before: [() => keepSecrets(projectId, artifact.parent.name, secrets)],
  };
}
