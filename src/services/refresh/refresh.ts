// Brings a character's Items up to date with their compendiums, as one step of the history.
import { publicName } from "../../data/actor/appearance";
import { FIXED_FIELDS } from "../../data/item/blueprint";
import { carriedBy } from "../../data/item/condition";
import { isSameHtml } from "../../host/html";
import { counted, t } from "../../host/i18n";
import { refuse, refuseIf, requireCharacter, requireOwner } from "../../host/refusal";
import { ABILITY_KINDS } from "../../rules/character/character";
import { fingerprintOf } from "../../rules/crafting/fingerprint";
import { effectOn, type Effect } from "../../rules/history/effects";
import { valueAt, withValue, type Source } from "../../rules/plain-data";
import { revisionsOf, valuesOf, type Revision } from "../../rules/refresh/compare";
import { abilityKindsOf, whyAbilitiesRefused } from "../character/limits";
import { missingSkills } from "../character/weapon-skill";
import { actorAt } from "../health/actor-step";
import { defineStep } from "../history/steps";
import { carriedUpdate } from "../moves/carried-conditions";
import { sourcesOf, type Sources } from "./sources";

export interface ItemRevision extends Revision {
  item: Item;
  source: Item;
  /** Why this user may not apply it, or null. */
  whyNot: string | null;
}

const storedData = (item: Item): Source => ({ ...item._source });

/** A player cannot edit these by hand either. */
function isTheGMs({ type, system }: Item, { field }: Revision): boolean {
  const isFixed = type === "plans" || ("isFixed" in system && !!system.isFixed);
  return field === "countsAs" || (isFixed && FIXED_FIELDS.some((fixed) => fixed === field));
}

/** Why the chronicle's limits refuse these revisions together, or null. */
function whyLimitsRefuse(actor: Actor, revisions: ItemRevision[]): string | null {
  const kinds = actor.items.contents.flatMap((item) => {
    const revised = revisions.find((one) => one.item.id === item.id && one.field === "kind")?.to;
    return abilityKindsOf([item]).map((kind) => ABILITY_KINDS.find((one) => one === revised) ?? kind);
  });
  return whyAbilitiesRefused(actor, kinds);
}

/** All that this user could refresh on this character, and the sources that were looked for. */
export async function compareWithSources(
  actor: Actor,
  user: User,
): Promise<{ sources: Sources; revisions: ItemRevision[] }> {
  const sources = await sourcesOf(actor, user);
  const all = sources.items.flatMap(({ item, source }): ItemRevision[] => {
    if (!(source instanceof Item)) return [];
    return revisionsOf(storedData(item), storedData(source))
      .filter(({ field, from, to }) => field !== "description" || !isSameHtml(String(from), String(to)))
      .map((one) => ({ ...one, item, source, whyNot: !user.isGM && isTheGMs(item, one) ? t("Refresh.theGMs") : null }));
  });
  // Two abilities may be allowed to change kind together, where neither could alone.
  const breaksLimits = !!whyLimitsRefuse(actor, all);
  const revisions = all.map((one) =>
    breaksLimits && one.field === "kind" ? { ...one, whyNot: whyLimitsRefuse(actor, [one]) } : one,
  );
  return { sources, revisions };
}

/** The effects of one Item's revisions. It also carries a copy of each condition that it then names. */
function revisionEffects(item: Item, revisions: ItemRevision[]): Effect[] {
  const values = revisions.flatMap(valuesOf);
  const effects = values.map(({ path, from, to }) => ({ ...effectOn("field", item.uuid, path, to), from }));
  const revised = values.reduce<unknown>((data, { path, to }) => withValue(data, path, to), storedData(item));
  const both = [...carriedBy(revisions[0]?.source), ...carriedBy(item)];
  const update = carriedUpdate({ ...Object(valueAt(revised, "system")), carriedConditions: both });
  const carried = update?.system.carriedConditions ?? both;
  return both.length ? [...effects, effectOn("field", item.uuid, "system.carriedConditions", carried)] : effects;
}

/** A weapon that is now used with another skill brings that skill, as a new weapon does. */
async function skillEffects(actor: Actor, revisions: ItemRevision[]): Promise<Effect[]> {
  const weapons = revisions.flatMap(({ field, source }) => (field === "skill" ? source : []));
  const skills = await missingSkills(actor, weapons);
  return skills.map((skill) => effectOn("made", `${actor.uuid}.Item.${foundry.utils.randomID()}`, "", skill));
}

const placeOfRevision = ({ item, path }: ItemRevision): string => `${item.id} ${path}`;
const termsOfRevision = ({ from, to }: Revision): string => fingerprintOf([from, to]);

/** `shown` has the terms of each chosen revision by its place, so that nothing is written that the asker did not see. */
const requestRefresh = defineStep<{ uuid: string; shown: [string, string][] }>("refreshItems", {
  subject: ({ uuid, shown }) => `${uuid} refresh ${shown.map(([place]) => place)}`,
  authorise: ({ uuid }, user) => requireOwner(requireCharacter(actorAt(uuid)), user),
  async decide({ uuid, shown }, { user }) {
    const [actor, terms] = [actorAt(uuid), new Map(shown)];
    const { revisions } = await compareWithSources(actor, user);
    const chosen = revisions.filter((one) => terms.has(placeOfRevision(one)));
    for (const one of chosen) {
      if (terms.get(placeOfRevision(one)) !== termsOfRevision(one))
        refuse("changedSinceShown", { name: one.item.name });
      refuseIf(one.whyNot);
    }
    refuseIf(whyLimitsRefuse(actor, chosen));
    const byItem = Map.groupBy(chosen, ({ item }) => item);
    return {
      summary: counted("Refresh.step", byItem.size, { name: publicName(actor) }),
      effects: [
        ...[...byItem].flatMap(([item, own]) => revisionEffects(item, own)),
        ...(await skillEffects(actor, chosen)),
      ],
      isOwnersToUndo: true,
    };
  },
  worksWithoutGM: true,
});

export function requireRefreshable(actor: Actor): void {
  requireOwner(requireCharacter(actor));
  if (actor.pack) refuse("buyerInPack");
}

export const applyRevisions = (actor: Actor, revisions: ItemRevision[]): Promise<string> =>
  requestRefresh({
    uuid: actor.uuid ?? "",
    shown: revisions.map((one) => [placeOfRevision(one), termsOfRevision(one)]),
  });

export const isAdvised = ({ mayBeOwn, whyNot }: ItemRevision): boolean => !mayBeOwn && !whyNot;

/** Applies all that the Refresh window would start with ticked. */
export async function refreshItems(actor: Actor): Promise<void> {
  requireRefreshable(actor);
  const advised = (await compareWithSources(actor, game.user)).revisions.filter(isAdvised);
  if (advised.length) await applyRevisions(actor, advised);
}
