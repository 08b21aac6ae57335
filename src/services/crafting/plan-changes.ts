// What one of the planner's ways changes, and making those changes.
import { ownViewOf, publicName } from "../../data/actor/appearance";
import { bandOf, isInBand } from "../../data/actor/band";
import { ChosenModel } from "../../data/actor/chosen";
import { findTrait, traitOf } from "../../data/actor/traits";
import type { ArtifactModel } from "../../data/item/artifact";
import { isWithinReach, rowKeyOf, tierOf } from "../../data/item/artifact-workshop";
import { wholeFeature } from "../../data/item/blueprint";
import { ComponentModel } from "../../data/item/component";
import { whySpokenFor } from "../../data/item/find-designs";
import { modelOf } from "../../data/item/model-of";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireOwner } from "../../host/refusal";
import { findActor, findDocument, isCharacter } from "../../host/system";
import { raiseCost } from "../../rules/character/character";
import { STAGES, type Stage } from "../../rules/crafting/design";
import type { Way } from "../../rules/crafting/planner";
import { isDrawback, MAX_POWER } from "../../rules/crafting/rating";
import { WORKSHOPS, type Workshop } from "../../rules/crafting/workshop";
import { requireCounts, requireIntegers, requireOneOf, RuleError } from "../../rules/errors";
import { nextOrder } from "../../rules/log";
import { sum } from "../../rules/numbers";
import { LEGENDARY } from "../../rules/rolls/ladder";
import { recordExperience } from "../character/experience";
import { turnBack } from "./approval";
import { whyCannotEnlist, whyTooMany } from "./assistants";
import { whyUsed } from "./components";
import { artifactAt, edit } from "./editing";
import { whyEnded } from "./prerequisites";

/** `from` is what the way was worked out from. For drawbacks, it is all their points together. */
export type PlanChange =
  | { kind: "power" | "drawbacks"; from: number; to: number }
  | { kind: "workshop"; from: Workshop; to: Workshop }
  | { kind: "assistant" | "component"; uuid: string; name: string }
  | { kind: "seek"; count: number }
  | { kind: "skill"; skill: Stage; from: number; to: number; price: number };

const CHANGE_KINDS = ["power", "drawbacks", "workshop", "assistant", "component", "seek", "skill"] as const;

type Update = Record<string, unknown>;

const drawbackPoints = ({ features }: ArtifactModel): number =>
  sum(Object.values(features).map(({ kind, flaw, points }) => (isDrawback(kind) && !flaw ? points : 0)));

/** A world can make one of the three an extra attribute, which costs more. */
const priceOfRaise = (
  { maker }: ArtifactModel,
  { skill, from, to }: { skill: Stage; from: number; to: number },
): number => raiseCost({ from, to, attribute: !!maker && !!traitOf(maker, skill).path });

export function changesForWay(artifact: ArtifactModel, { lowering, workshop, crew, supply, study }: Way): PlanChange[] {
  const { power, maker } = artifact;
  const points = drawbackPoints(artifact);
  const helpers = crew.helpers.flatMap(({ id }) => findActor(id) ?? []);
  const taken = supply.taken.flatMap(({ id }) => modelOf(findDocument(id), ComponentModel)?.parent ?? []);
  const raises = STAGES.flatMap((skill) => {
    const from = maker ? traitOf(maker, skill).base : 0;
    const to = from + study.raises[skill];
    return to > from
      ? [{ kind: "skill" as const, skill, from, to, price: priceOfRaise(artifact, { skill, from, to }) }]
      : [];
  });
  const changes: (PlanChange | false)[] = [
    lowering.power > 0 && { kind: "power", from: power, to: power - lowering.power },
    lowering.drawbacks > 0 && { kind: "drawbacks", from: points, to: points + lowering.drawbacks },
    workshop !== artifact.workshop && { kind: "workshop", from: artifact.workshop, to: workshop },
    ...helpers.map((actor) => ({ kind: "assistant" as const, uuid: actor.uuid ?? "", name: ownViewOf(actor).name })),
    ...taken.map(({ uuid, name }) => ({ kind: "component" as const, uuid: uuid ?? "", name })),
    supply.sought > 0 && { kind: "seek", count: supply.sought },
    ...raises,
  ];
  return changes.filter((change) => change !== false);
}

/** The experience that could raise this skill, or null if the crafter has none or is not this user's. */
export function fundsToRaise({ maker }: ArtifactModel, skill: Stage): { unspent: number; trained: number } | null {
  if (!maker?.isOwner || !(maker.system instanceof ChosenModel)) return null;
  return {
    unspent: Math.max(0, maker.system.unspentExperience),
    trained: maker.system.trainedIn(traitOf(maker, skill).id),
  };
}

/** Whether this user can pay for all of these raises. Points from training pay only for their own skill. */
function canPay(artifact: ArtifactModel, changes: PlanChange[]): boolean {
  let spent = 0;
  return changes.every((change) => {
    if (change.kind !== "skill") return true;
    const funds = fundsToRaise(artifact, change.skill);
    return !!funds && (spent += Math.max(0, priceOfRaise(artifact, change) - funds.trained)) <= funds.unspent;
  });
}

export const lowersRating = ({ kind }: PlanChange): boolean => kind === "power" || kind === "drawbacks";

/** Whether only the GM could change the idea. One that still waits for an answer can be withdrawn. */
export const needsGMToLower = ({ approval, project }: ArtifactModel): boolean =>
  !game.user.isGM && (approval === "granted" || project.begun);

/** Whether applying these changes takes the project back from the GM first. */
export const mustWithdraw = (artifact: ArtifactModel, changes: PlanChange[]): boolean =>
  !game.user.isGM && artifact.approval === "asked" && !needsGMToLower(artifact) && changes.some(lowersRating);

/** The changes of a way that this user cannot make now: a search, a raise that is beyond their means, or the GM's. */
export const changesLeft = (artifact: ArtifactModel, changes: PlanChange[]): PlanChange[] =>
  changes.filter(
    (change) =>
      change.kind === "seek" ||
      (change.kind === "skill" && !canPay(artifact, changes)) ||
      (lowersRating(change) && needsGMToLower(artifact)),
  );

function assistantUpdate(artifact: ArtifactModel, uuid: string, name: string): Update {
  const actor = findActor(uuid);
  const band = bandOf(artifact.maker);
  if (!isCharacter(actor) || !band || !isInBand(band, uuid)) refuse("helperGone", { name });
  refuseIf(whyCannotEnlist(actor, artifact));
  const key = rowKeyOf(actor);
  const row = { uuid, name: publicName(actor), tier: tierOf(actor) ?? "mortal" };
  return key in artifact.namedAssistants ? {} : { [`system.namedAssistants.${key}`]: row };
}

function componentUpdate(artifact: ArtifactModel, uuid: string, name: string): Update {
  const item = modelOf(findDocument(uuid), ComponentModel)?.parent;
  if (!item) refuseIf(whyUsed(uuid));
  if (!item || !isWithinReach(artifact, item.actor)) refuse("componentGone", { name });
  refuseIf(whySpokenFor(item, artifact));
  return { [`system.setAside.${rowKeyOf(item)}`]: { uuid, name: item.name } };
}

/** Increased Cost is the one drawback that needs no words and has no limit. */
function drawbackUpdate({ features }: ArtifactModel, points: number): Update {
  const [key, row] = Object.entries(features).find(([, { kind, flaw }]) => kind === "increasedCost" && !flaw) ?? [];
  if (row) return { [`system.features.${key}.points`]: row.points + points };
  const name = t("Craft.Kind.increasedCost");
  const added = wholeFeature({ kind: "increasedCost", name, points, order: nextOrder(features) });
  return { [`system.features.${foundry.utils.randomID()}`]: added };
}

/** What a change writes to the project. It refuses one that no longer fits, or that a macro got wrong. */
function updateFor(artifact: ArtifactModel, change: PlanChange): Update {
  const requireStill = (from: number, now: number): void =>
    from === now ? undefined : refuse("planOutdated", { name: artifact.parent.name });
  requireOneOf("kind", change?.kind, CHANGE_KINDS);
  switch (change.kind) {
    case "power":
      requireIntegers({ to: change.to }, 1, MAX_POWER);
      requireStill(change.from, artifact.power);
      return { "system.power": change.to };
    case "drawbacks":
      requireStill(change.from, drawbackPoints(artifact));
      requireCounts({ to: change.to }, change.from + 1);
      return drawbackUpdate(artifact, change.to - change.from);
    case "workshop":
      return { "system.workshop": requireOneOf("workshop", change.to, WORKSHOPS) };
    case "assistant":
      return assistantUpdate(artifact, String(change.uuid), change.name);
    case "component":
      return componentUpdate(artifact, String(change.uuid), change.name);
    case "skill": {
      const skill = requireOneOf("skill", change.skill, STAGES);
      requireStill(change.from, traitOf(artifact.maker ?? refuse("noCrafter"), skill).base);
      requireIntegers({ to: change.to }, change.from + 1, LEGENDARY);
      return {};
    }
    case "seek":
      return {};
  }
}

async function buyLevels(maker: Actor, { skill, from, to }: PlanChange & { kind: "skill" }): Promise<void> {
  for (let level = from; level < to; level++) {
    const trait = findTrait(maker, skill)?.id;
    await recordExperience(
      maker,
      trait ? { entry: "raise", trait } : { entry: "skill", item: t(`Craft.Skill.${skill}`) },
    );
  }
}

/** Checks every change before it makes any, and gives those that are left to do. */
export async function applyPlan(project: ArtifactModel, changes: PlanChange[]): Promise<PlanChange[]> {
  requireOwner(project.parent);
  const artifact = artifactAt(project.parent.uuid);
  refuseIf(whyEnded(artifact));
  if (!Array.isArray(changes)) throw new RuleError("notAList", { field: "changes" });
  const updates = changes.map((change) => updateFor(artifact, change));
  const left = changesLeft(artifact, changes);
  const update: Update = Object.assign({}, ...updates.filter((_, index) => !left.includes(changes[index]!)));
  const joining = Object.keys(update).filter((path) => path.startsWith("system.namedAssistants."));
  refuseIf(whyTooMany(artifact.headCount + joining.length));
  const { maker } = artifact;
  if (mustWithdraw(artifact, changes)) await turnBack(artifact, "withdrawn");
  await edit(artifactAt(project.parent.uuid), update);
  for (const change of changes)
    if (maker && change.kind === "skill" && !left.includes(change)) await buyLevels(maker, change);
  return left;
}
