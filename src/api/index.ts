// `game.system.api`. Macros and modules depend on every name here: add freely, but never rename or remove.
import { attackDialog, mobDialog } from "../apps/exchange/attack-dialog";
import { askForRollDialog, storyDialog } from "../apps/rolls/group-dialogs";
import { harmDialog } from "../apps/health/health-dialogs";
import { traitDialog } from "../apps/rolls/roll-dialogs";
import { openGmTools } from "../apps/battle/gm-tools";
import { characterApi } from "../services/character/api";
import { defend, oppose, undo } from "../services/exchange/answers";
import { equip, recover } from "../services/exchange/weapons";
import { attack } from "../services/exchange/attack";
import { accept, decline } from "../services/exchange/duels";
import { askForRoll, rollInGroup, storyElement } from "../services/rolls/group-rolls";
import { healingRoll } from "../services/health/healing-roll";
import { adjust, allowAnyDefense, applyWound, cancel, reopen } from "../services/exchange/overrides";
import { awardPassion, rollWill, spendPassion } from "../services/health/passion";
import { rollTrait } from "../services/rolls/rolls";
import { newRound, setStance, takeBreak } from "../services/battle/rounds";
import { answerForNpcs } from "../services/exchange/settle";
import { care, heal, rest, setDead, wound, wounds } from "../services/health/wounds";
import { craftingApi } from "../services/crafting/api";
import { registerMigration } from "../services/migration/migrations";
import { migrate } from "../services/migration/runner";
import * as rules from "../rules";
import type { ClanCroweApi } from "./public";

export const api: ClanCroweApi = {
  rules,
  attack,
  defend,
  oppose,
  accept,
  decline,
  undo,
  adjust,
  allowAnyDefense,
  answerForNpcs,
  applyWound,
  cancel,
  reopen,
  wound,
  wounds,
  heal,
  care,
  rest,
  healingRoll,
  setDead,
  spendPassion,
  awardPassion,
  rollWill,
  setStance,
  newRound,
  takeBreak,
  equip,
  recover,
  rollTrait,
  storyElement,
  askForRoll,
  rollInGroup,
  migrate,
  registerMigration,
  ...craftingApi,
  ...characterApi,
  dialogs: {
    attack: attackDialog,
    trait: traitDialog,
    harm: harmDialog,
    mob: mobDialog,
    story: storyDialog,
    askForRoll: askForRollDialog,
    gmTools: openGmTools,
  },
};
