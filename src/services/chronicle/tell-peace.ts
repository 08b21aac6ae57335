// The sentences of what happens between fights: awards, spoils, downtime and the making of artifacts.
import { setting } from "../../data/settings";
import type { ChronicleEntry } from "../../rules/chronicle/entries";
import { ofKind, type Goods, type Known, type Wintering } from "../../rules/chronicle/facts";
import { sum } from "../../rules/numbers";
import type { Telling } from "./tell-fights";
import { andList, goodsName, spanWords, spelt, withinSentence, type Saying, type Voice } from "./voice";

/** A longer list of goods ends with a count of the rest. */
const MOST_GOODS = 6;

export function tellAward(voice: Voice, { facts }: ChronicleEntry): Telling {
  const all = ofKind(facts, "award");
  const shares = all.some(({ experience }) => experience) ? all.filter(({ experience }) => experience) : all;
  const { experience: count, note } = shares[0]!;
  const who =
    shares[0]!.isForAll && shares.length > 2
      ? voice.say("wholeBand")
      : voice.names(...shares.map((share) => share.who));
  return {
    title: note || voice.title("award"),
    sentences: [voice.say(count ? "awarded" : "heartened", { who, count })],
  };
}

function goodsWords(goods: Goods[]): string {
  const words = [...Map.groupBy(goods, ({ name }) => name)].map(([name, lots]) =>
    goodsName(name, sum(lots.map(({ count }) => count))),
  );
  const isLong = words.length > MOST_GOODS + 1;
  return andList(
    isLong ? [...words.slice(0, MOST_GOODS), spelt("Chronicle.Count.more", words.length - MOST_GOODS)] : words,
  );
}

export function tellSpoils(voice: Voice, { facts }: ChronicleEntry): Telling {
  const spoils = ofKind(facts, "spoils");
  const lots = [...Map.groupBy(spoils, ({ to, from }) => `${to.uuid} ${from?.uuid}`).values()];
  const sentences = lots.map((lot) => {
    const { to, from, isToHoard } = lot[0]!;
    const words = {
      goods: goodsWords(lot.flatMap(({ goods }) => goods)),
      to: voice.names(to),
      who: voice.names(from ?? to),
    };
    return voice.say(from ? (isToHoard ? "legacy" : "legacyTo") : isToHoard ? "spoilsToHoard" : "spoilsTo", words);
  });
  const { from } = spoils[0]!;
  return { title: from ? voice.title("legacy", { who: voice.names(from) }) : voice.title("spoils"), sentences };
}

function winteringSaying({ activity, subject, hasHealed, hasFound }: Wintering, find?: string): Saying {
  if (activity === "craft") return "crafted";
  if (activity === "assist") return "assisted";
  if (activity === "seek") return find ? "found" : hasFound ? "foundSomething" : "foundNothing";
  if (activity === "train" && subject) return "trained";
  if (activity === "rest" || activity === "idle") return hasHealed && activity === "rest" ? "mended" : "rested";
  return subject ? "busyWith" : "busy";
}

const withFullStop = (text: string): string => (/[.!?…]$/.test(text) ? text : `${text}.`);

export function tellDowntime(voice: Voice, { facts }: ChronicleEntry): Telling {
  const { weeks, lines } = ofKind(facts, "downtime")[0]!;
  const doings = lines.map((line) => {
    const find = ofKind(facts, "find").find(({ who }) => who === line.who.uuid)?.name;
    const saying = winteringSaying(line, find);
    const hasSubject = ["crafted", "assisted", "trained", "busyWith"].includes(saying);
    return { who: line.who, saying, subject: find ?? (hasSubject ? (line.subject ?? "") : "") };
  });
  const groups = Map.groupBy(doings, ({ saying, subject }) => `${saying} ${subject}`);
  const sentences = [...groups.values()].flatMap((alike) => {
    const { saying, subject } = alike[0]!;
    // Assistants are named with the crafter whom they helped.
    if (saying === "assisted" && groups.has(`crafted ${subject}`)) return [];
    const helpers = (saying === "crafted" && groups.get(`assisted ${subject}`)) || [];
    const who =
      alike.length > 2 && groups.size === 1 ? voice.say("wholeBand") : voice.names(...alike.map((one) => one.who));
    const helping = voice.names(...helpers.map((one) => one.who));
    return voice.say(helping ? "craftedHelped" : saying, {
      who,
      helpers: helping,
      item: withinSentence(subject),
      note: withFullStop(subject),
    });
  });
  return { title: voice.title("downtime", { time: spanWords(weeks * setting("weekDays")) }), sentences };
}

function workSentences(voice: Voice, work: Known<"work">, item: string): string[] {
  const { stage, route, maker, helpers, days, flaw = "" } = work;
  const who = maker ? voice.names(maker) : voice.say("somebody");
  const saying = stage === "begun" ? route : stage === "flawed" && !flaw ? "flawedSomehow" : stage;
  return [
    voice.say(saying, { who, item, time: spanWords(days), flaw: withFullStop(flaw) }),
    ...(stage === "finished" && helpers.length ? [voice.say("helped", { helpers: andList(helpers) })] : []),
  ];
}

function passingSentence(voice: Voice, { from, to, isToHoard, copy }: Known<"passing">, item: string): string {
  const saying = copy !== undefined ? "takenApart" : isToHoard ? "hoarded" : from ? "given" : "received";
  const [who = "", receiver = ""] = [from, to].map((one) => one && voice.names(one));
  return voice.say(saying, { item, who, to: receiver, copy: withinSentence(copy ?? "") });
}

/** The artifact is named once, and is "it" after that. */
export function tellArtifact(voice: Voice, { facts }: ChronicleEntry): Telling {
  const own = facts.filter((fact) => fact.kind === "work" || fact.kind === "flaw" || fact.kind === "passing");
  const { name } = own.at(-1)!.artifact;
  const sentences = own.flatMap((fact, place) => {
    const item = place ? voice.say("it") : withinSentence(name);
    if (fact.kind === "work") return workSentences(voice, fact, item);
    return fact.kind === "flaw"
      ? voice.say("flaw", { item, flaw: withFullStop(fact.flaw) })
      : passingSentence(voice, fact, item);
  });
  return { title: name, sentences };
}
