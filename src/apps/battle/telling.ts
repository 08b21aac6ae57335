// A round that has just been resolved is told line by line. It is only a show: each client tells it to its own user,
// after everything is written.
import type { RoundModel } from "../../data/message/round";
import { storedHistory } from "../../data/history/journal";
import { setting } from "../../data/settings";
import { pause } from "../../host/commands/acting-tab";
import { waiting } from "../../host/commands/stored-requests";
import { t } from "../../host/i18n";
import { findActor } from "../../host/system";
import { floatOver, lightUp } from "../../host/token-effects";
import type { Appearance } from "../../rules/exchange/fighter";
import { clamp } from "../../rules/numbers";
import { isRepeatClick } from "../shared/actions";
import { announceCard, redrawCard, showInThreeD, type Rolled } from "../shared/live-cards";
import { gravestFirst, gravityOf, type RoundEvent } from "./round-events";
import { linesOfRound } from "./round-lines";

/** The lines share this time between them, within the limits for one. */
const TELLING_MS = 10_000;
const BEAT_MS = { min: 400, max: 1200 };
const TOLD_STEPS = ["resolveRound", "ambush"];
/** How many tokens one fold may light up. */
const MOST_LIT = 12;
const COLOURS = { doer: "#f2d48a", unharmed: "#ffffff", light: "#ffd75e", grave: "#ff6b57" };
/** The gravity from which a wound is shown as grave. */
const VERY_HURT_GRAVITY = 3;

let telling: { card: ChatMessage; told: number; ending: AbortController } | undefined;

/** How many of this card's lines have been told, or undefined if it is shown whole. */
export const linesTold = (card: ChatMessage): number | undefined => (telling?.card === card ? telling.told : undefined);

export const wantsTelling = (): boolean =>
  setting("tellRounds") && !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Whether a round that will be told to this user is being written now. */
export const isTellingDue = (): boolean =>
  [...waiting.values()].some(({ action, id }) => TOLD_STEPS.includes(action) && storedHistory().find(id)) &&
  wantsTelling();

/** Shows the whole card at once: this one, or whichever is being told. */
export function endTelling(card = telling?.card): void {
  if (!telling || telling.card !== card) return;
  telling.ending.abort();
  telling = undefined;
  void redrawCard(card).then(() => announceCard(card));
}

/** A token that only the tracker hides is on the map, and must not be picked out as the unseen foe. */
const actorShown = ({ uuid, hidden }: Appearance): Actor | null => (hidden && !game.user.isGM ? null : findActor(uuid));

function colourOf(event: RoundEvent): string {
  const gravity = gravityOf(event);
  return gravity ? COLOURS[gravity < VERY_HURT_GRAVITY ? "light" : "grave"] : COLOURS.unharmed;
}

/** A line alone shows whatever came of it. A fold of blows shows only their wounds, and for each victim only the worst. */
function showOnMap(events: RoundEvent[]): void {
  const shown = events.filter((event) =>
    events.length > 1 && event.kind === "blow" ? gravityOf(event) : event.tone !== "unsettled",
  );
  const doers = new Set(shown.flatMap(({ from, to }) => (from && to ? actorShown(from) : [])));
  for (const actor of [...doers].slice(0, MOST_LIT)) lightUp(actor, COLOURS.doer);
  const byVictim = Map.groupBy(gravestFirst(shown), ({ from, to }) => actorShown((to ?? from)!));
  for (const [index, [actor, theirs]] of [...byVictim].entries()) {
    const worst = theirs[0]!;
    const count = theirs.filter(({ word }) => word === worst.word).length;
    if (index < MOST_LIT) lightUp(actor, colourOf(worst));
    floatOver(actor, count > 1 ? t("Round.times", { word: worst.word, count }) : worst.word, colourOf(worst));
  }
}

function endOnClick(signal: AbortSignal): void {
  const onClick = (event: Event): void => {
    // The double click on Resolve must not skip the round. A click on the card does its own work before it is redrawn.
    if (!isRepeatClick(event)) setTimeout(() => signal.aborted || endTelling());
  };
  window.addEventListener("click", onClick, { capture: true, signal });
  document.addEventListener("visibilitychange", () => endTelling(), { signal });
}

/** Tells a round, once this user's own dice have landed in 3D. */
export async function tellRound(card: ChatMessage, played: RoundModel, ownRolls: Rolled[]): Promise<void> {
  endTelling();
  const own = (telling = { card, told: 0, ending: new AbortController() });
  const { signal } = own.ending;
  endOnClick(signal);
  try {
    const lines = linesOfRound(played);
    const beat = clamp(TELLING_MS / lines.length, BEAT_MS.min, BEAT_MS.max);
    await showInThreeD(ownRolls);
    for (const events of lines) {
      if (signal.aborted) return;
      own.told++;
      showOnMap(events);
      await Promise.all([redrawCard(card), pause(own.told < lines.length ? beat : BEAT_MS.max)]);
    }
  } finally {
    if (!signal.aborted) endTelling();
  }
}
