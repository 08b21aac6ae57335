// What the chronicle's window shows this user.
import { ownViewOf } from "../../data/actor/appearance";
import { storedAnnals } from "../../data/chronicle/annals";
import { findDesign } from "../../data/item/find-designs";
import { t } from "../../host/i18n";
import { findActor } from "../../host/system";
import type { Chapter, ChronicleEntry, EntryKind } from "../../rules/chronicle/entries";
import { ofKind } from "../../rules/chronicle/facts";
import { mayChange } from "../../services/chronicle/own-words";
import {
  chaptersFor,
  paragraphsIn,
  readEvening,
  titleOf,
  type KeyedRemark,
  type ReadEntry,
  type ChronicleReader,
} from "../../services/chronicle/reading";
import { flawWords } from "../../services/chronicle/work-facts";
import { hiddenFlaws } from "../../services/crafting/secrets";

/** Stands for an evening that has not begun, so that people can write of one in which nothing was rolled. */
export const TONIGHT = "tonight";

const ENTRY_ICONS: Record<EntryKind, string> = {
  battle: "fa-shield-halved",
  skirmish: "fa-hand-fist",
  story: "fa-book-open",
  death: "fa-crow",
  award: "fa-award",
  spoils: "fa-coins",
  downtime: "fa-fire",
  artifact: "fa-hammer",
};

type RemarkView = KeyedRemark & { paragraphs: string[]; canChange: boolean };

interface ChronicleEntryView extends Omit<ReadEntry, "remarks"> {
  icon: string;
  paragraphs: string[];
  remarks: RemarkView[];
  /** For the GM alone. */
  secret: string;
}

export interface ChronicleView {
  isGM: boolean;
  /** The name of the one whose entries are shown, or "". */
  only: string;
  evenings: { id: string; title: string }[];
  id: string;
  title: string;
  played: string;
  /** The ids of its neighbours, where it has them. */
  earlier?: string;
  later?: string;
  isBegun: boolean;
  canEnd: boolean;
  entries: ChronicleEntryView[];
  remarks: RemarkView[];
}

const remarkViews = (remarks: KeyedRemark[]): RemarkView[] =>
  remarks.map((remark) => ({ ...remark, paragraphs: paragraphsIn(remark.text), canChange: mayChange(remark) }));

function hiddenFlawWords(entry: ChronicleEntry | undefined): string {
  const work = ofKind(entry?.facts ?? [], "work")[0];
  const design = game.user.isGM && work ? findDesign(work.artifact.id) : null;
  const flaws = Object.values(design ? hiddenFlaws(design) : {});
  return flaws.map((flaw) => t("Chronicle.secretFlaw", { flaw: flawWords(flaw) })).join(" ");
}

function eveningView(
  chapter: Chapter,
  reader: ChronicleReader,
): Pick<ChronicleView, "title" | "played" | "entries" | "remarks"> {
  const { title, played, entries, remarks } = readEvening(chapter, reader);
  const entryView = (entry: ReadEntry): ChronicleEntryView => ({
    ...entry,
    icon: ENTRY_ICONS[entry.kind],
    paragraphs: paragraphsIn(entry.text),
    remarks: remarkViews(entry.remarks),
    secret: hiddenFlawWords(chapter.entries.find(({ id }) => id === entry.id)),
  });
  return { title, played, entries: entries.map(entryView), remarks: remarkViews(remarks) };
}

/** `wanted` is the id of an evening. Any other gives the latest that has something in it. */
export function chronicleView(wanted: string, uuid: string): ChronicleView {
  const { isGM } = game.user;
  const actor = findActor(uuid);
  const reader = { knowsSecrets: isGM, showsStruck: isGM, actor: actor ? uuid : undefined };
  const chapters = chaptersFor(reader);
  const tonight = storedAnnals().eveningAt(Date.now());
  const evenings = chapters.map((chapter) => ({ id: chapter.evening.id, title: titleOf(chapter) }));
  const latest = evenings.at(-1)?.id;
  if (!latest || (!actor && latest !== tonight)) evenings.push({ id: TONIGHT, title: t("Chronicle.tonight") });
  const id = evenings.some((one) => one.id === wanted) ? wanted : (latest ?? TONIGHT);
  const place = evenings.findIndex((one) => one.id === id);
  const chapter = chapters[place];
  return {
    isGM,
    only: actor ? ownViewOf(actor).name : "",
    evenings,
    id,
    earlier: evenings[place - 1]?.id,
    later: evenings[place + 1]?.id,
    isBegun: !!chapter,
    canEnd: isGM && id === tonight,
    ...(chapter
      ? eveningView(chapter, reader)
      : { title: t("Chronicle.tonight"), played: "", entries: [], remarks: [] }),
  };
}
