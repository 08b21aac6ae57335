// The sentences of a battle, a skirmish, a story and a death.
import { deedsOf } from "../../rules/chronicle/deeds";
import type { ChronicleEntry } from "../../rules/chronicle/entries";
import { distinctPeople, ofKind, type Known, type Person, type Warrior } from "../../rules/chronicle/facts";
import { beatsIn, chiefFoe, tallyOf, battleResultOf, sidesIn, type FightBeat } from "../../rules/chronicle/fight";
import { andList, numberWord, ordinalWord, spelt, withinSentence, type Saying, type Voice } from "./voice";

/** An entry's title, and its sentences without their capitals. */
export interface Telling {
  title: string;
  sentences: string[];
}

/** A story that is won by this degree is a rout. */
const ROUT = 3;

function blowSaying(kind: "felling" | "wounding", blows: Known<"blow">[]): Saying {
  const { on, by, cause, kills, weapon } = blows[0]!;
  if (kind === "wounding") return by ? "wounded" : cause ? "hurtOf" : "hurt";
  if (!by && blows.every((blow) => blow.kills)) return cause ? "diedOf" : "died";
  if (!by) return cause ? "fellOf" : "fell";
  if (on.isOurs) return kills ? "mortalBlow" : "struckDown";
  if (weapon && blows.every((blow) => blow.weapon === weapon)) return "felledWith";
  return blows.length > 1 ? "felledMany" : kills ? "slew" : "felled";
}

/** "Of the Wolves, Niamh felled two, and Bran and Conn one each." */
function tallySentence(voice: Voice, blows: Known<"blow">[]): string {
  const clauses = tallyOf(blows).map(({ people, count }, place) => {
    const share = people.length > 1 ? voice.say("each", { count: numberWord(count) }) : numberWord(count);
    return voice.say(place ? "share" : "firstShare", { by: voice.names(...people), share });
  });
  const last = clauses.pop()!;
  const shares = clauses.length ? voice.say("andLast", { first: clauses.join(", "), last }) : last;
  return voice.say("tally", { foes: voice.kind(blows[0]!.on), shares });
}

function blowSentence(voice: Voice, kind: "felling" | "wounding", blows: Known<"blow">[]): string {
  const victims = blows.map(({ on }) => on);
  const isShared = tallyOf(blows).flatMap(({ people }) => people).length > 1;
  const areSeveral = !!victims[0]!.troop || distinctPeople(victims).length > 1;
  if (isShared && areSeveral && !victims[0]!.isOurs) return tallySentence(voice, blows);
  const { cause = "", weapon = "" } = blows[0]!;
  const by = voice.names(...distinctPeople(blows.flatMap((blow) => blow.by ?? [])));
  const on = voice.victims(...(victims[0]!.troop ? victims : distinctPeople(victims)));
  return voice.say(blowSaying(kind, blows), { by, on, who: on, cause, weapon: withinSentence(weapon) });
}

/** A band of more than two is named once, and is "the band" after that. */
const ourName = (voice: Voice, ours: Person[]): string =>
  ours.filter(({ isOurs }) => isOurs).length > 2 ? voice.say("band") : voice.names(...ours);

function beatSentence(voice: Voice, beat: FightBeat): string[] {
  if ("blows" in beat) return [blowSentence(voice, beat.kind, beat.blows)];
  if ("people" in beat) {
    const seen = beat.people.filter(voice.knows);
    return seen.length ? [voice.say(beat.kind, { who: voice.names(...seen) })] : [];
  }
  if ("calls" in beat) {
    const [{ who, passion, use }, count] = [beat.calls[0]!, beat.calls.length];
    return [voice.say(count > 2 ? "calledAgain" : count > 1 ? "calledTwice" : use, { who: voice.names(who), passion })];
  }
  const { groups, winner, settles } = beat.story;
  if (!settles) return [storySentence(voice, beat.story)];
  const side = Number(!groups[0]?.some(({ isOurs }) => isOurs) && !!groups[1]?.some(({ isOurs }) => isOurs));
  const words = { ours: ourName(voice, groups[side] ?? []), foes: voice.names(...(groups[1 - side] ?? [])) };
  return [voice.say(winner === null ? "settledDrawn" : winner === side ? "settledWon" : "settledLost", words)];
}

/** The fall of one of ours, or of a foe with a name, is dated by its round, if that round was fought. */
function beatSentences(voice: Voice, facts: Known[]): string[] {
  const fought = Math.max(0, ...ofKind(facts, "battle").map(({ round = 0 }) => round));
  let latest = 1;
  return beatsIn(facts).flatMap((beat) => {
    const [blow, other] = beat.kind === "felling" ? beat.blows : [];
    const { round = 0 } = blow ?? {};
    const ordinal = !other && round > latest && round <= fought && ordinalWord(round);
    if (ordinal) latest = round;
    return beatSentence(voice, beat).map((sentence) =>
      ordinal ? voice.say("inRound", { ordinal, sentence }) : sentence,
    );
  });
}

function endingSaying(facts: Known[], rounds: number): Saying {
  const result = battleResultOf(facts)!;
  const ours = ofKind(facts, "blow").filter(({ on }) => on.isOurs);
  if (!rounds && result === "drawn") return ofKind(facts, "blow").length ? "brokeOff" : "parted";
  if (!rounds) return result === "won" ? "heldField" : "lostField";
  if (result !== "won") return result;
  if (ours.some(({ kills }) => kills) || ours.filter(({ fells }) => fells).length > 1) return "wonDearly";
  return ours.length || !ofKind(facts, "blow").length ? "won" : "wonClean";
}

const placeIn = (facts: Known[]): string =>
  withinSentence(ofKind(facts, "battle").find(({ place }) => place)?.place ?? "");

export const isBeingFought = ({ kind, facts }: ChronicleEntry): boolean =>
  kind === "battle" && !battleResultOf(facts) && game.combats.has(ofKind(facts, "battle")[0]?.battle ?? "");

export function tellBattle(voice: Voice, entry: ChronicleEntry): Telling {
  const { facts } = entry;
  const sides = sidesIn(facts);
  const seen = (warriors: Warrior[]): Person[] => warriors.map(({ who }) => who).filter(voice.knows);
  const [ours, theirs, rounds] = [seen(sides.ours), seen(sides.theirs), ofKind(facts, "battle")];
  const ambush = rounds.find((round) => round.ambush !== undefined)?.ambush;
  const [place, foes] = [placeIn(facts), voice.names(...theirs)];
  const opening = ambush === undefined ? "met" : ambush === sides.side ? "layInWait" : "ambushed";
  const dead = ofKind(facts, "blow").flatMap(({ kills, on }) => (kills ? on.uuid : []));
  const living = ours.filter(({ uuid }) => !dead.includes(uuid));
  const count = rounds.at(-1)?.round ?? 0;
  const ending = battleResultOf(facts) ? endingSaying(facts, count) : isBeingFought(entry) ? "goesOn" : null;
  // Only the first battle at a place is named after it.
  const firstThere = voice.annals.all("battle").find((round) => round.place && withinSentence(round.place) === place);
  const isFirstThere = firstThere?.battle === rounds[0]!.battle;
  const title =
    place && (isFirstThere || !foes)
      ? ambush === undefined
        ? "battleAt"
        : "ambushAt"
      : foes
        ? "battleWith"
        : "battle";
  return {
    title: voice.title(title, { place, foes: theirs.length ? voice.kind(chiefFoe(theirs)) : "" }),
    sentences: [
      voice.say(foes && ours.length ? opening : "metNobody", { ours: voice.names(...ours) || foes, foes }),
      ...beatSentences(voice, facts),
      ...(ending
        ? [voice.say(ending, { rounds: spelt("Chronicle.Count.rounds", count), ours: ourName(voice, living) })]
        : []),
    ],
  };
}

export function tellSkirmish(voice: Voice, { facts }: ChronicleEntry): Telling {
  const blows = ofKind(facts, "blow");
  const title = blows.some(({ by }) => by) ? "skirmish" : ofKind(facts, "passion").length ? "passion" : "wound";
  return { title: voice.title(title), sentences: beatSentences(voice, facts) };
}

function contestSentences(voice: Voice, places: Person[][]): string[] {
  const [winners = "", ...others] = places.map((place) => voice.names(...place));
  const [losers = "", last = ""] = [others[0], others.at(-1)];
  const isShared = places[0]!.length > 1;
  if (!isShared && others.length === 1) return [voice.say("contestDuel", { winners, losers })];
  return [
    voice.say(isShared ? "contestShared" : "contestWon", { winners }),
    ...(losers ? [voice.say("contestNext", { who: losers })] : []),
    ...(others.length > 1 ? [voice.say("contestLast", { who: last })] : []),
  ];
}

function storySentence(voice: Voice, { groups: [first = [], second = []], winner, degree }: Known<"story">): string {
  if (!second.length) return voice.say(winner === 0 ? "trialPassed" : "trialFailed", { who: voice.names(...first) });
  const [winners, losers] = (winner === 1 ? [second, first] : [first, second]).map((side) => voice.names(...side)) as [
    string,
    string,
  ];
  const saying =
    winner === null ? "storyDrawn" : degree >= ROUT ? "storyRout" : degree > 1 ? "storyWon" : "storyNarrow";
  return voice.say(saying, { winners, losers });
}

export function tellStory(voice: Voice, { facts }: ChronicleEntry): Telling {
  const story = ofKind(facts, "story").at(-1)!;
  return {
    title: story.title || voice.title(story.isContest ? "contest" : "story"),
    sentences: [
      ...(story.isContest ? contestSentences(voice, story.groups) : [storySentence(voice, story)]),
      ...beatSentences(voice, facts),
    ],
  };
}

/** How someone died, in one sentence. */
export function deathSentence(voice: Voice, death: Known<"death">): string {
  const { by, cause: note, battle, story } = voice.annals.find(death.blow, "blow") ?? {};
  const cause = note ?? voice.annals.all("story").findLast((one) => one.story === story)?.title ?? "";
  const place = placeIn(voice.annals.all("battle").filter((round) => round.battle === battle));
  const saying = by ? (place ? "slainAt" : "slainBy") : cause ? "diedOf" : "died";
  return voice.say(saying, { who: voice.names(death.who), by: by ? voice.names(by) : "", place, cause });
}

const passionsWithTies = (voice: Voice, { passions }: Known<"death">): string[] =>
  passions.map(({ name, tie }) => (tie ? voice.say("tie", { name, tie }) : name));

export function tellDeath(voice: Voice, { facts }: ChronicleEntry): Telling {
  const death = ofKind(facts, "death")[0]!;
  const { battles, felled, forged } = deedsOf(voice.annals, death.who.uuid, voice.knows);
  const deeds = andList([
    ...(battles ? [spelt("Chronicle.Count.battles", battles)] : []),
    ...(felled.length ? [spelt("Chronicle.Count.felled", felled.length)] : []),
    ...(forged.length ? [voice.say("forged", { items: andList(forged.map(({ name }) => withinSentence(name))) })] : []),
  ]);
  const words = { who: voice.names(death.who), deeds, passions: andList(passionsWithTies(voice, death)) };
  const life = deeds ? (words.passions ? "livedAndDid" : "hadDone") : words.passions ? "livedFor" : null;
  return {
    title: voice.title("death", words),
    sentences: [deathSentence(voice, death), ...(life ? [voice.say(life, words)] : [])],
  };
}
