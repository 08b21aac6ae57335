import { bandOf, everyBand } from "../../data/actor/band";
import { attempt, refuse } from "../../host/refusal";
import { formBand } from "../../services/band/band";
import { inTurn } from "../../services/character/entries";
import { showSheet } from "./detached";

function usualBand(): Actor | undefined {
  return [bandOf(game.user.character), ...everyBand()].find((band) => band?.visible) ?? undefined;
}

/** Opens this user's band. In a world that has none, the GM forms one of the players' Chosen. */
export const openBand = (): Promise<boolean> =>
  attempt(async () => {
    const band = await inTurn(async () => usualBand() ?? (game.user.isGM ? formBand() : refuse("noBandYet")));
    await showSheet(band);
  });
