import { declare, declareUsual } from "./declarations";
import { endBattle } from "./ending";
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
  endBattle,
  forecastBattle,
};
