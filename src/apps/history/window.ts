// The History window: the steps that this user may know of, each with its Undo.
import { onHistoryChange, storedHistory } from "../../data/history/journal";
import { t } from "../../host/i18n";
import { attempt, refuse } from "../../host/refusal";
import { template } from "../../host/system";
import { countFromNow, daysAhead } from "../../services/downtime/clock";
import { showCards } from "../../services/history/cards";
import { undoStep, undoSteps } from "../../services/history/undo";
import { appActions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { openingOptions } from "../shared/detached";
import { shareKeyboard } from "../shared/keyboard";
import { clearOfChat } from "../shared/placement";
import { DAY_ACTIONS, passDaysOnEnter } from "./pass-days";
import { undoAsking } from "./undo-dialog";
import { historyView } from "./window-view";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const WINDOW_ID = "clan-crowe-history";

/** A step, its writes and its cards arrive one after another, and are drawn together. */
const HISTORY_REDRAW_MS = 30;

/** Takes back a step and every later one, whomever they concern and whatever they rest on. */
function undoSince(id: string): Promise<unknown> {
  const history = storedHistory();
  const since = history.steps.slice(history.placeOf(history.find(id) ?? refuse("noStep")));
  const request = { steps: since.flatMap((step) => (step.kind === "undo" || history.isUndone(step) ? [] : step.id)) };
  return undoAsking(t("History.undoSince"), request, () => undoSteps(request), t("History.undoSinceWarning"));
}

function undoDaysAhead(): Promise<unknown> {
  const request = daysAhead();
  return undoAsking(t("History.Clock.undo"), request, () => undoSteps(request), t("History.Clock.undoWarning"));
}

class HistoryWindow extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    classes: ["clan-crowe", "cc-history"],
    window: { title: "CROWE.History.title", resizable: true },
    position: clearOfChat(560, 600),
    actions: appActions<HistoryWindow>({
      ...DAY_ACTIONS,
      undo: (_window, { key = "" }) => undoAsking(t("History.undo"), { steps: [key] }, () => undoStep(key)),
      undoSince: (_window, { key = "" }) => undoSince(key),
      showCard: (_window, { key = "" }) => showCards(key),
      undoDaysAhead,
      countFromNow: () => countFromNow(),
      turnPage: (window, { to }) => window.show(window.#actor, Number(to)),
    }),
  };

  static override PARTS = {
    header: { template: template("history/header") },
    steps: { template: template("history/steps"), scrollable: [""] },
    pages: { template: template("history/pages") },
  };

  /** The uuid of the actor whose steps are listed, or "" for everyone's. */
  #actor = "";
  #page = 0;

  async show(actor: string, page = 0): Promise<void> {
    [this.#actor, this.#page] = [actor, page];
    await this.render(this.rendered ? { force: true } : openingOptions());
    this.parts.steps?.scrollTo(0, 0);
  }

  protected override async _prepareContext(): Promise<ApplicationV2.RenderContext> {
    const context = { tabs: {}, ...historyView(this.#actor, this.#page) };
    return context;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    shareKeyboard(this.element);
    passDaysOnEnter(this.element);
    this.element.addEventListener("change", ({ target }) => {
      if ((target as Element).matches("select")) void this.show((target as HTMLSelectElement).value);
    });
  }
}

function shownWindow(): HistoryWindow | null {
  const open = foundry.applications.instances.get(WINDOW_ID);
  return open instanceof HistoryWindow ? open : null;
}

/** Opens the History window, on the steps of one character or band if one is given. */
export const openHistory = (actor?: Actor | null): Promise<boolean> =>
  attempt(() => {
    if (actor && !(actor instanceof Actor)) refuse("noActor");
    return (shownWindow() ?? new HistoryWindow()).show(actor?.uuid ?? "");
  });

export function keepHistoryWindowCurrent(): void {
  const redraw = foundry.utils.debounce(() => void shownWindow()?.render(), HISTORY_REDRAW_MS);
  onHistoryChange(redraw);
  Hooks.on("updateWorldTime", () => void redraw());
  for (const kind of ["Actor", "Token", "ChatMessage", "Setting"] as const) {
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${kind}`, () => void redraw());
  }
}
