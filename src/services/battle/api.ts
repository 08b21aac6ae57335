import { currentBattle, joinBattle, leaveBattle, setHidden, startBattle } from "./start-and-join";
import { declare, declareUsual } from "./declarations";
import { endBattle } from "./ending";
import { forecastBattle } from "./forecast";
import { resolveRound } from "./resolve";
import { undoRound } from "./undo-round";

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
  endBattle,
  forecastBattle,
};
