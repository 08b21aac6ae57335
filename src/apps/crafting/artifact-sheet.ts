import { editBotchTable } from "../../services/crafting/features";
import { STEPS } from "../../services/crafting/needs";
import { follow, sourceOf, sourcesFor, studiable } from "../../services/crafting/sources";
import type { ArtifactModel } from "../../data/item/artifact";
import { worldTime } from "../../data/item/artifact-upkeep";
import { removal } from "../../host/generation";
import { refuse, requireOwner } from "../../host/refusal";
import { ROUTES } from "../../rules/crafting/design";
import { requireOneOf } from "../../rules/errors";
import { appActions } from "../shared/actions";
import type { FirstRenderOptions } from "../shared/base-sheets";
import { BlueprintSheet, part } from "./blueprint-sheet";
import type { Context } from "./blueprint-sheet";
import { pickCrafter } from "./dialogs";
import { historyContext } from "./history";
import { ARTIFACT_ACTIONS } from "./project-actions";
import { constructionContext, designContext } from "./steps-context";
import { outlineOf, summaryOf } from "./summary";
import type { Outline } from "./summary";
import { useContext } from "./use-context";

const OTHER_TABS = ["history", "use", "effects", "description"];

function stepsContext({ artifact, needs, step }: Outline): object[] {
  const reached = step ? STEPS.indexOf(step) : STEPS.length;
  return STEPS.map((id, index) => {
    const failed = id === "construction" && artifact.status === "failed";
    const state = needs[id].length || failed ? "blocked" : index < reached ? "done" : id === step ? "current" : "ahead";
    return { id, number: index + 1, state, isCurrent: id === step };
  });
}

/** A new idea opens at its rating, and anything else where the work stands. */
const firstTab = ({ artifact, step }: Outline): string =>
  artifact.isFixed ? (step ?? (artifact.isMade ? "use" : "history")) : "rating";

export class ArtifactSheet extends BlueprintSheet {
  static override DEFAULT_OPTIONS: object = {
    actions: appActions<ArtifactSheet>({
      ...ARTIFACT_ACTIONS,
      goTo: (sheet, { to = "" }) => sheet.changeTab(to, "primary"),
      chooseCrafter: ({ document }) => pickCrafter(document),
      chooseRoute: ({ artifact, document }, { route }) =>
        route === artifact.design.route ||
        document.update({
          system: { design: { route: requireOneOf("route", route, ROUTES), source: "" }, inherited: [] },
        }),
      chooseSource: ({ artifact }, { source }) =>
        follow(artifact, sourcesFor(artifact).find(({ id }) => id === source) ?? refuse("artifactGone")),
      addExceptional: ({ document }) =>
        document.update({ [`system.exceptional.${foundry.utils.randomID()}`]: { name: "", worth: 2 } }),
      removeExceptional: ({ document }, { key = "" }) => document.update(removal("system.exceptional", key)),
      toggleReadyMade: ({ artifact, document }) =>
        document.update({ system: { readyMade: !artifact.readyMade, readyAt: worldTime() } }),
      toggleEquipped: ({ artifact, document }) => document.update({ system: { equipped: !artifact.equipped } }),
      toggleAttuned: ({ artifact, document }) => document.update({ system: { attuned: !artifact.attuned } }),
      toggleMet: ({ artifact, document }, { key = "" }) =>
        document.update({
          [`system.upkeep.${key}`]: { tendedAt: null, ...artifact.upkeep[key], unmet: !artifact.upkeep[key]?.unmet },
        }),
      tend: ({ document }, { key = "" }) =>
        document.update({ [`system.upkeep.${key}`]: { unmet: false, tendedAt: worldTime() } }),
      editBotchTable,
    }),
  };

  static override PARTS: typeof BlueprintSheet.PARTS = {
    header: part("item/header"),
    steps: part("crafting/steps"),
    ...Object.fromEntries([...STEPS, "history", "use"].map((tab) => [tab, part(`crafting/${tab}`)])),
    effects: part("item/effects-tab"),
    description: part("item/description"),
    footer: part("crafting/footer"),
  };

  static override TABS = {
    primary: {
      tabs: [...STEPS, ...OTHER_TABS].map((id) => ({ id })),
      initial: "rating",
      labelPrefix: "CROWE.Craft.Tab",
    },
  };

  get artifact(): ArtifactModel {
    return this.design as ArtifactModel;
  }

  protected override async _prepareContext(options: FirstRenderOptions): Promise<Context> {
    const { artifact } = this;
    const outline = outlineOf(artifact);
    if (options.isFirstRender) this.tabGroups.primary = firstTab(outline);
    return Object.assign(await super._prepareContext(options), historyContext(outline), {
      isMade: artifact.isMade,
      canReopen: artifact.approval === "granted" && !artifact.project.begun,
      isFlawed: artifact.status === "flawed",
      steps: stepsContext(outline),
      otherTabs: OTHER_TABS,
      needs: outline.needs,
      summary: summaryOf(outline),
      design: designContext(outline),
      build: constructionContext(outline),
      use: useContext(artifact),
    });
  }

  /** Besides a benefit or drawback: an actor to be the crafter, plans to follow, or an original to copy. */
  protected override async receive(dropped: unknown): Promise<void> {
    const source = studiable(dropped);
    if (dropped instanceof Actor) {
      requireOwner(dropped);
      await this.document.update({ system: { crafter: dropped.uuid } });
    } else if (source && source.parent !== this.document) {
      if (!this.artifact.isUnderWay || this.artifact.project.begun) refuse("designFixed");
      await follow(this.artifact, sourceOf(source));
    } else await super.receive(dropped);
  }
}
