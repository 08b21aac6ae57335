import { madeBy, startFrom } from "../../services/crafting/sources";
import { artifactsIn } from "../../data/item/artifact";
import { refuse } from "../../host/refusal";
import type { Actions } from "../shared/actions";
import { ProjectsOverview } from "./overview";
import { ARTIFACT_ACTIONS } from "./project-actions";
import { costWords, outlineOf, summaryOf } from "./summary";

export async function projectsTabContext(actor: Actor): Promise<object> {
  const artifacts = artifactsIn(actor.items);
  const { committed, moteLimit } = actor.system;
  const summaries = (made: boolean): object[] =>
    artifacts.filter(({ isMade }) => isMade === made).map((artifact) => summaryOf(outlineOf(artifact)));
  return {
    underWay: summaries(false),
    finished: summaries(true),
    plans: actor.items.filter(({ type }) => type === "plans").map(({ id, name, img }) => ({ id, name, img })),
    record: madeBy(actor),
    committed: costWords(committed),
    moteLimit,
    overLimit: moteLimit !== null && committed.motes > moteLimit,
    isGM: game.user.isGM,
  };
}

export const PROJECT_ACTIONS: Actions<{ document: Actor }> = {
  ...ARTIFACT_ACTIONS,
  allProjects: () => ProjectsOverview.open(),
  makeAnother: ({ document }, { key }) =>
    startFrom(madeBy(document).find(({ id }) => id === key) ?? refuse("artifactGone"), document),
};
