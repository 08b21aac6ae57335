// The card of a stretch of downtime, with a line for each member.
import { shownOnCard } from "../../data/actor/appearance";
import { isBand } from "../../data/actor/band";
import { DowntimeCardModel, healingPart, reportPart, type DowntimeLine } from "../../data/message/downtime";
import { dateRangeWords } from "../../host/calendar";
import { counted, ladderWord, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { isAssisting } from "../../rules/downtime/activities";
import { inOrder } from "../../rules/log";
import { sum } from "../../rules/numbers";
import { componentsOnOffer } from "../../services/crafting/components";
import { componentWords } from "../../services/crafting/quantity-text";
import { inWeeks } from "../../services/crafting/roll-terms";
import { workPart } from "../../services/crafting/work-effects";
import { harmWords } from "../../services/downtime/ailments";
import { hasFound, nameFind } from "../../services/downtime/finds";
import { undoTime } from "../../services/downtime/time";
import { canUndoCard, undoCardAsking } from "../history/undo-dialog";
import { openProject } from "../item/artifact-actions";
import { diceOf, type DieView } from "../rolls/pool-view";
import { rollView, type RollView } from "../rolls/roll-view";
import { registerCard } from "../shared/cards";
import { ask } from "../shared/form-dialog";
import { healingWords } from "./plan-preview";

type WorkOnLine = NonNullable<DowntimeLine["work"]>;

interface WorkView extends Pick<WorkOnLine, "progress" | "goal" | "ending" | "lacks"> {
  summary: string;
  rolls: { dice: DieView[]; gain: number }[];
  showsProgress: boolean;
  /** The design's progress, the components used and the days kept. */
  notes: string[];
}

interface LineView {
  key: string;
  name: string;
  img: string;
  doing: string;
  note: string;
  /** The project that the line's button opens. */
  project: DowntimeLine["project"];
  work: WorkView | null;
  /** Some of its rolls have been undone by themselves, so what it reported no longer holds. */
  isWorkUndone: boolean;
  search: { roll: RollView | null; outcome: string; isFound: boolean; canName: boolean } | null;
  report: string;
  health: string;
}

interface DowntimeCardView extends Pick<DowntimeCardModel, "band" | "maintenance" | "isUndone"> {
  title: string;
  dates: string;
  lines: LineView[];
  dropped: string;
  canUndo: boolean;
}

function designWords({ task, designDays }: WorkOnLine): string {
  if (!designDays) return "";
  const time = inWeeks(designDays);
  if (task === "construction") return t("Downtime.Card.designed", { time });
  if (task === "copy") return t("Downtime.Card.studying", { time });
  return t("Downtime.Card.designing", { time, skill: t(`Craft.Skill.${task}`) });
}

function workView(work: WorkOnLine): WorkView {
  const { rolls, progress, goal, ending, lacks, used, spareDays, days, isSecret } = work;
  const notes = [
    designWords(work),
    used.length > 0 && t("Downtime.Card.used", { names: componentWords(used) }),
    ending !== "none" && days > 0 && t("Downtime.Card.took", { time: inWeeks(days) }),
    spareDays > 0 && t("Downtime.Card.spare", { time: inWeeks(spareDays) }),
  ];
  return {
    progress,
    goal,
    ending,
    lacks,
    summary: counted("Downtime.Card.rolls", rolls.length, { gain: sum(rolls.map(({ gain }) => gain)) }),
    rolls: rolls.map((roll) => ({ dice: diceOf(roll), gain: roll.gain })),
    showsProgress: !isSecret && ending === "none" && progress > 0,
    notes: notes.filter((note) => !!note).map(String),
  };
}

function searchWords(line: DowntimeLine): string {
  if (!hasFound(line)) return t("Downtime.Card.notFound");
  return line.search?.found ? t("Downtime.Card.found", { name: line.search.found }) : t("Downtime.Card.unnamed");
}

function doingWords({ activity, project }: DowntimeLine): string {
  const isIdle = isAssisting({ activity }) && !project?.wasWorked;
  return t(`Downtime.Did.${isIdle ? "idle" : activity}`, { project: project?.name ?? "" });
}

const isWorkUndone = ({ project }: DowntimeLine, { history }: DowntimeCardModel): boolean =>
  !!project && history.undoneParts.some((part) => part.startsWith(workPart(project.uuid, "")));

function lineView(key: string, line: DowntimeLine, card: DowntimeCardModel): LineView {
  const { who, activity, note, project, work, search, health } = line;
  const isHealingUndone = card.history.undoneParts.includes(healingPart(key));
  const [from = null, to = null] = [health.from, health.to].map((wound) => (wound === "unhurt" ? null : wound));
  return {
    ...shownOnCard(who),
    key,
    doing: doingWords(line),
    note,
    report: card.history.undoneParts.includes(reportPart(key)) ? t("Downtime.Card.reportUndone") : line.report,
    project: work && project,
    work: work && !isWorkUndone(line, card) ? workView(work) : null,
    isWorkUndone: !!work && isWorkUndone(line, card),
    search: search && {
      roll: rollView(search.roll, t("Downtime.Card.against", { difficulty: ladderWord(search.difficulty) })),
      outcome: searchWords(line),
      isFound: hasFound(line),
      canName: game.user.isGM && hasFound(line) && !search.found,
    },
    health:
      activity === "dead"
        ? ""
        : `${harmWords(health.harmedBy)} ${isHealingUndone ? t("Downtime.Card.healingUndone") : healingWords(from, to, health.hasHealed)}`.trim(),
  };
}

const stretchTitle = ({ weeks }: DowntimeCardModel): string => counted("Downtime.Card.title", weeks);

const shownLines = ({ lines }: DowntimeCardModel): [string, DowntimeLine][] =>
  inOrder(lines).filter(([, { isShown }]) => isShown);

function cardView(card: DowntimeCardModel): DowntimeCardView {
  const { band, maintenance, isUndone, from, to, dropped } = card;
  const now = findActor(band.uuid);
  const latest = isBand(now) && now.system.downtime.latest;
  return {
    band,
    maintenance,
    isUndone,
    title: stretchTitle(card),
    dates: dateRangeWords(from, to),
    lines: shownLines(card).map(([key, line]) => lineView(key, line, card)),
    dropped: dropped ? counted("Downtime.Card.dropped", dropped) : "",
    canUndo: canUndoCard(card.parent) && latest === card.parent.id,
  };
}

function cardLine(card: DowntimeCardModel): string {
  if (card.isUndone) return `${stretchTitle(card)} · ${t("Downtime.State.undone")}`;
  const lines = shownLines(card).map(([, line]) => {
    const ending =
      line.work && line.work.ending !== "none" && !isWorkUndone(line, card) && t(`Craft.Verdict.${line.work.ending}`);
    return [`${line.who.name} ${doingWords(line)}`, ending, line.search && searchWords(line)].filter(Boolean).join(" ");
  });
  return [stretchTitle(card), ...lines].join(" · ");
}

async function askFind(card: DowntimeCardModel, seeker: string): Promise<boolean> {
  const line = card.lines[seeker] ?? refuse("notOnCard");
  const offered = await componentsOnOffer();
  const choices = offered.map(({ parent, rowDetail }, index) => ({
    value: String(index),
    label: rowDetail ? `${parent.name} (${rowDetail})` : parent.name,
  }));
  const sought = offered.findIndex(({ parent }) => parent.name.toLowerCase() === line.note.toLowerCase());
  return ask({
    title: t("Downtime.Find.title", { name: line.who.name }),
    confirm: t("Downtime.Find.confirm"),
    fields: "downtime/find",
    width: 420,
    values: { chosen: sought < 0 && line.note ? "" : String(Math.max(0, sought)), name: line.note },
    context: () => ({ choices, sought: line.note }),
    submit: ({ chosen, name }) => nameFind(card.parent, seeker, (chosen && offered[Number(chosen)]?.parent) || name),
  });
}

const askUndo = ({ parent }: DowntimeCardModel): Promise<unknown> =>
  undoCardAsking(t("Downtime.undo"), parent, undoTime, t("Downtime.undoWarning"));

export function registerDowntimeCard(): void {
  registerCard(DowntimeCardModel, {
    template: "downtime/card",
    context: cardView,
    line: cardLine,
    showsUndone: true,
    follows: ({ band }) => [band.uuid],
    actions: { openProject, nameFind: (card, { key = "" }) => askFind(card, key), undoTime: askUndo },
  });
}
