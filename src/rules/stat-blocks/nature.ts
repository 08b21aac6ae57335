// The phrases for an NPC's scale, nerve and the like.
import { TIERS } from "../crafting/workshop";
import { STANDING_DEFENSES } from "../exchange/fighter";
import { MAX_ACTIONS, MAX_COUNT, MAX_EXTRA_SCRATCHES, MAX_TROOP, MAX_WOUNDS_PER_BOX } from "../limits";
import type { Nature } from "./block";
import { COUNT, countOf, flagPhrase, phrase, type Phrase } from "./phrases";

const LARGEST_TOKEN = 50;

const oneOf = (choices: readonly string[], text: string): string =>
  choices.find((one) => one.toLowerCase() === text.toLowerCase())!;

const BREAK_WORDS = {
  never: "never",
  hurt: "hurt|wounded|injured",
  half: "half|50%",
  leader: "leader(?:less)?|chief",
};

const breaksWhen = ([breaks, words]: [string, string]): Phrase<Nature> =>
  phrase(String.raw`(?:breaks?|flees|morale|nerve) (?:(?!not ).* )?(?:${words})(?: .*)?`, () => ({ breaks }));

export const SCALE_PHRASES: Phrase<Nature>[] = [
  phrase(
    `(?:scale|(?:extra )?scratch(?:es)?) (?!-)${COUNT}|${COUNT} (?:extra )?scratch(?:es)?(?: box(?:es)?)?`,
    (count, context) => ({ extraScratches: countOf(count, 0, MAX_EXTRA_SCRATCHES, context) }),
    ({ extraScratches: count }) => count && `${count} extra ${count === 1 ? "Scratch" : "Scratches"}`,
  ),
  phrase(
    `${COUNT} wounds?(?: a | per | to a |/)box|wounds (?:a|per) box ${COUNT}`,
    (count, context) => ({ woundsPerBox: countOf(count, 1, MAX_WOUNDS_PER_BOX, context) }),
    ({ woundsPerBox }) => woundsPerBox > 1 && `${woundsPerBox} wounds a box`,
  ),
  phrase(
    `token size ${COUNT}`,
    (size, context) => ({ tokenSize: countOf(String(2 * Number(size)), 1, 2 * LARGEST_TOKEN, context) / 2 }),
    ({ tokenSize }) => tokenSize !== 1 && `token size ${tokenSize}`,
  ),
];

export const BATTLE_PHRASES: Phrase<Nature>[] = [
  flagPhrase("minion", "minion", "minions|a minion|mook"),
  flagPhrase("mortal", "mortal"),
  flagPhrase("leader", "leader", "leads its side"),
  phrase(
    `troop (?:of |size |x ?)?${COUNT}|${COUNT} strong`,
    (count, context) => ({ troop: countOf(count, 1, MAX_TROOP, context) }),
    ({ troop }) => troop > 1 && `troop of ${troop}`,
  ),
  phrase(
    `actions? ${COUNT}|${COUNT} actions?(?: (?:a|per|each) round)?|acts ${COUNT}`,
    (count, context) => ({ actions: countOf(count, 1, MAX_ACTIONS, context) }),
    ({ actions }) => actions > 1 && `${actions} actions`,
  ),
  phrase(
    "never (?:breaks|flees)",
    () => ({ breaks: "never" }),
    ({ breaks }) => ({ hurt: "breaks if Hurt", half: "breaks at half", leader: "breaks if leaderless" })[breaks] ?? "",
  ),
  ...Object.entries(BREAK_WORDS).map(breaksWhen),
  flagPhrase("unparryable", "cannot be parried", "can['’]t be parried|unparryable"),
  flagPhrase("unclashable", "cannot be clashed with", "can['’]t be clashed with|unclashable"),
  phrase(
    `standing defen[sc]e (${STANDING_DEFENSES.join("|")})`,
    (word) => ({ standingDefense: oneOf(STANDING_DEFENSES, word) }),
    ({ standingDefense }) => standingDefense !== "default" && `standing defense ${standingDefense}`,
  ),
  phrase(
    `assists as (${TIERS.join("|")})`,
    (word) => ({ assistantTier: oneOf(TIERS, word) }),
    ({ assistantTier }) => assistantTier !== "default" && `assists as ${assistantTier}`,
  ),
  phrase(
    `mote limit ${COUNT}`,
    (count, context) => ({ moteLimit: countOf(count, 0, MAX_COUNT, context) }),
    ({ moteLimit }) => moteLimit !== null && `mote limit ${moteLimit}`,
  ),
];

export const NATURE_PHRASES = [...SCALE_PHRASES, ...BATTLE_PHRASES];
