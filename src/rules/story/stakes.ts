// The stakes of a Story Element: whoever rolled below the other side's result takes a blow of that degree.
import { asMove, draftStrike, type Assault } from "../exchange/draft";
import { headcount, type Fighter, type Rulings } from "../exchange/fighter";
import { consequencesOf, withCardEvents } from "../exchange/landing";
import { outcomeOf } from "../exchange/outcome";
import { bareSide, withToughness, type StrikeData } from "../exchange/strike";
import { MAX_COUNT } from "../limits";
import { termsOf, unthrown, type CardRoll } from "../rolls/rolls";
import type { SideName } from "../rolls/story";
import { weaponFor } from "./approaches";
import { entryIds, outcomeSoFar, resultsOf, rollKey, type Story } from "./story";

/** What the stakes need to know besides the rolls. */
export interface Stakes {
  /** By the id of their entry. Someone who has been deleted is left out. */
  fighters: Record<string, Fighter>;
  /** The name of the trait that someone rolled. */
  traitOf(id: string): string;
  /** Against a difficulty: what the GM adds to the degree, and what a wound's note calls its cause. */
  hazard: { damage: number; name: string };
  rulings: Rulings;
  /** The start of each wound's key in its victim's log. */
  key: string;
  /** The ids of those whose wounds the GM has dropped. */
  spared?: string[];
  /** Lets modules change or cancel a wound. */
  beforeWound?(id: string, finalDamage: number): number;
}

export interface StoryBlow {
  /** The ids of the victim's entry and the striker's. `by` is blank against a difficulty. */
  on: string;
  by: string;
  /** Of the wound in the victim's log. */
  key: string;
  finalDamage: number;
}

const OTHER_SIDE = { first: "second", second: "first" } as const;
const GM = { name: "", isGM: true };

const fixedAt = (level: number): CardRoll => unthrown({ trait: "", level, terms: [] });

/** The blow as a strike whose two results stand opposed. Only its degree counts, so no result is too poor to land. */
function strikeAt(victim: Fighter, by: string, results: [number, number], stakes: Stakes): StrikeData {
  const striker = stakes.fighters[by];
  const weapon = striker ? weaponFor(striker, stakes.traitOf(by)) : victim.bareHands;
  const assault: Assault = { attacker: striker ?? victim, weapon, targets: [victim], choices: {} };
  const drafted = draftStrike(asMove(assault), victim, GM, stakes.rulings);
  const hazard = {
    ...bareSide({ uuid: "", name: stakes.hazard.name, img: "", hidden: false }),
    force: termsOf({ gm: stakes.hazard.damage }),
  };
  return {
    ...drafted,
    against: "trait",
    difficulty: -MAX_COUNT,
    attacker: { ...(striker ? drafted.attacker : hazard), roll: fixedAt(results[0]) },
    target: { ...withToughness(drafted.target, victim), roll: fixedAt(results[1]) },
  };
}

/** The first on the card who rolled this side's result and is still in the world. */
function strikerOf(story: Story, side: SideName, median: number, { fighters }: Stakes): string {
  const isIt = (id: string): boolean => !!fighters[id] && resultsOf(story.rolls[rollKey(id, 0)]).includes(median);
  return entryIds(story, side).find(isIt) ?? "";
}

/**
 * The blows that wound, and each victim as they leave them. All fall at one moment, so no wound weakens a striker.
 * Each member of a troop who rolled low brings one blow on the foremost.
 */
export function landStakes(story: Story, stakes: Stakes): { blows: StoryBlow[]; victims: Record<string, Fighter> } {
  const outcome = outcomeSoFar(story);
  const blows: StoryBlow[] = [];
  const victims: Record<string, Fighter> = {};
  for (const on of outcome ? entryIds(story) : []) {
    const side = OTHER_SIDE[story.entries[on]!.side];
    const median = outcome![side];
    const by = strikerOf(story, side, median, stakes);
    for (const [member, result] of resultsOf(story.rolls[rollKey(on, 0)]).entries()) {
      const victim = victims[on] ?? stakes.fighters[on];
      if (result >= median || !victim || !headcount(victim) || stakes.spared?.includes(on)) continue;
      const strike = strikeAt(victim, by, [median, result], stakes);
      const rolled = outcomeOf(strike).finalDamage;
      const finalDamage = stakes.beforeWound?.(on, rolled) ?? rolled;
      if (!finalDamage) continue;
      const key = `${stakes.key}-${on}-${member}`;
      victims[on] = withCardEvents(victim, consequencesOf({ ...strike, moduleDamage: finalDamage }, key), [], 0);
      blows.push({ on, by, key, finalDamage });
    }
  }
  return { blows, victims };
}
