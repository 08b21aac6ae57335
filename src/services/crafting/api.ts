// Crafting's part of `game.system.api`. Each call checks what a macro gave it, then does what the button does.
import { ArtifactModel } from "../../data/item/artifact";
import { rowKeyOf } from "../../data/item/artifact-workshop";
import { FeatureModel } from "../../data/item/features";
import { designOf, type Design } from "../../data/item/find-designs";
import { modelOf } from "../../data/item/model-of";
import { refuse, requireCharacter, requireOptions, requireOwner } from "../../host/refusal";
import type { Route } from "../../rules/crafting/design";
import { TIERS, type Tier } from "../../rules/crafting/workshop";
import { requireCounts, requireOneOf } from "../../rules/errors";
import { give } from "../band/moving";
import { adjustProgress, advanceClock, startAgain, undoWork } from "./amendments";
import { approve, askForApproval, turnBack } from "./approval";
import { dismiss, enlist } from "./assistants";
import { attune, bear, keepUp, maintain, markRequirement, setReadyMade } from "./attunement";
import { worldBotchTable } from "./botch-table";
import { chooseRoute, follow, startProject } from "./choose-source";
import { setAside, takeBack } from "./components";
import {
  addAssistant,
  addExceptional,
  chooseCrafter,
  removeExceptional,
  type Exceptional,
} from "./crafter-and-helpers";
import { requireBoolean } from "./editing";
import { addFeature, removeFeature } from "./features";
import { discardFlaw, revealFlaw } from "./hidden-flaws";
import { answerChange, withdrawChange } from "./means-changes";
import { forecastProject, type ProjectForecast } from "./outlook";
import { applyPlan } from "./plan-changes";
import { planProject, type ProjectPlan } from "./planner";
import { madeBy, offeredBy, type DesignSource } from "./sources";
import { MAX_ROLLS, work, workForWeeks } from "./work";

const artifactOf = (item: Item): ArtifactModel => modelOf(item, ArtifactModel) ?? refuse("notAnArtifact");
const artifactOrPlans = (item: Item): Design => designOf(item) ?? refuse("notAnArtifact");
const keyOf = (which: Actor | Item | string): string =>
  which instanceof Actor || which instanceof Item ? rowKeyOf(which) : which;

/** An Item to study, or the key or the name of something in this crafter's record. */
function sourceFrom(given: Item | string, crafter: Actor | null): DesignSource {
  if (typeof given === "string") {
    return madeBy(crafter).find(({ id, name }) => id === given || name === given) ?? refuse("notASource");
  }
  const source = offeredBy(given) ?? refuse("notASource");
  if (!given.testUserPermission(game.user, "OBSERVER")) requireOwner(given);
  return source;
}

const planning = {
  /**
   * Starts a project: blank, or from plans, an original, or the key or name of something in the actor's record. It has
   * the components that its rating requires, unless `components` gives a count. The sheet's buttons give 0.
   */
  async startProject(actor: Actor, source?: Item | string, options: { components?: number } = {}): Promise<Item> {
    const { components = null } = requireOptions(options);
    requireCounts({ components: components ?? 0 });
    return startProject(
      requireCharacter(actor),
      source === undefined ? undefined : sourceFrom(source, actor),
      components,
    );
  },
  /** Adds a benefit or drawback Item to an artifact or plans, and gives the key of its row. */
  addFeature: async (item: Item, feature: Item): Promise<string> =>
    addFeature(artifactOrPlans(item), modelOf(feature, FeatureModel) ?? refuse("notAFeature")),
  /** Removes the benefit or drawback with this key in `system.features`. */
  removeFeature: async (item: Item, key: string): Promise<void> => removeFeature(artifactOrPlans(item), key),
  /** Null leaves the work to whoever holds the artifact. */
  chooseCrafter: async (artifact: Item, crafter: Actor | null): Promise<void> =>
    chooseCrafter(artifactOf(artifact), crafter === null ? null : requireCharacter(crafter)),
  /** Chooses how the design is come by. */
  chooseRoute: async (artifact: Item, route: Route): Promise<void> => chooseRoute(artifactOf(artifact), route),
  /** Follows plans, an original or something in the crafter's record, which replaces the Rating step. */
  async chooseSource(artifact: Item, source: Item | string): Promise<void> {
    const project = artifactOf(artifact);
    await follow(project, sourceFrom(source, project.maker));
  },
  /** Adds one assistant of this tier. */
  addAssistant: async (artifact: Item, tier: Tier): Promise<void> =>
    addAssistant(artifactOf(artifact), requireOneOf("tier", tier, TIERS)),
  /** Names a character as an assistant, and gives their key. `tier` is for one whose sheet gives none. */
  enlistAssistant: async (artifact: Item, actor: Actor, tier: Tier = "mortal"): Promise<string> =>
    enlist(artifactOf(artifact), actor, requireOneOf("tier", tier, TIERS)),
  /** Sends away this character, or the assistant with this key in `system.namedAssistants`. */
  dismissAssistant: async (artifact: Item, which: Actor | string): Promise<void> =>
    dismiss(artifactOf(artifact), keyOf(which)),
  /** Puts a component Item on a project, and gives its key. The next construction roll uses it up. */
  setAsideComponent: async (artifact: Item, component: Item): Promise<string> =>
    setAside(artifactOf(artifact), component),
  /** Takes this unused component off a project, or the one with this key in `system.setAside`. */
  takeBackComponent: async (artifact: Item, which: Item | string): Promise<void> =>
    takeBack(artifactOf(artifact), keyOf(which)),
  /** GM only. Adds a component that counts as several, and gives its key. */
  addComponent: async (artifact: Item, component: Exceptional = {}): Promise<string> =>
    addExceptional(artifactOf(artifact), requireOptions(component)),
  /** GM only. Removes the component with this key in `system.exceptional`. */
  removeComponent: async (artifact: Item, key: string): Promise<void> => removeExceptional(artifactOf(artifact), key),
};

const forecasts = {
  /** The chance of finishing and the mean weeks if it does, design included, from what this user may know. */
  forecastProject: (artifact: Item): ProjectForecast => forecastProject(artifactOf(artifact)),
  /** The least demanding ways to a chance from 0.01 to 0.99, best first. If none reaches it, only the likeliest. */
  planProject: (artifact: Item, options: { chance?: number } = {}): ProjectPlan[] =>
    planProject(artifactOf(artifact), requireOptions(options).chance),
  /** Makes those changes of a way that this user may make, and gives the rest. */
  applyPlan: async (artifact: Item, plan: Pick<ProjectPlan, "changes">): Promise<ProjectPlan["changes"]> =>
    applyPlan(artifactOf(artifact), requireOptions(plan).changes),
};

const approval = {
  /** Puts a project to the GM. */
  askForApproval: async (artifact: Item): Promise<void> => askForApproval(artifactOf(artifact)),
  /** Takes it back from the GM, to edit it again. */
  withdrawProject: async (artifact: Item): Promise<void> => turnBack(artifactOf(artifact), "withdrawn"),
  /** GM only. Declines a request, or takes back an approval. */
  declineProject: async (artifact: Item): Promise<void> => turnBack(artifactOf(artifact), "declined"),
  /** GM only. Refuses a project that no longer matches the card that asked, unless `asItStands` is set. */
  async approve(artifact: Item, options: { asItStands?: boolean } = {}): Promise<void> {
    const { asItStands = false } = requireOptions(options);
    await approve(artifactOf(artifact), requireBoolean("asItStands", asItStands));
  },
  /** GM only. Approves a player's change of workshop, assistants or components. */
  approveChange: async (artifact: Item): Promise<void> => answerChange(artifactOf(artifact), "granted"),
  /** GM only. Puts back the change that waits, or else the last one that was reported. */
  declineChange: async (artifact: Item): Promise<void> => answerChange(artifactOf(artifact), "declined"),
  /** Puts back a change that waits for the GM. */
  withdrawChange: async (artifact: Item): Promise<void> => withdrawChange(artifactOf(artifact)),
};

const working = {
  /** Makes the next design or construction roll. */
  work: async (artifact: Item): Promise<void> => work(artifactOf(artifact)),
  /** Works for this many weeks, or with none given until the design or the construction ends. */
  async downtime(artifact: Item, options: { weeks?: number } = {}): Promise<void> {
    // A misspelt option must not be read as "until done", which spends time that only the GM can give back.
    if (typeof options !== "object" || !options || Object.keys(options).some((key) => key !== "weeks"))
      refuse("downtimeOptions");
    const { weeks } = options;
    await (weeks === undefined ? work(artifactOf(artifact), MAX_ROLLS) : workForWeeks(artifactOf(artifact), weeks));
  },
  /** After a failed construction: keeps the design, and loses the components and the progress. */
  startAgain: async (artifact: Item): Promise<void> => startAgain(artifactOf(artifact)),
  /** GM only. Advances the world clock by the days worked that it has not counted. */
  advanceClock: async (artifact: Item): Promise<void> => advanceClock(artifactOf(artifact)),
  /** GM only. Takes back the last roll or adjustment. */
  undoWork: async (artifact: Item): Promise<void> => undoWork(artifactOf(artifact)),
  /** GM only. Adds to the total under way, or takes from it. */
  adjustWork: async (artifact: Item, successes: number, note = ""): Promise<void> =>
    adjustProgress(artifactOf(artifact), successes, note),
  /** GM only. Reveals the hidden drawback with this key on an artifact or plans, or with none the oldest. */
  revealFlaw: async (item: Item, key?: string): Promise<void> => revealFlaw(artifactOrPlans(item), key),
  /** GM only. Discards the hidden drawback with this key, or with none the oldest. */
  discardFlaw: async (item: Item, key?: string): Promise<void> => discardFlaw(artifactOrPlans(item), key),
  /** GM only. Marks an artifact as already finished, or takes that back. */
  setReadyMade: async (artifact: Item, readyMade = true): Promise<void> =>
    setReadyMade(artifactOf(artifact), requireBoolean("readyMade", readyMade)),
  /** GM only. The world's botch table, which is copied from the compendium if there is none. */
  botchTable: worldBotchTable,
};

const using = {
  /** Commits the artifact's cost, or with `false` releases it. */
  attune: async (artifact: Item, attuned = true): Promise<void> =>
    attune(artifactOf(artifact), requireBoolean("attuned", attuned)),
  /** Takes it in hand or puts it on, or with `false` puts it away. */
  bearArtifact: async (artifact: Item, equipped = true): Promise<void> =>
    bear(artifactOf(artifact), requireBoolean("equipped", equipped)),
  /** Does the Maintenance with this key in `system.features`, or with none all of it. */
  maintain: async (artifact: Item, key?: string): Promise<void> => maintain(artifactOf(artifact), key),
  /** Has that Maintenance, or with no key all of it, kept up through a band's downtime. `false` stops that. */
  keepUp: async (artifact: Item, key?: string, isKeptUp = true): Promise<void> =>
    keepUp(artifactOf(artifact), key, requireBoolean("isKeptUp", isKeptUp)),
  /** Marks a Requirement that names no trait as met or not. */
  markRequirement: async (artifact: Item, key: string, met: boolean): Promise<void> =>
    markRequirement(artifactOf(artifact), key, requireBoolean("met", met)),
  /** Moves an artifact or plans to another actor. */
  give,
};

export const craftingApi = { ...planning, ...forecasts, ...approval, ...working, ...using };
