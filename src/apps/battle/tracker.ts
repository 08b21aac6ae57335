// What the tracker's controls do in a battle, which has no turns.
import { roundIn } from "../../data/combat/flags";
import { untilNoneWaits } from "../../host/commands/requests";
import { counted, t } from "../../host/i18n";
import { attempt, notify, refuse } from "../../host/refusal";
import { resolveRound } from "../../services/battle/resolve";
import { requireBattle } from "../../services/battle/roster";
import { unstruckBlows } from "../../services/battle/rounds";
import { ask } from "../shared/form-dialog";
import { openBoard } from "./board";

export async function showBoardInstead(): Promise<void> {
  notify(t("Tracker.noTurns"));
  await openBoard();
}

let isAsking = false;

async function askOrSkip(battle: Combat, skip: () => Promise<unknown>): Promise<unknown> {
  const round = roundIn(battle);
  const requireSameRound = (): void => {
    if (roundIn(requireBattle(battle)) !== round) refuse("roundOver", { round });
  };
  await untilNoneWaits(["declare", "declareUsual"]);
  requireSameRound();
  const blows = unstruckBlows(battle);
  if (!blows) return skip();
  return ask({
    title: t("Round.title", { round }),
    confirm: t("Tracker.endRound"),
    fields: "battle/next-round",
    values: { way: "resolve" },
    context: () => ({ declared: counted("Tracker.declared", blows) }),
    submit({ way }) {
      requireSameRound();
      return way === "skip" ? skip() : resolveRound(battle);
    },
  });
}

/** Next Round offers Resolve if blows have been declared. `skip` only moves the tracker on. */
export async function endRoundAsking(battle: Combat, skip: () => Promise<unknown>): Promise<void> {
  if (!game.user.isGM) return showBoardInstead();
  if (isAsking) return;
  isAsking = true;
  await attempt(() => askOrSkip(battle, skip));
  isAsking = false;
}
