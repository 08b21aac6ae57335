import { ArtifactModel } from "../../data/item/artifact";
import { modelOf } from "../../data/item/model-of";
import { PlansModel } from "../../data/item/plans";
import { refuse } from "../../host/refusal";
import { adjustProgress, advanceClock, startAgain, undoWork } from "./amendments";
import { askForApproval, decideApproval } from "./approval";
import { give } from "./giving";
import { revealFlaw } from "./secrets";
import { MAX_ROLLS, work, workForWeeks } from "./work";

const artifactOf = (item: Item): ArtifactModel => modelOf(item, ArtifactModel) ?? refuse("notAnArtifact");

export const craftingApi = {
  /** Makes the next design or construction roll. */
  work: async (artifact: Item): Promise<void> => work(artifactOf(artifact)),
  /** Works for this many weeks, or with none given until the design or the construction ends. */
  async downtime(artifact: Item, options: { weeks?: number } = {}): Promise<void> {
    // A slip here must not be read as "until done".
    if (typeof options !== "object" || !options || Object.keys(options).some((key) => key !== "weeks"))
      refuse("downtimeOptions");
    const { weeks } = options;
    await (weeks === undefined ? work(artifactOf(artifact), MAX_ROLLS) : workForWeeks(artifactOf(artifact), weeks));
  },
  /** Puts a project to the GM. */
  askForApproval: async (artifact: Item): Promise<void> => askForApproval(artifactOf(artifact)),
  /** Takes it back from the GM, to edit it again. */
  withdrawProject: async (artifact: Item): Promise<void> => decideApproval(artifactOf(artifact), "withdrawn"),
  /** GM only. */
  declineProject: async (artifact: Item): Promise<void> => decideApproval(artifactOf(artifact), "declined"),
  /** After a failed construction: keeps the design, and loses the components and the progress. */
  startAgain: async (artifact: Item): Promise<void> => startAgain(artifactOf(artifact)),
  /** GM only. Advances the world clock by the days worked that it has not counted. */
  advanceClock: async (artifact: Item): Promise<void> => advanceClock(artifactOf(artifact)),
  /** GM only. Reveals the hidden drawback with this key on an artifact or plans, or with none the oldest. */
  revealFlaw: async (item: Item, key?: string): Promise<void> =>
    revealFlaw(modelOf(item, PlansModel) ?? artifactOf(item), key),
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
