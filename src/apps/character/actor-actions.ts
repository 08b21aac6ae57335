// What the buttons on an actor's sheet do.
import { bandOf } from "../../data/actor/band";
import { refuse } from "../../host/refusal";
import { requireOneOf } from "../../rules/errors";
import { STANCES } from "../../rules/exchange/attack";
import { joinStacks } from "../../services/band/stacks";
import { takeBreak } from "../../services/battle/breaks";
import { setStance } from "../../services/battle/stances";
import { equip, recover } from "../../services/exchange/weapons";
import { awardPassion, rollWill } from "../../services/health/passion";
import { clearWound, setDead, wound } from "../../services/health/wounds";
import { openBattle } from "../battle/board";
import { openGmTools } from "../battle/gm-tools";
import { clickMove, clickWeapon } from "../battle/quick-declare";
import { CONDITION_ACTIONS } from "../conditions/condition-view";
import { claimBox } from "../health/box-places";
import { harmDialog, passionDialog } from "../health/health-dialogs";
import { undoEventAsking } from "../history/undo-dialog";
import { openHistory } from "../history/window";
import { EFFECT_ACTIONS } from "../item/effects";
import { giveDialog, splitAsking } from "../item/give-dialogs";
import { postItem } from "../item/item-card";
import { moveDialog } from "../moves/move-dialogs";
import { refreshDialog } from "../refresh/dialog";
import type { Actions, Data } from "../shared/actions";
import { confirmDeletion } from "../shared/deletion";
import { showSheet } from "../shared/detached";
import { copyStatBlock, statBlockDialog } from "../stat-blocks/paste-dialog";
import { tendDialog } from "./tend-dialog";
import { traitDialog } from "./trait-dialog";

const itemOf = (actor: Actor, { itemId = "" }: Data): Item => actor.items.get(itemId) ?? refuse("noItem");

function toggleBox(actor: Actor, { mark, damage, box, wound: row = "" }: Data): Promise<void> {
  if (mark) return clearWound(actor, mark);
  claimBox(actor, row, Number(box));
  return wound(actor, Number(damage));
}

export const ACTOR_ACTIONS: Actions<{ document: Actor }> = {
  roll: ({ document: actor }, { trait, itemId = "" }, { shiftKey }) =>
    traitDialog({ actor, trait: trait ?? itemId, skip: !shiftKey }),
  rollOptions: ({ document: actor }, { trait, itemId = "" }) => traitDialog({ actor, trait: trait ?? itemId }),
  attack: ({ document: attacker }, data, { shiftKey }) =>
    clickWeapon({ attacker, weapon: data.itemId ? itemOf(attacker, data) : null, shift: shiftKey }),
  useMove: ({ document }, { holder, move }, { shiftKey }) =>
    clickMove({ item: itemOf(document, { itemId: holder }), move, shift: shiftKey }),
  moveOptions: ({ document }, { holder, move }) => moveDialog({ item: itemOf(document, { itemId: holder }), move }),
  shake: ({ document }, data) => CONDITION_ACTIONS.shake(document, data),
  cure: ({ document }, data) => CONDITION_ACTIONS.cure(document, data),
  equip: ({ document }, data) => equip(itemOf(document, data), data.on !== "true"),
  recover: ({ document }, data) => recover(itemOf(document, data)),

  openItem: ({ document }, data) => showSheet(itemOf(document, data)),
  postItem: ({ document }, data) => postItem(itemOf(document, data)),
  giveItem: ({ document }, data) => giveDialog(itemOf(document, data)),
  splitStack: ({ document }, data) => splitAsking(itemOf(document, data)),
  joinStacks: ({ document }, data) => joinStacks(itemOf(document, data)),
  deleteItem: ({ document }, data) =>
    confirmDeletion(itemOf(document, data).name, () => itemOf(document, data).delete()),

  box: ({ document }, data) => toggleBox(document, data),
  undoEvent: ({ document }, { key = "" }) => undoEventAsking(document, key),
  fate: ({ document }, { dead }) => setDead(document, dead === "true"),
  harm: ({ document }) => harmDialog({ actor: document }),
  tend: ({ document }) => tendDialog(document),
  spend: ({ document }) => passionDialog(document),
  award: ({ document }) => awardPassion(document),
  will: ({ document }) => rollWill(document),
  takeBreak: ({ document }) => takeBreak(document),
  stance: ({ document }, { stance, on }) => setStance(document, requireOneOf("stance", stance, STANCES), on !== "true"),
  history: ({ document }) => openHistory(document),
  refresh: ({ document }) => refreshDialog(document),
  statBlock: ({ document }) => statBlockDialog(document),
  copyStatBlock: ({ document }) => copyStatBlock(document),
  gmTools: openGmTools,
  battle: openBattle,
  openBand: ({ document }) => showSheet(bandOf(document) ?? refuse("notABand")),

  ...EFFECT_ACTIONS,
};
