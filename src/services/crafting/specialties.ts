// Specialty dice belong to the crafter's skill. Older releases stored those of Crafts on each project, on plans and in
// the crafter's record, and those count until the skill has a number of its own.
import { findTrait } from "../../data/actor/traits";
import { artifactsIn, type ArtifactModel } from "../../data/item/artifact";
import { modelOf } from "../../data/item/model-of";
import { PlansModel } from "../../data/item/plans";
import { SkillModel } from "../../data/item/skill";
import type { Stage } from "../../rules/crafting/design";
import { MAX_SPECIALTY } from "../../rules/crafting/dice";
import { clamp } from "../../rules/numbers";
import { madeBy, type DesignSource } from "./sources";

export const skillOf = (maker: Actor, skill: Stage): SkillModel | null =>
  modelOf(findTrait(maker, skill)?.item, SkillModel);

/** The most that any work of this crafter's has stored. */
function storedWithWork(maker: Actor): number {
  const projects = artifactsIn(maker.items).filter((artifact) => artifact.maker === maker);
  const plans = maker.items.contents.flatMap((item) => modelOf(item, PlansModel) ?? []);
  const work = [...projects, ...plans.filter(({ designer }) => designer === maker.uuid), ...madeBy(maker)];
  return clamp(Math.max(0, ...work.map(({ specialty }) => specialty)), 0, MAX_SPECIALTY);
}

/** The crafter's dice in this skill, whether or not they are ticked on the project. */
export const specialtyOf = (artifact: ArtifactModel, maker: Actor, skill: Stage): number =>
  skillOf(maker, skill)?.specialty ?? (skill === "crafts" ? artifact.specialty || storedWithWork(maker) : 0);

/** The key in a project's `ticks`. */
export const specialtyTick = (skill: Stage): string => `${skill}Specialty`;

export const isSpecialtyTicked = ({ ticks }: ArtifactModel, skill: Stage): boolean =>
  ticks[specialtyTick(skill)] ?? true;

export const specialtyDiceOn = (artifact: ArtifactModel, maker: Actor, skill: Stage): number =>
  isSpecialtyTicked(artifact, skill) ? specialtyOf(artifact, maker, skill) : 0;

/** Moves dice that are stored with older work onto the skill, so that they outlast that work. */
export async function keepSpecialty(maker: Actor | null, source?: DesignSource): Promise<void> {
  const crafts = maker?.isOwner ? skillOf(maker, "crafts") : null;
  if (!maker || crafts?.specialty !== null) return;
  const specialty = Math.max(storedWithWork(maker), source?.crafter === maker.uuid ? source.specialty : 0);
  if (specialty) await crafts.parent.update({ system: { specialty } });
}
