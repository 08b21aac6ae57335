// What each participant is likely to roll, and the odds that follow from it.
import { findTrait, traitOf, type Trait } from "../../data/actor/traits";
import type { StoryData } from "../../data/message/story";
import { range } from "../../rules/numbers";
import { levelBeforeDice, termsOf, type PlannedRoll, type Term } from "../../rules/rolls/rolls";
import type { SideName } from "../../rules/rolls/story";
import { armsOf, fittingTraits } from "../../rules/story/approaches";
import { boutOdds, certainly, spreadAround, sideOdds, type Spread, type StoryOdds } from "../../rules/story/odds";
import { entryIds, resultsOf, rollKey, type Story } from "../../rules/story/story";
import { fighterOf } from "../exchange/fighters";
import { planRoll } from "../rolls/rolls";
import { actorIn, dueNow } from "./card";

type Call = Pick<StoryData, "trait" | "approach">;

/** The trait that the GM has named, or else the one of those that fit at which this actor would roll highest. */
export function suggestedTrait(actor: Actor, { trait, approach }: Call): Trait {
  if (trait) return traitOf(actor, trait);
  const fitting =
    approach === "fighting"
      ? armsOf(fighterOf(actor)).map(({ skill }) => findTrait(actor, skill.key) ?? traitOf(actor, skill.name))
      : fittingTraits(approach).flatMap((key) => findTrait(actor, key) ?? []);
  const levelOf = ({ id }: Trait): number => levelBeforeDice(planRoll(actor, id));
  return fitting.reduce((best, one) => (levelOf(one) > levelOf(best) ? one : best));
}

/** What the story itself adds to this participant's rolls. */
export const termsIn = ({ entries, edge }: StoryData, id: string): Term[] =>
  termsOf({ edge: entries[id]?.side === "first" && edge });

/** The roll of the suggested trait, before its dice. */
export const likelyRoll = (actor: Actor, call: Call, terms: Term[] = []): PlannedRoll =>
  planRoll(actor, suggestedTrait(actor, call).id, { terms });

/** Each standing member of a troop rolls in a Story Element. In a contest a troop is one contestant. */
export const rollersIn = ({ system: { health } }: Actor, kind: Story["kind"]): number =>
  kind === "story" ? health.troop - health.fallen : 1;

/** What each participant may come to in the bout under way, by id. One who neither has rolled nor will has nothing. */
function spreadsIn(story: StoryData): (id: string) => Spread[] {
  const due = dueNow(story);
  return (id) => {
    const actor = due?.ids.includes(id) && actorIn(story, id);
    if (!actor) return resultsOf(story.rolls[rollKey(id, due?.bout ?? 0)]).map(certainly);
    const spread = spreadAround(levelBeforeDice(likelyRoll(actor, story, termsIn(story, id))));
    return range(1, rollersIn(actor, story.kind)).map(() => spread);
  };
}

/** The odds of a Story Element, if those yet to roll take their suggested traits. Null if a side has nobody to roll. */
export function oddsOfStory(story: StoryData): StoryOdds | null {
  const spreadsOf = spreadsIn(story);
  const spreadsOn = (side: SideName): Spread[] => entryIds(story, side).flatMap(spreadsOf);
  const [first, second] = [spreadsOn("first"), spreadsOn("second")];
  const isPossible = first.length && (second.length || story.difficulty !== null);
  return isPossible ? sideOdds(first, second, story.difficulty) : null;
}

/** Each contestant's chance of winning the bout under way, by id. */
export function oddsOfBout(story: StoryData): Record<string, number> {
  const spreadsOf = spreadsIn(story);
  const contestants = entryIds(story).flatMap((id) => spreadsOf(id).map((spread) => ({ id, spread })));
  const chances = boutOdds(contestants.map(({ spread }) => spread));
  return Object.fromEntries(contestants.map(({ id }, index) => [id, chances[index]!]));
}
