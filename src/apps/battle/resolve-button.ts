// Two GMs who reach for Resolve together mean one round, even if the first is done before the second presses.
import { roundIn } from "../../data/combat/flags";
import { t } from "../../host/i18n";
import { refuseIf } from "../../host/refusal";
import { replayOf, resolveRound } from "../../services/battle/resolve";
import { undoAsking } from "../history/undo-dialog";

const PAUSE_MS = 1500;
const DOUBLE_PRESS_MS = 500;

export class ResolveButton {
  /** The round that this GM knows to be under way. */
  #round: number;
  #isPressed = false;
  #lastKeyAt = -Infinity;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly battle: Combat,
    readonly onChange: () => void,
  ) {
    this.#round = roundIn(battle);
  }

  /** Disables Resolve briefly after another GM resolves, so that crossed clicks play one round. */
  whyNot(): string | null {
    const round = roundIn(this.battle);
    if (round > this.#round && !this.#isPressed) {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => {
        this.#pause = undefined;
        this.onChange();
      }, PAUSE_MS);
    }
    this.#round = round;
    return this.#pause ? t("Refusal.roundJustBegun", { round }) : null;
  }

  /** A key that is held, or pressed twice as in a double click, must not resolve one round after another. */
  ignoreRepeat(event: KeyboardEvent): void {
    const { key, repeat, target, timeStamp, ctrlKey, metaKey } = event;
    if (key !== "Enter" || !(ctrlKey || metaKey || (target as HTMLElement).dataset.action === "resolve")) return;
    if (repeat || timeStamp - this.#lastKeyAt < DOUBLE_PRESS_MS) event.preventDefault();
    this.#lastKeyAt = timeStamp;
  }

  async press(): Promise<void> {
    refuseIf(this.whyNot());
    this.#isPressed = true;
    try {
      const [replay, resolve] = [replayOf(this.battle), (): Promise<unknown> => resolveRound(this.battle)];
      await (replay ? undoAsking(t("Board.replay"), replay, resolve, t("Board.replayWarning")) : resolve());
    } finally {
      this.#round = roundIn(this.battle);
      this.#isPressed = false;
    }
  }
}
