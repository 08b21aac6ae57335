import { artifactsIn } from "../../data/item/artifact";
import { refuse } from "../../host/refusal";
import { startProject } from "../../services/crafting/choose-source";
import { costWords, moteWords } from "../../services/crafting/quantity-text";
import { madeBy, type DesignSource } from "../../services/crafting/sources";
import { memberBandOf } from "../../services/downtime/plans";
import { DOWNTIME_PROJECT_ACTIONS } from "../downtime/project-actions";
import type { Actions } from "../shared/actions";
import { showSheet } from "../shared/detached";
import { ProjectsOverview } from "./overview";
import { ARTIFACT_ACTIONS } from "./project-actions";
import { outlineOf, summaryOf, type SummaryView } from "./summary";

export interface ProjectsTabView {
  underWay: SummaryView[];
  finished: SummaryView[];
  plans: Pick<Item, "id" | "name" | "img">[];
  record: DesignSource[];
  committed: string;
  /** In words, or "" if the GM has set none. */
  moteLimit: string;
  overLimit: boolean;
  isGM: boolean;
  /** The uuid of the band of which they are a member, if any. */
  band: string | null;
}

export async function projectsTabContext(actor: Actor): Promise<ProjectsTabView> {
  const artifacts = artifactsIn(actor.items);
  const { committed, moteLimit } = actor.system;
  const summaries = (made: boolean): SummaryView[] =>
    artifacts.filter(({ isMade }) => isMade === made).map((artifact) => summaryOf(outlineOf(artifact)));
  return {
    underWay: summaries(false),
    finished: summaries(true),
    plans: actor.items.filter(({ type }) => type === "plans").map(({ id, name, img }) => ({ id, name, img })),
    record: madeBy(actor),
    committed: costWords(committed),
    moteLimit: moteLimit === null ? "" : moteWords(moteLimit),
    overLimit: moteLimit !== null && committed.motes > moteLimit,
    isGM: game.user.isGM,
    band: memberBandOf(actor)?.uuid ?? null,
  };
}

export const PROJECT_ACTIONS: Actions<{ document: Actor }> = {
  ...ARTIFACT_ACTIONS,
  ...DOWNTIME_PROJECT_ACTIONS,
  allProjects: () => ProjectsOverview.open(),
  async newProject({ document }) {
    const project = await startProject(document);
    await showSheet(project);
  },
  async makeAnother({ document }, { key }) {
    const project = await startProject(
      document,
      madeBy(document).find(({ id }) => id === key) ?? refuse("artifactGone"),
    );
    await showSheet(project);
  },
};
