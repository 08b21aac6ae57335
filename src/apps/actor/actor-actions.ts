// What the buttons on an actor's sheet do.
import { equip, recover } from "../../services/exchange/weapons";
import { awardPassion, rollWill } from "../../services/health/passion";
import { setStance, takeBreak } from "../../services/battle/rounds";
import { clearWound, setDead, undoEvent, wound } from "../../services/health/wounds";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findDocument } from "../../host/system";
import { STANCES } from "../../rules/exchange/attack";
import { requireOneOf } from "../../rules/errors";
import type { Actions, Data } from "../shared/actions";
import { attackDialog } from "../exchange/attack-dialog";
import { confirmThen } from "../shared/form-dialog";
import { harmDialog, passionDialog, tendDialog } from "../health/health-dialogs";
import { effectDialog } from "./record-dialogs";
import { traitDialog } from "../rolls/roll-dialogs";
import { openGmTools } from "../battle/gm-tools";

const itemOf = (actor: Actor, { itemId = "" }: Data): Item => actor.items.get(itemId) ?? refuse("noItem");

function effectOf({ key }: Data): ActiveEffect {
  const effect = findDocument(key);
  return effect instanceof ActiveEffect ? effect : refuse("noItem");
}

const openSheet = ({ sheet }: Item | ActiveEffect): unknown => sheet?.render(true);

const confirmDeletion = (document: Item | ActiveEffect): Promise<boolean> =>
  confirmThen(t("Sheet.deleteTitle"), t("Sheet.deleteQuestion", { name: document.name }), () => document.delete());

export const ACTOR_ACTIONS: Actions<{ document: Actor }> = {
  roll: ({ document: actor }, { trait, itemId = "" }, { shiftKey }) =>
    traitDialog({ actor, trait: trait ?? itemId, skip: !shiftKey }),
  rollOptions: ({ document: actor }, { trait, itemId = "" }) => traitDialog({ actor, trait: trait ?? itemId }),
  attack: ({ document: attacker }, data, { shiftKey }) =>
    attackDialog({ attacker, weapon: data.itemId ? itemOf(attacker, data) : null, skip: shiftKey }),
  equip: ({ document }, data) => equip(itemOf(document, data), data.on !== "true"),
  recover: ({ document }, data) => recover(itemOf(document, data)),

  openItem: ({ document }, data) => openSheet(itemOf(document, data)),
  deleteItem: ({ document }, data) => confirmDeletion(itemOf(document, data)),
  async createItem({ document }, data) {
    const type = requireOneOf("type", data.type, Item.TYPES);
    const name = t("Sheet.newItem", { type: game.i18n.localize(`TYPES.Item.${type}`) });
    const [item] = await document.createEmbeddedDocuments("Item", [{ name, type }]);
    if (item) openSheet(item);
  },

  box: ({ document }, { mark, damage }) => (mark ? clearWound(document, mark) : wound(document, Number(damage))),
  undoEvent: ({ document }, { key = "" }) => undoEvent(document, key),
  fate: ({ document }, { dead }) => setDead(document, dead === "true"),
  harm: ({ document }) => harmDialog({ actor: document }),
  tend: ({ document }) => tendDialog(document),
  spend: ({ document }) => passionDialog(document),
  award: ({ document }) => awardPassion(document),
  will: ({ document }) => rollWill(document),
  takeBreak: ({ document }) => takeBreak(document),
  stance: ({ document }, { stance, on }) => setStance(document, requireOneOf("stance", stance, STANCES), on !== "true"),
  gmTools: openGmTools,

  addEffect: ({ document }) => effectDialog(document),
  toggleEffect: (_sheet, data) => effectOf(data).update({ disabled: data.on === "true" }),
  openEffect: (_sheet, data) => openSheet(effectOf(data)),
  deleteEffect: (_sheet, data) => confirmDeletion(effectOf(data)),
};
