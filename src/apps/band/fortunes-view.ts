// A band's fortunes, evening by evening, and its fallen.
import type { Band } from "../../data/actor/band";
import { storedAnnals } from "../../data/chronicle/annals";
import { listWords, t } from "../../host/i18n";
import { fortunesOf, type Fortune } from "../../rules/chronicle/deeds";
import { keysOf } from "../../rules/numbers";
import { storedChapters } from "../../services/chronicle/reading";
import { hoardWorthOf } from "../../services/chronicle/scribe";
import { fallenView, type FallenView } from "./death-card";

const SERIES = ["felled", "experience", "hoard"] as const;

const MARKS = { won: "fa-shield-halved", lost: "fa-person-running", forged: "fa-hammer", death: "fa-crow" };
type MarkKind = keyof typeof MARKS;

/** Places are percentages of the plot's width and height. */
interface Plot {
  title: string;
  last: number;
  description: string;
  points: { x: number; y: number }[];
}

interface MarkRow {
  kind: MarkKind;
  icon: string;
  title: string;
  total: number;
  marks: { x: number; words: string }[];
}

export interface FortunesView {
  evenings: number;
  plots: Plot[];
  rows: MarkRow[];
  fallen: FallenView[];
}

/** The left edge is before the first evening. */
const percentAcross = ({ number }: Fortune, all: Fortune[]): number => (100 * number) / all.length;

function plotOf(series: (typeof SERIES)[number], fortunes: Fortune[]): Plot[] {
  const known = fortunes.filter((fortune) => fortune[series] !== null);
  const values = known.map((fortune) => fortune[series]!);
  const [most, first = 0, last = 0] = [Math.max(...values), values[0], values.at(-1)];
  if (!(most > 0)) return [];
  const title = t(`Chronicle.Fortunes.${series}`);
  const points = known.map((fortune) => ({
    x: percentAcross(fortune, fortunes),
    y: 100 - (100 * fortune[series]!) / most,
  }));
  const start = series === "hoard" ? { x: known[0]!.number > 1 ? points[0]!.x : 0, y: points[0]!.y } : { x: 0, y: 100 };
  return [
    { title, last, description: t("Chronicle.Fortunes.plot", { title, first, last }), points: [start, ...points] },
  ];
}

/** What each of an evening's marks of this kind is of. */
function markWords(fortune: Fortune, kind: MarkKind): string[] {
  if (kind === "won" || kind === "lost") return Array<string>(fortune[kind]).fill(t(`Chronicle.Fortunes.Mark.${kind}`));
  return (kind === "death" ? fortune.deaths : fortune.forged).map(({ name }) => name);
}

function markRowOf(kind: MarkKind, fortunes: Fortune[]): MarkRow {
  const marks = fortunes.flatMap((fortune) => {
    const words = t("Chronicle.Fortunes.mark", { number: fortune.number, what: listWords(markWords(fortune, kind)) });
    return markWords(fortune, kind).length ? { x: percentAcross(fortune, fortunes), words } : [];
  });
  const total = fortunes.flatMap((fortune) => markWords(fortune, kind)).length;
  return { kind, icon: MARKS[kind], title: t(`Chronicle.Fortunes.${kind}`), total, marks };
}

export function fortunesView(band: Band): FortunesView {
  const uuid = band.uuid ?? "";
  const deaths = storedAnnals()
    .all("death")
    .filter((death) => death.band?.id === uuid);
  const people = [...band.system.members, ...band.system.retainers, ...deaths.map(({ who }) => who.uuid)];
  const fortunes = band.pack ? [] : fortunesOf(storedChapters(), { uuid, people, hoard: hoardWorthOf(band) });
  return {
    evenings: fortunes.length,
    plots: SERIES.flatMap((series) => plotOf(series, fortunes)),
    rows: keysOf(MARKS)
      .map((kind) => markRowOf(kind, fortunes))
      .filter(({ total }) => total),
    fallen: deaths.map(fallenView),
  };
}
