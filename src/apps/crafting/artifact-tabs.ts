// Which tabs an artifact's sheet has. A project has its four steps, and those fold into one tab once it is made.
import type { ArtifactModel } from "../../data/item/artifact";
import { t } from "../../host/i18n";
import { CRAFTING_STEPS, type CraftingStep } from "../../services/crafting/prerequisites";
import type { Outline } from "./summary";

export const ARTIFACT_TABS = ["use", ...CRAFTING_STEPS, "history"] as const;
export type ArtifactTab = (typeof ARTIFACT_TABS)[number];

export interface ArtifactTabView {
  id: ArtifactTab;
  label: string;
  /** The mark on the tab of one of the four steps. */
  step: { number: number; state: "blocked" | "done" | "current" | "ahead"; isCurrent: boolean } | null;
}

/** A failed project keeps its steps, because it can be started again. */
const hasSteps = ({ isUnderWay, status }: ArtifactModel): boolean => isUnderWay || status === "failed";

export function tabsShownFor(artifact: ArtifactModel): ArtifactTab[] {
  if (hasSteps(artifact)) return [...CRAFTING_STEPS, "history"];
  return artifact.isMade ? ["use", "rating", "history"] : ["rating", "history"];
}

/** A new idea opens at its rating, a project where the work stands, and a finished artifact on its use. */
export const firstTab = ({ artifact, step }: Outline): ArtifactTab =>
  artifact.isFixed ? (step ?? (artifact.isMade ? "use" : "history")) : "rating";

function stepMark({ artifact, needs, step }: Outline, id: CraftingStep): ArtifactTabView["step"] {
  const index = CRAFTING_STEPS.indexOf(id);
  const reached = step ? CRAFTING_STEPS.indexOf(step) : CRAFTING_STEPS.length;
  const failed = id === "construction" && artifact.status === "failed";
  const state = needs[id].length || failed ? "blocked" : index < reached ? "done" : id === step ? "current" : "ahead";
  return { number: index + 1, state, isCurrent: id === step };
}

export function tabViews(outline: Outline): ArtifactTabView[] {
  const showsSteps = hasSteps(outline.artifact);
  return tabsShownFor(outline.artifact).map((id) => ({
    id,
    label: t(`Craft.Tab.${id === "history" && !showsSteps ? "making" : id}`),
    step: showsSteps && id !== "use" && id !== "history" ? stepMark(outline, id) : null,
  }));
}
