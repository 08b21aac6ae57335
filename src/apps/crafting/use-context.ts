import { duration } from "../../services/crafting/terms";
import type { ArtifactModel } from "../../data/item/artifact";
import { whyCannotAttune, daysUntilDue, lapse } from "../../data/item/artifact-upkeep";
import { stoneFits } from "../../rules/crafting/cost";
import { inOrder } from "../../rules/log";
import { costWords } from "./summary";

/** What a finished artifact asks of its bearer. */
export function useContext(artifact: ArtifactModel): object {
  const { cost, commitment, hearthstone, attuned, needsAttuning, dormant } = artifact;
  const bearer = artifact.parent.actor;
  const features = inOrder(artifact.features);
  const socket = features.find(([, { kind }]) => kind === "hearthstone")?.[1];
  return {
    dormant,
    needsAttuning,
    cost: costWords(cost),
    mortals: !cost.motes,
    committed: commitment && costWords(commitment),
    whyCannotAttune: attuned ? "" : whyCannotAttune(cost, bearer),
    socket,
    stoneTooWeak: socket && hearthstone.rating > 0 && !stoneFits([socket], hearthstone.rating),
    upkeep: features
      .filter(([, { kind }]) => kind === "requirement" || kind === "maintenance")
      .map(([key, feature]) => ({
        ...feature,
        key,
        lapse: lapse(artifact, key, feature, bearer),
        due: duration(Math.max(0, daysUntilDue(artifact, key, feature))),
      })),
  };
}
