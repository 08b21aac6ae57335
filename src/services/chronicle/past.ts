// A world that was played before it had a chronicle begins one from what its cards and its logs still hold.
import { ChosenModel } from "../../data/actor/chosen";
import { storedAnnals } from "../../data/chronicle/annals";
import { cardStateOf, isKeptByGM } from "../../data/history/card-state";
import { stepOfCard } from "../../data/history/journal";
import type { ArtifactModel } from "../../data/item/artifact";
import { everyArtifact } from "../../data/item/find-designs";
import { BattleEndModel } from "../../data/message/battle-end";
import { CheckModel } from "../../data/message/check";
import { DowntimeCardModel } from "../../data/message/downtime";
import { ExchangeModel } from "../../data/message/exchange";
import { RoundModel } from "../../data/message/round";
import { WorkCardModel } from "../../data/message/work";
import type { Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/stored-requests";
import { findActor, isCharacter } from "../../host/system";
import { eveningAfter } from "../../rules/chronicle/annals";
import { runJoinedBy } from "../../rules/chronicle/entries";
import { deathKey, factsFirstToldIn, type Known, type Tale, type WoundOutcome } from "../../rules/chronicle/facts";
import { woundOutcomes } from "../../rules/chronicle/wounds";
import { foldProject, liveEvents } from "../../rules/crafting/project";
import { FATES } from "../../rules/exchange/fighter";
import { outcomeOf } from "../../rules/exchange/outcome";
import { strikeKey } from "../../rules/exchange/referee";
import { INCAPACITATED, KILLED } from "../../rules/health/wounds";
import { markOf } from "../../rules/history/effects";
import { linePath } from "../character/ledger";
import { bandAmong, endingFact } from "./battle-facts";
import { isPublicCard, noteCard } from "./card-facts";
import { isOurs, Scribe, storeTales } from "./scribe";
import { flawWords, noteWorkRow } from "./work-facts";
import { blowKey, deathOf, hasPassion, roundOn, strikersIn } from "./wound-facts";

/** Something that happened at a time at the table. `step` is the id of its step, if it can still be undone. */
interface PastEvent {
  at: number;
  step?: string;
  date?: string;
  tell(scribe: Scribe): void;
}

const outcomesOn = ({ system: { log, health } }: Actor): Record<string, WoundOutcome> =>
  woundOutcomes({ ...health, events: log });

function noteStrikes(scribe: Scribe, card: ExchangeModel): void {
  const [id, round] = [card.parent.id, roundOn(card.parent._source)];
  const strikes = Object.entries(card.currentStrikes);
  for (const [strikeId, strike] of strikes.filter(([, { wound, landed }]) => wound === "applied" && landed !== null)) {
    const [{ uuid }, key, level] = [outcomeOf(strike).to, strikeKey(id, strikeId), strike.landed!];
    const victim = findActor(uuid);
    const asLanded = { level, fells: level >= INCAPACITATED, kills: level >= KILLED };
    const outcome = isCharacter(victim) && victim.system.log[key] ? outcomesOn(victim)[key] : asLanded;
    if (outcome && (outcome.fells || outcome.kills || isOurs(victim)))
      scribe.add(blowKey(uuid, key), { kind: "blow", ...outcome, ...round, ...strikersIn(scribe, strike, uuid) });
  }
  if (!(card instanceof RoundModel) || !round) return;
  // A round's card did not always list the war band's side.
  const { band } = card.round;
  const fighters = new Map(
    strikes.flatMap(([, { attacker, target }]) => [attacker, target]).map((one) => [one.uuid, one]),
  );
  const joined = [...fighters.values()].map((one) => ({
    who: scribe.person(one),
    side: Number(band.length ? !band.includes(one.uuid) : !isOurs(findActor(one.uuid))),
  }));
  scribe.add(`${id} battle`, { kind: "battle", ...round, joined, band: bandAmong(joined) });
}

function noteEnding(scribe: Scribe, { parent, rounds, fighters }: BattleEndModel, battle: string): void {
  for (const one of fighters) {
    const fate = FATES.find((known) => known === one.fate);
    if (fate) scribe.add(`${parent.id} ${one.uuid}`, { kind: "fate", battle, who: scribe.person(one), fate });
  }
  scribe.add(`${parent.id} battle`, endingFact(scribe, battle, rounds, fighters));
}

function notePassion(scribe: Scribe, { parent, purpose, note, who }: CheckModel): void {
  const actor = findActor(who.uuid);
  if (purpose === "passion" && actor && isOurs(actor) && hasPassion(actor, note))
    scribe.add(parent.id ?? "", { kind: "passion", who: scribe.personOf(actor), passion: note, use: "endure" });
}

function isTakenBack(card: ChatMessage): boolean {
  const { undone, isUndone, round } = Object(card.system);
  return undone === true || isUndone || round?.isUndone || !!cardStateOf(card)?.isUndone;
}

function eventsOnCards(): PastEvent[] {
  const cards = game.messages.filter((card) => isPublicCard({ _id: "", whisper: card.whisper }) && !isTakenBack(card));
  let battle = "";
  return cards.map((card) => {
    const { id, type, system, timestamp } = card;
    // An ending's card did not always name its battle.
    const ended = system instanceof BattleEndModel ? system.battle || battle || `${id}` : "";
    battle = ended ? "" : (roundOn(card._source)?.battle ?? battle);
    const tell = (scribe: Scribe): void => {
      if (system instanceof CheckModel) return notePassion(scribe, system);
      if (!isKeptByGM(card) && type !== "goods" && type !== "artifactNews") return;
      if (system instanceof ExchangeModel) noteStrikes(scribe, system);
      else if (system instanceof BattleEndModel) noteEnding(scribe, system, ended);
      else noteCard(scribe, { _id: id ?? "", type, system });
    };
    return { at: timestamp ?? 0, step: stepOfCard(id)?.id, tell };
  });
}

/** A ledger is private, but a line that several have under one key was an award to the band, which all saw. */
function eventsInLedgers(heroes: Actor[]): PastEvent[] {
  const lines = heroes.flatMap((actor) =>
    Object.entries(actor.system instanceof ChosenModel ? actor.system.experience : {}).map(([key, line]) => ({
      actor,
      key,
      line,
    })),
  );
  const awards = Map.groupBy(
    lines.filter(({ key, line }) => line.amount > 0 && !game.messages.has(key)),
    ({ key }) => key,
  );
  return [...awards].flatMap(([award, shares]) => {
    const { date } = shares[0]!.line;
    const tell = (scribe: Scribe): void => {
      for (const {
        actor,
        line: { amount: experience, note },
      } of shares)
        scribe.add(markOf(actor.uuid ?? "", linePath(award)), {
          kind: "award",
          award,
          who: scribe.personOf(actor),
          experience,
          note,
        });
    };
    return shares.length > 1 ? { at: date?.real ?? 0, date: date?.words, tell } : [];
  });
}

/** A row of a log has no time of its own. It has that of the card that its key names, if that is still there. */
function timeOf(key: string): number {
  const id = key.slice(0, 16);
  return (game.messages.get(id) ?? game.messages.get(cardIdFor(id)))?.timestamp ?? 0;
}

/** The times of the cards that tell of work on this artifact. */
function timesWorkedOn({ parent, formerUuids }: ArtifactModel): number[] {
  const isIt = (uuid = ""): boolean => uuid === parent.uuid || formerUuids.includes(uuid);
  const tellsOfIt = ({ system }: ChatMessage): boolean =>
    system instanceof DowntimeCardModel
      ? !system.isUndone && Object.values(system.lines).some(({ project }) => isIt(project?.uuid))
      : system instanceof WorkCardModel && isIt(system.uuid);
  return game.messages.filter(tellsOfIt).map(({ timestamp }) => timestamp ?? 0);
}

/** The first row of a log is dated by the first card of its work, and the others by the last. */
function eventsOnArtifacts(): PastEvent[] {
  return everyArtifact()
    .filter(({ maker }) => isOurs(maker))
    .flatMap((artifact) => {
      const [project, times] = [foldProject({ log: {} }), timesWorkedOn(artifact)];
      return liveEvents(artifact.log).map(([key, event], place) => ({
        at: times.at(place ? -1 : 0) ?? 0,
        tell: (scribe: Scribe) =>
          noteWorkRow(scribe, artifact, project, [key, event], flawWords(artifact.features[key])),
      }));
    });
}

/** The wounds whose cards have gone, and the dead. `told` has the keys of the facts that the cards gave. */
function eventsInLog(actor: Actor, told: Set<string>, latest: number): PastEvent[] {
  return Object.entries(outcomesOn(actor)).map(([key, outcome]) => ({
    at: timeOf(key) || (outcome.kills ? latest : 0),
    tell(scribe) {
      const mark = blowKey(actor.uuid, key);
      if (!told.has(mark)) scribe.add(mark, { kind: "blow", ...outcome, on: scribe.personOf(actor) });
      if (outcome.kills && actor.type === "chosen") scribe.add(deathKey(actor.uuid), deathOf(scribe, actor, key));
    },
  }));
}

function pastTales(): Tale[] {
  const heroes = game.actors.filter((actor) => isCharacter(actor) && isOurs(actor));
  const told = new Set<string>();
  const dated = [...eventsOnCards(), ...eventsInLedgers(heroes), ...eventsOnArtifacts()];
  const latest = dated.reduce((time, { at }) => Math.max(time, at), 0);
  const events = [...dated, ...heroes.flatMap((actor) => eventsInLog(actor, told, latest))];
  const tales: Tale[] = [];
  const known: Known[] = [];
  for (const [index, { at, step, date = "", tell }] of events.sort((a, b) => a.at - b.at).entries()) {
    const id = foundry.utils.randomID();
    const evening = eveningAfter(tales.at(-1), at) ?? id;
    const scribe = new Scribe({ id: step ?? id, order: index - events.length, evening, at, date });
    tell(scribe);
    for (const key of Object.keys(scribe.facts)) told.add(key);
    if (scribe.isBlank) continue;
    const tale = { ...scribe.tale, joins: runJoinedBy(scribe.tale, known)?.tale };
    known.push(...factsFirstToldIn(tale));
    tales.push(tale);
  }
  return tales;
}

/** The write that begins the chronicle, if nothing has been told yet and there is something to tell. */
export function pastWrites(): Write[] {
  const tales = storedAnnals().tales.length ? [] : pastTales();
  return tales.length ? [() => storeTales(tales, foundry.utils.randomID())] : [];
}
