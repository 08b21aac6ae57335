// What the tracker's controls do in a battle, which has no turns.
import { roundIn } from "../../data/combat/flags";
import { counted, t } from "../../host/i18n";
import { attempt, notify, refuse } from "../../host/refusal";
import { resolveRound } from "../../services/battle/resolve";
import { unstruckBlows } from "../../services/battle/rounds";
import { ask } from "../shared/form-dialog";
import { openBoard } from "./board";

export async function showBoardInstead(): Promise<void> {
  notify(t("Tracker.noTurns"));
  await openBoard();
}

let isAsking = false;

/** Next Round offers Resolve if blows have been declared. `skip` only moves the tracker on. */
export async function endRoundAsking(battle: Combat, skip: () => Promise<unknown>): Promise<void> {
  if (!game.user.isGM) return showBoardInstead();
  const [round, blows] = [roundIn(battle), unstruckBlows(battle)];
  if (!blows) return void (await skip());
  if (isAsking) return;
  isAsking = true;
  await attempt(() =>
    ask({
      title: t("Round.title", { round }),
      confirm: t("Tracker.endRound"),
      fields: "battle/next-round",
      values: { way: "resolve" },
      context: () => ({ declared: counted("Tracker.declared", blows) }),
      submit({ way }) {
        if (roundIn(battle) !== round) refuse("roundOver", { round });
        return way === "skip" ? skip() : resolveRound(battle);
      },
    }),
  );
  isAsking = false;
}
