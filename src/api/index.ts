// `game.system.api`. Macros and modules depend on every name here: add freely, but never rename or remove.
// The declarations that the zip ships are generated from this file.
import { spoilsDialog } from "../apps/band/spoils-dialog";
import { openBattle } from "../apps/battle/board";
import { openGmTools } from "../apps/battle/gm-tools";
import { clickMove, clickWeapon } from "../apps/battle/quick-declare";
import { advancementDialog } from "../apps/character/advancement-dialog";
import { traitDialog } from "../apps/character/trait-dialog";
import { openChronicle } from "../apps/chronicle/window";
import { openDowntime } from "../apps/downtime/window";
import { openForecast } from "../apps/encounters/forecast-window";
import { attackDialog, mobDialog } from "../apps/exchange/attack-dialog";
import { harmDialog } from "../apps/health/health-dialogs";
import { openHistory } from "../apps/history/window";
import { postItem } from "../apps/item/item-card";
import { moveDialog } from "../apps/moves/move-dialogs";
import { askForRollDialog } from "../apps/rolls/group-dialogs";
import { contestDialog, storyDialog } from "../apps/story/dialogs";
import { openBand } from "../apps/shared/open-band";
import { statBlockDialog } from "../apps/stat-blocks/paste-dialog";
import { bandApi } from "../services/band/api";
import { battleApi } from "../services/battle/api";
import { care, rest, takeBreak } from "../services/battle/breaks";
import { newRound } from "../services/battle/rounds";
import { setStance } from "../services/battle/stances";
import { characterApi } from "../services/character/api";
import { chronicleApi } from "../services/chronicle/api";
import { applyCondition, cureCondition, shakeOff } from "../services/conditions/conditions";
import { craftingApi } from "../services/crafting/api";
import { downtimeApi } from "../services/downtime/api";
import { encounterApi } from "../services/encounters/api";
import {
  accept,
  adjust,
  allowAnyDefense,
  applyWound,
  cancel,
  decline,
  defend,
  oppose,
  reopen,
  undo,
} from "../services/exchange/answers";
import { attack } from "../services/exchange/attack";
import { answerForNpcs } from "../services/exchange/strike-steps";
import { addMove, useMove } from "../services/exchange/use-move";
import { equip, recover } from "../services/exchange/weapons";
import { healingRoll } from "../services/health/healing-roll";
import { awardPassion, rollWill } from "../services/health/passion";
import { clearWound, heal, restoreEvent, setDead, undoEvent, wound, wounds } from "../services/health/wounds";
import { history } from "../services/history/api";
import { undoStep } from "../services/history/undo";
import { registerMigration } from "../services/migration/migrations";
import { migrate } from "../services/migration/runner";
import { spendPassion } from "../services/passion/spend";
import { refreshItems } from "../services/refresh/refresh";
import { rollTrait } from "../services/rolls/rolls";
import { readStatBlocks, statBlock } from "../services/stat-blocks/stat-blocks";
import { storyApi } from "../services/story/api";
import { rules } from "./rules";

const exchanges = { attack, defend, oppose, accept, decline, undo };
const overrides = { adjust, allowAnyDefense, answerForNpcs, applyWound, cancel, reopen };
const health = { wound, wounds, clearWound, undoEvent, restoreEvent, heal, care, rest, healingRoll, setDead };
const powers = { useMove, addMove, applyCondition, cureCondition, shakeOff };
const passion = { spendPassion, awardPassion, rollWill };
const rounds = { setStance, newRound, takeBreak };
const items = { equip, recover, postItem };
const rolls = { rollTrait, ...storyApi };

/** These open the same dialogs as the buttons. A refusal is shown as a notice, and gives false. */
const dialogs = {
  attack: attackDialog,
  move: moveDialog,
  clickWeapon,
  clickMove,
  trait: traitDialog,
  harm: harmDialog,
  mob: mobDialog,
  story: storyDialog,
  contest: contestDialog,
  askForRoll: askForRollDialog,
  gmTools: openGmTools,
  history: openHistory,
  chronicle: openChronicle,
  downtime: openDowntime,
  band: openBand,
  spoils: spoilsDialog,
  advancement: advancementDialog,
  battle: openBattle,
  forecast: openForecast,
  statBlocks: statBlockDialog,
};

export const api = {
  ...exchanges,
  ...overrides,
  ...health,
  ...powers,
  ...passion,
  ...rounds,
  ...battleApi,
  ...encounterApi,
  ...items,
  ...rolls,
  ...craftingApi,
  ...downtimeApi,
  ...characterApi,
  readStatBlocks,
  statBlock,
  refreshItems,
  history,
  undoStep,
  ...chronicleApi,
  ...bandApi,
  migrate,
  registerMigration,
  rules,
  dialogs,
};
