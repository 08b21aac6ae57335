// The chronicle as someone reads it: the system's sentences, with the GM's changes and people's own words.
import { isBand } from "../../data/actor/band";
import { storedAnnals } from "../../data/chronicle/annals";
import { storedEdits, storedRemarks, type Remark } from "../../data/chronicle/journal";
import { capitalised, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import type { Annals } from "../../rules/chronicle/annals";
import { chaptersOf, type Chapter, type ChronicleEntry, type EntryKind } from "../../rules/chronicle/entries";
import { ofKind, peopleNamedIn, type Person } from "../../rules/chronicle/facts";
import { inOrder } from "../../rules/log";
import { isBeingFought, tellBattle, tellDeath, tellSkirmish, tellStory, type Telling } from "./tell-fights";
import { tellArtifact, tellAward, tellDowntime, tellSpoils } from "./tell-peace";
import { ordinalWord, Voice } from "./voice";

const TELLERS: Record<EntryKind, (voice: Voice, entry: ChronicleEntry) => Telling> = {
  battle: tellBattle,
  skirmish: tellSkirmish,
  story: tellStory,
  death: tellDeath,
  award: tellAward,
  spoils: tellSpoils,
  downtime: tellDowntime,
  artifact: tellArtifact,
};

export type KeyedRemark = Remark & { key: string };

export interface ReadEntry {
  id: string;
  kind: EntryKind;
  title: string;
  text: string;
  /** By the world's calendar. It is blank where it is the same as that of the entry before. */
  date: string;
  isStruck: boolean;
  isBeingFought: boolean;
  remarks: KeyedRemark[];
  /** For a GM: the masks of those in it whom the players cannot name. */
  masks: string[];
}

export interface ReadEvening {
  id: string;
  title: string;
  /** The day on which it was played, or "" if that is not known. */
  played: string;
  entries: ReadEntry[];
  /** Those that follow no entry that is shown. */
  remarks: KeyedRemark[];
}

export interface ChronicleReader {
  /** Only a GM's client can. */
  knowsSecrets?: boolean;
  showsStruck?: boolean;
  /** The uuid of the one actor whose entries are wanted. */
  actor?: string;
}

const chapterCache = new WeakMap<Annals, { kept: string; chapters: Chapter[] }>();

/** Every evening that has an entry, or someone's own words. */
export function storedChapters(): Chapter[] {
  const annals = storedAnnals();
  const kept = [...new Set(Object.values(storedRemarks()).map(({ evening }) => evening))];
  if (chapterCache.get(annals)?.kept !== `${kept}`)
    chapterCache.set(annals, { kept: `${kept}`, chapters: chaptersOf(annals, kept) });
  return chapterCache.get(annals)!.chapters;
}

/** The system's own words for an entry. */
export function toldEntry(
  entry: ChronicleEntry,
  knowsSecrets = false,
): { title: string; text: string; masks: string[] } {
  const voice = new Voice(storedAnnals(), knowsSecrets, entry.id);
  const { title, sentences } = TELLERS[entry.kind](voice, entry);
  return { title, text: sentences.map(capitalised).join(" "), masks: [...voice.masks] };
}

function concerns({ facts }: ChronicleEntry, { actor, knowsSecrets }: ChronicleReader): boolean {
  if (!actor) return true;
  const { knows } = new Voice(storedAnnals(), knowsSecrets);
  const band = findActor(actor);
  const uuids = isBand(band) ? [actor, ...band.system.members] : [actor];
  const isThem = (one: Person): boolean => uuids.includes(one.uuid) && knows(one);
  return facts.some((fact) => Object(fact).band?.id === actor || peopleNamedIn(fact).some(isThem));
}

export const chaptersFor = (reader: ChronicleReader): Chapter[] =>
  storedChapters().filter(({ entries }) => !reader.actor || entries.some((entry) => concerns(entry, reader)));

export function chronicleEntryAt(id: string): { entry: ChronicleEntry; chapter: Chapter } {
  const all = storedChapters().flatMap((chapter) => chapter.entries.map((entry) => ({ entry, chapter })));
  return all.find(({ entry }) => entry.id === id) ?? refuse("noEntry");
}

export function usualTitleOf({ number }: Pick<Chapter, "number">): string {
  const ordinal = ordinalWord(number);
  return ordinal ? t("Chronicle.evening", { ordinal }) : t("Chronicle.numberedEvening", { number });
}

export const titleOf = (chapter: Chapter): string => storedEdits()[chapter.evening.id]?.title || usualTitleOf(chapter);

export function readEvening(chapter: Chapter, reader: ChronicleReader = {}): ReadEvening {
  const { id: evening, at } = chapter.evening;
  const edits = storedEdits();
  const remarks = inOrder(storedRemarks()).flatMap(([key, remark]) =>
    remark.evening === evening ? { ...remark, key } : [],
  );
  const shown = chapter.entries.filter(
    (entry) => (reader.showsStruck || !edits[entry.id]?.isStruck) && concerns(entry, reader),
  );
  let lastDate = "";
  const entries = shown.map((entry, place): ReadEntry => {
    const { id, kind, facts } = entry;
    const [told, edit] = [toldEntry(entry, reader.knowsSecrets), edits[id]];
    // What came of a downtime is dated with it.
    const isOfLastStep = facts[0]!.tale === shown[place - 1]?.facts[0]!.tale;
    const date = isOfLastStep ? lastDate : (ofKind(facts, "downtime")[0]?.dates ?? facts[0]!.tale.date);
    const isNewDate = date !== lastDate;
    lastDate = date;
    return {
      id,
      kind,
      title: edit?.title || told.title,
      text: edit?.text || told.text,
      date: isNewDate ? date : "",
      isStruck: !!edit?.isStruck,
      isBeingFought: isBeingFought(entry),
      remarks: remarks.filter((remark) => remark.entry === id),
      masks: edit?.text ? [] : told.masks,
    };
  });
  return {
    id: evening,
    title: titleOf(chapter),
    played: at ? new Date(at).toLocaleDateString(game.i18n.lang, { dateStyle: "long" }) : "",
    entries,
    remarks: reader.actor ? [] : remarks.filter(({ entry }) => !shown.some(({ id }) => id === entry)),
  };
}

/** The paragraphs of some typed text. */
export const paragraphsIn = (text: string): string[] => text.split(/\s*\n\s*/).filter(Boolean);
