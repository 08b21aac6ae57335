import { LEVELS, ROLES } from "../common/constants.mjs";
import { timeConfig } from "./calendar.mjs";
import { Roll, terms } from "./dice.mjs";
import { CHANGE_TYPES } from "./documents/active-effect.mjs";
import { MODES } from "./documents/chat-message.mjs";
import { deprecated, IS_V14, strict, strictTree } from "./strictness.mjs";
import { MODE_LABELS } from "./ui/chat.mjs";
import { canvasTextStyle } from "./ui/pixi.mjs";

const numbered = (names, step = 1) =>
  Object.fromEntries(names.map((name, index) => [name.toUpperCase(), index * step]));

export const CONST = strictTree("CONST", {
  USER_ROLES: { ...ROLES },
  DOCUMENT_OWNERSHIP_LEVELS: { ...LEVELS },
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  SORT_INTEGER_DENSITY: 100_000,
  CHAT_MESSAGE_STYLES: numbered(["other", "ooc", "ic", "emote"]),
  TOKEN_DISPLAY_MODES: numbered(["none", "control", "owner_hover", "hover", "owner", "always"], 10),
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1 },
  ...(IS_V14
    ? { ACTIVE_EFFECT_SHOW_ICON: numbered(["never", "conditional", "always"]) }
    : {
        ACTIVE_EFFECT_MODES: numbered(CHANGE_TYPES),
        DICE_ROLL_MODES: { PUBLIC: MODES[0], PRIVATE: MODES[1], BLIND: MODES[2], SELF: MODES[3] },
      }),
});

/** Foundry 14 keys the list by id as well, and `splice` corrupts it. */
function statusList(statuses) {
  if (!IS_V14) return statuses;
  const isId = (key) => typeof key === "string" && !(key in statuses) && !/^\d+$/.test(key);
  const indexOf = (key) => statuses.findIndex(({ id }) => id === key);
  return new Proxy(statuses, {
    get(list, key) {
      if (key === "splice") deprecated("CONFIG.statusEffects.splice", "delete by id");
      return isId(key) ? list[indexOf(key)] : list[key];
    },
    set: (list, key, value) =>
      Reflect.set(list, isId(key) ? (indexOf(key) < 0 ? list.length : indexOf(key)) : key, value),
    deleteProperty: (list, key) =>
      isId(key) ? indexOf(key) < 0 || Boolean(list.splice(indexOf(key), 1)) : delete list[key],
  });
}

/** @type {(documentClasses: any[]) => any} */
export function createConfig(documentClasses) {
  const modes = Object.fromEntries(MODE_LABELS.map((label, index) => [MODES[index], { label }]));
  const extras = {
    Actor: { trackableAttributes: {} },
    ActiveEffect: IS_V14 ? {} : { legacyTransferral: false },
    ChatMessage: IS_V14 ? { modes } : {},
    Combat: { initiative: { formula: null, decimals: 2 } },
  };
  const documents = documentClasses.map((documentClass) => {
    const kind = documentClass.documentName;
    return [
      kind,
      strict(`CONFIG.${kind}`, { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, ...extras[kind] }),
    ];
  });
  const coreStatuses = ["dead", "unconscious", "prone", "blind", "invisible"];
  let statusEffects = statusList(
    coreStatuses.map((id) => ({
      id,
      name: `EFFECT.Status${id.capitalize()}`,
      img: `icons/svg/${id === "dead" ? "skull" : id}.svg`,
    })),
  );
  return strict("CONFIG", {
    ...Object.fromEntries(documents),
    Dice: strict("CONFIG.Dice", {
      rolls: [Roll],
      terms: { d: terms.Die, f: terms.FateDie },
      randomUniform: Math.random,
      fulfillment: {
        dice: Object.fromEntries([4, 6, 8, 10, 12, 20, 100].map((faces) => [`d${faces}`, { label: `d${faces}` }])),
        defaultMethod: "",
      },
      ...(!IS_V14 && { rollModes: modes }),
    }),
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
    canvasTextStyle,
    time: timeConfig,
    debug: { hooks: false },
    get statusEffects() {
      return statusEffects;
    },
    set statusEffects(statuses) {
      statusEffects = statusList([...statuses]);
    },
  });
}
