import { ArtifactModel } from "../../data/item/artifact";
import { modelOf } from "../../data/item/model-of";
import { refuse } from "../../host/refusal";
import { adjustProgress, undoWork } from "./amendments";
import { decideApproval } from "./approval";
import { give } from "./giving";
import { MAX_ROLLS, work, workForWeeks } from "./work";

const artifactOf = (item: Item): ArtifactModel => modelOf(item, ArtifactModel) ?? refuse("notAnArtifact");

export const craftingApi = {
  /** Makes the next design or construction roll. */
  work: async (artifact: Item): Promise<void> => work(artifactOf(artifact)),
  /** Works for this many weeks, or with none given until the design or the construction ends. */
  async downtime(artifact: Item, options: { weeks?: number } = {}): Promise<void> {
    // A slip here must not be read as "until done".
    if (typeof options !== "object" || Object.keys(options).some((key) => key !== "weeks")) refuse("downtimeOptions");
    const { weeks } = options;
    await (weeks === undefined ? work(artifactOf(artifact), MAX_ROLLS) : workForWeeks(artifactOf(artifact), weeks));
  },
  /** GM only. */
  approve: async (artifact: Item): Promise<void> => decideApproval(artifactOf(artifact), "granted"),
  /** GM only. Takes back the last roll or adjustment. */
  undoWork: async (artifact: Item): Promise<void> => undoWork(artifactOf(artifact)),
  /** GM only. Adds to the total under way, or takes from it. */
  adjustWork: async (artifact: Item, successes: number, note = ""): Promise<void> =>
    adjustProgress(artifactOf(artifact), successes, note),
  /** Moves an artifact or plans to another actor. */
  give,
};
