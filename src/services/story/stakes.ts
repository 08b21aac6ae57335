// The wounds of a Story Element: what the GM is shown, and the step that deals them.
import type { Figure } from "../../data/actor/appearance";
import { fatePath, isBattle, roundIn } from "../../data/combat/flags";
import { roundMarks } from "../../data/combat/running-combats";
import { storedHistory } from "../../data/history/journal";
import { openedRoll } from "../../data/message/roll";
import type { DealtWound, StoryModel } from "../../data/message/story";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { open, seal } from "../../host/secrets";
import { requireOneOf } from "../../rules/errors";
import { FATES, isOut, type Fighter } from "../../rules/exchange/fighter";
import { fighterEffects } from "../../rules/exchange/landing";
import { harmOf } from "../../rules/exchange/verdict";
import type { Landing } from "../../rules/health/health";
import { woundFor } from "../../rules/health/wounds";
import { effectOn, markOfAnyChange, type Effect } from "../../rules/history/effects";
import { matches } from "../../rules/plain-data";
import type { SideName } from "../../rules/rolls/story";
import { weaponFor } from "../../rules/story/approaches";
import { landStakes, type Stakes, type StoryBlow } from "../../rules/story/stakes";
import { entryIds, outcomeSoFar, storyRecordOf, rollKey } from "../../rules/story/story";
import { endBattle } from "../battle/ending";
import { rosterOf } from "../battle/roster";
import { fighterOf, rulings } from "../exchange/fighters";
import { damageAfterHooks } from "../health/wounds";
import { defineStep, stepWords } from "../history/steps";
import { requireFigure, requireFigures } from "../rolls/rolls";
import {
  actorIn,
  effectOnCard,
  participantId,
  outcomeMarks,
  stepOnCard,
  storyOf,
  storyTitle,
  trustedStory,
} from "./card";

/** How a story that settles a battle leaves it: the beaten flee or yield, both sides break off, or they fight on. */
export const STORY_ENDINGS = [...FATES, "brokenOff", "fightOn"] as const;
export type StoryEnding = (typeof STORY_ENDINGS)[number];

function battleAtStake({ battle }: StoryModel): Combat | undefined {
  const combat = game.combats.get(battle);
  return isBattle(combat) ? combat : undefined;
}

/** The usual one comes first. Beaten foes yield, so that there are spoils, and a beaten war band gets away. */
const ENDINGS_BY_WINNER: Record<SideName | "draw", StoryEnding[]> = {
  first: ["yielded", "fled", "fightOn"],
  second: ["fled", "yielded", "fightOn"],
  draw: ["fightOn", "brokenOff"],
};

/** The endings that the result allows. There are none without a battle. */
export function endingsOf(story: StoryModel): StoryEnding[] {
  if (!battleAtStake(story)) return [];
  return ENDINGS_BY_WINNER[outcomeSoFar(story)?.winner ?? "draw"];
}

function stakesOf(story: StoryModel, key: string): Stakes {
  const fighters = entryIds(story).flatMap((id): [string, Fighter][] => {
    const actor = actorIn(story, id);
    const { uuid, name, img, hidden } = story.entries[id]!;
    // A wound's note names its striker as the card does, so an unseen foe stays unseen.
    return actor ? [[id, { ...fighterOf(actor), appearance: { uuid, name, img, hidden } }]] : [];
  });
  return {
    fighters: Object.fromEntries(fighters),
    traitOf: (id) => openedRoll(story.rolls[rollKey(id, 0)]!).trait,
    hazard: { damage: story.damage, name: storyTitle(story) },
    rulings: rulings(),
    key,
  };
}

/** What a wound of this Final Damage did, by where it landed. */
export const woundEffect = (finalDamage: number, landing: Landing): Pick<DealtWound, "effect" | "fells"> => ({
  effect: harmOf(woundFor({ finalDamage })!, landing).effect,
  fells: landing.fells,
});

export type StoryWound = StoryBlow & DealtWound;

function woundsIn({ blows, victims }: ReturnType<typeof landStakes>): StoryWound[] {
  return blows.map((blow) => ({
    ...blow,
    ...woundEffect(blow.finalDamage, victims[blow.on]!.health.landings[blow.key]!),
  }));
}

/** A story can no longer settle its battle once that has ended, gone on to another round, or been joined. */
export function isOvertaken(story: StoryModel): boolean {
  if (!story.battle || story.isDealt) return false;
  const battle = battleAtStake(story);
  if (!battle || roundIn(battle) !== story.battleRound) return true;
  const listed = Object.values(story.entries).map(({ uuid }) => uuid);
  return rosterOf(battle).some(({ fighter, face }) => !isOut(fighter) && !listed.includes(face.uuid));
}

export const awaitsDealing = (story: StoryModel): boolean =>
  story.stakes && story.isSettled && !story.isDealt && !isOvertaken(story);

/** The wounds that the stakes come to now. They are stored nowhere, so only the GM's own client has them. */
export const woundsAtStake = (story: StoryModel): StoryWound[] =>
  awaitsDealing(story) ? woundsIn(landStakes(story, stakesOf(story, "proposed"))) : [];

/** All that the GM decides on, for telling whether it has changed since they looked. */
const stakesSeen = (story: StoryModel): unknown[] => [
  outcomeSoFar(story)?.winner,
  woundsAtStake(story).map(({ on, finalDamage, effect }) => [on, finalDamage, effect]),
];

/** Those of the beaten side who are still on their feet once the wounds are dealt take this fate. */
function beatenEffects(story: StoryModel, ending: StoryEnding | null, victims: Record<string, Fighter>): Effect[] {
  const [battle, fate] = [battleAtStake(story), FATES.find((one) => one === ending)];
  if (!battle || !fate) return [];
  const beaten = outcomeSoFar(story)?.winner === "first" ? 1 : 0;
  const fallen = Object.values(victims).flatMap((victim) => (isOut(victim) ? victim.appearance.uuid : []));
  return rosterOf(battle)
    .filter(({ side, fighter, face }) => side === beaten && !isOut(fighter) && !fallen.includes(face.uuid))
    .map(({ id }) => effectOn("field", battle.uuid, fatePath(id), fate));
}

/** The name of what a striker struck with, unless they are hidden. */
function seenWeapon(id: string, { fighters, traitOf }: Stakes): string | undefined {
  const striker = fighters[id];
  return striker && !striker.appearance.hidden ? weaponFor(striker, traitOf(id)).name : undefined;
}

interface Dealing {
  seen: unknown[];
  spared: string[];
  ending: StoryEnding | null;
}

const requestDealing = defineStep<{ card: string; sealed: string }>("dealStoryWounds", {
  subject: ({ card }) => `${card} wounds`,
  async decide({ card, sealed }, asker) {
    const story = await trustedStory(card, asker);
    if (story.isDealt) return null;
    if (isOvertaken(story)) refuse("battleMovedOn");
    const { seen, spared, ending } = open<Dealing>(sealed) ?? refuse("choiceUnreadable");
    if (!awaitsDealing(story) || !matches(stakesSeen(story), seen)) refuse("stakesChanged");
    const stakes = stakesOf(story, asker.id);
    const beforeWound = (id: string, damage: number): number => damageAfterHooks(actorIn(story, id)!, damage);
    const landed = landStakes(story, { ...stakes, spared, beforeWound });
    const uuidOf = (id: string): string => story.entries[id]?.uuid ?? "";
    const wounds = woundsIn(landed).map(({ finalDamage, ...wound }) => wound);
    const blows = wounds.map(({ by, on }) => ({ by: uuidOf(by), on: uuidOf(on), weapon: seenWeapon(by, stakes) }));
    const battle = battleAtStake(story);
    const endsBattle = battle && ending !== "fightOn";
    return {
      ...stepOnCard(story, card),
      summary: stepWords("dealStoryWounds", { title: storyTitle(story) }),
      effects: [
        ...Object.entries(landed.victims).flatMap(([id, victim]) =>
          fighterEffects(uuidOf(id), stakes.fighters[id]!, victim),
        ),
        ...beatenEffects(story, ending, landed.victims),
        effectOnCard(card, "wounds", wounds),
        effectOnCard(card, "isDealt", true),
      ],
      reads: [...outcomeMarks(story, card), ...(battle ? roundMarks(entryIds(story).map(uuidOf)) : [])],
      // The end of the battle rests on this step, even if it left nobody to flee or yield.
      writes: endsBattle ? [markOfAnyChange(battle.uuid ?? "")] : [],
      details: { story: { ...storyRecordOf(story, card), settles: endsBattle, blows } },
    };
  },
});

function storyWithStakes(card: ChatMessage): StoryModel {
  requireGM();
  const story = storyOf(card);
  if (!story.stakes) refuse("noStakes");
  if (isOvertaken(story)) refuse("battleMovedOn");
  return story.isSettled ? story : refuse("notSettled");
}

/** GM only. The wounds that dealing would give now. `by` is null against a difficulty. */
export function proposedWounds(card: ChatMessage): { actor: Actor; by: Actor | null; finalDamage: number }[] {
  const story = storyWithStakes(card);
  return woundsAtStake(story).map(({ on, by, finalDamage }) => ({
    actor: actorIn(story, on)!,
    by: actorIn(story, by),
    finalDamage,
  }));
}

/** GM only. Deals the wounds of a Story Element, but none to those in `spare`. If it settles a battle, that then ends. */
export async function dealWounds(
  card: ChatMessage,
  options: { spare?: Figure[]; ending?: StoryEnding } = {},
): Promise<void> {
  const story = storyWithStakes(card);
  const endings = endingsOf(story);
  const { spare = [], ending: given = endings[0] } = requireOptions(options);
  const spared = requireFigures(spare).map((figure) => participantId(story, requireFigure(figure)));
  const ending = endings.length ? requireOneOf("ending", given, endings) : null;
  if (story.isDealt) return;
  const dealing: Dealing = { seen: stakesSeen(story), spared, ending };
  // Every client receives a request, and this one has the wounds that are only proposed.
  const id = await requestDealing({ card: card.id ?? "", sealed: seal(dealing) });
  const battle = battleAtStake(story);
  if (battle && ending !== "fightOn" && storedHistory().find(id)) await endBattle(battle);
}
