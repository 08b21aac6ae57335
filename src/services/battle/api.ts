import { setAmbush } from "./ambush";
import { declare, declareUsual } from "./declarations";
import { endBattle } from "./ending";
import { allowAction, fighterState, setFighterState } from "./fighter-state";
import { forecastBattle } from "./forecast";
import { publishNote } from "./notes";
import { resolveRound, undoRound } from "./resolve";
import { currentBattle, joinBattle, leaveBattle, setHidden, startBattle } from "./start-and-join";

export const battleApi = {
  startBattle,
  currentBattle,
  joinBattle,
  leaveBattle,
  setHidden,
  declare,
  declareUsual,
  resolveRound,
  undoRound,
  publishNote,
  setAmbush,
  fighterState,
  setFighterState,
  allowAction,
  endBattle,
  forecastBattle,
};
