// What the History window shows this user.
import { faceOf, ownViewOf } from "../../data/actor/appearance";
import { furthestMoment } from "../../data/history/lived";
import { dateWords, worldTime } from "../../host/calendar";
import { listWords, t } from "../../host/i18n";
import { findActor } from "../../host/system";
import { clamp } from "../../rules/numbers";
import { daysAhead } from "../../services/downtime/clock";
import { history, type KnownStep } from "../../services/history/api";
import { hasLostCard } from "../../services/history/cards";

const STEPS_A_PAGE = 25;

interface StepView extends KnownStep {
  /** Who took it, and when by the table's own clock. */
  byline: string;
  /** For the GM: who the unseen foes of its summary were. */
  unseen: string;
  /** Set on a page's first step, and wherever the world's date changes. */
  startsDate: boolean;
  canShowCard: boolean;
  canUndoSince: boolean;
}

interface HistoryView {
  isGM: boolean;
  today: string;
  /** The filter's menu, and the uuid that is chosen in it. */
  people: { uuid: string; name: string }[];
  chosen: string;
  /** For the GM, while the clock is behind the furthest moment lived. */
  setBack: { lived: string; canUndo: boolean } | null;
  steps: StepView[];
  /** Null if there is only one. `newer` and `older` are the indexes of the neighbouring pages. */
  pages: { words: string; newer: number; older: number; isFirst: boolean; isLast: boolean } | null;
}

/** A summary is worded for the players, so those whom it leaves unnamed are the unseen ones. */
function unseenIn({ summary, actors }: KnownStep): string {
  if (!game.user.isGM || !summary.includes(t("Card.unseen"))) return "";
  const foes = actors.flatMap((uuid) => findActor(uuid) ?? []).filter((one) => one.type === "npc");
  const names = foes.map((foe) => faceOf(foe).name);
  const unnamed = names.filter((name) => !summary.includes(name));
  return listWords(unnamed.length ? unnamed : names);
}

function bylineOf({ userId, at }: KnownStep): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const time = new Date(at).toLocaleString(game.i18n.lang, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
  return listWords([game.users.get(userId)?.name, time]);
}

function peopleIn(steps: KnownStep[], chosen: string): HistoryView["people"] {
  const actors = [...new Set([chosen, ...steps.flatMap(({ actors }) => actors)])].flatMap(
    (uuid) => findActor(uuid) ?? [],
  );
  return actors
    .map(ownViewOf)
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
}

export function historyView(uuid: string, wantedPage: number): HistoryView {
  const { isGM } = game.user;
  const all = history();
  const actor = findActor(uuid);
  // Filtering by a hidden foe would tell a player which steps were theirs.
  const isKnown = !!actor?.testUserPermission(game.user, "LIMITED") && !ownViewOf(actor).hidden;
  const chosen = isKnown ? uuid : "";
  const listed = chosen ? all.filter(({ actors }) => actors.includes(chosen)) : all;
  const count = Math.max(1, Math.ceil(listed.length / STEPS_A_PAGE));
  const page = clamp(wantedPage, 0, count - 1);
  const latest = all.find(({ undone }) => !undone);
  const steps = listed.slice(page * STEPS_A_PAGE, (page + 1) * STEPS_A_PAGE).map((step, index, shown) => ({
    ...step,
    byline: bylineOf(step),
    unseen: unseenIn(step),
    startsDate: step.date !== shown[index - 1]?.date,
    canShowCard: isGM && !step.undone && hasLostCard(step.id),
    canUndoSince: isGM && step.canUndo && step !== latest,
  }));
  const words = t("History.page", { page: page + 1, count });
  const isSetBack = isGM && worldTime() < furthestMoment();
  return {
    isGM,
    today: dateWords(),
    people: peopleIn(all, chosen),
    chosen,
    setBack: isSetBack ? { lived: dateWords(furthestMoment()), canUndo: daysAhead().steps.length > 0 } : null,
    steps,
    pages: count > 1 ? { words, newer: page - 1, older: page + 1, isFirst: !page, isLast: page === count - 1 } : null,
  };
}
