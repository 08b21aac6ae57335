// `game.system.api`. Macros and modules depend on every name here: add freely, but never rename or remove.
import { attackDialog, mobDialog } from "../apps/dialogs/attack-dialog";
import { askForRollDialog, storyDialog } from "../apps/dialogs/group-dialogs";
import { harmDialog } from "../apps/dialogs/health-dialogs";
import { traitDialog } from "../apps/dialogs/roll-dialogs";
import { openGmTools } from "../apps/gm-tools";
import { characterApi } from "../characters/api";
import { defend, oppose, undo } from "../combat/answers";
import { equip, recover } from "../combat/arms";
import { attack } from "../combat/attack";
import { accept, decline } from "../combat/duels";
import { askForRoll, rollInGroup, storyElement } from "../combat/group-rolls";
import { healingRoll } from "../combat/healing-roll";
import { adjust, allowAnyDefense, applyWound, cancel, reopen } from "../combat/overrides";
import { awardPassion, rollWill, spendPassion } from "../combat/passion";
import { rollTrait } from "../combat/rolls";
import { newRound, setStance, takeBreak } from "../combat/rounds";
import { answerForNpcs } from "../combat/settle";
import { care, heal, rest, setDead, wound, wounds } from "../combat/wounds";
import { craftingApi } from "../crafting/api";
import { registerMigration } from "../migration/migrations";
import { migrate } from "../migration/runner";
import * as rules from "../rules";
import type { ClanCroweApi } from "./public";

export const api: ClanCroweApi = {
  rules,
  ...{ attack, defend, oppose, accept, decline, undo },
  ...{ adjust, allowAnyDefense, answerForNpcs, applyWound, cancel, reopen },
  ...{ wound, wounds, heal, care, rest, healingRoll, setDead },
  ...{ spendPassion, awardPassion, rollWill },
  ...{ setStance, newRound, takeBreak, equip, recover },
  ...{ rollTrait, storyElement, askForRoll, rollInGroup },
  ...{ migrate, registerMigration },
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
