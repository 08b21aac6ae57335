/** Each kind of world document, with the name of its collection on `game`. */
export const WORLD_COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  RollTable: "tables",
  Macro: "macros",
  ChatMessage: "messages",
  Setting: "settings",
};

/** For each kind of document, the kinds embedded in it and their fields. */
export const EMBEDDED = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Level: "levels" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

export const BUILDS = { 13: 351, 14: 367 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const DEFAULT_LEVEL_ID = "defaultLevel0000";
export const ID_PATTERN = /^[a-zA-Z0-9]{16}$/;

/** The least role that has each permission. */
export const PERMISSIONS = {
  ACTOR_CREATE: 3,
  ITEM_CREATE: 3,
  TOKEN_CREATE: 3,
  TOKEN_DELETE: 3,
  SETTINGS_MODIFY: 3,
  FILES_UPLOAD: 3,
  FILES_BROWSE: 2,
  JOURNAL_CREATE: 2,
  MANUAL_ROLLS: 2,
  TOKEN_CONFIGURE: 2,
  MACRO_SCRIPT: 1,
  MESSAGE_WHISPER: 1,
  QUERY_USER: 1,
};

const words = (text) => text.split(/\s+/);

export const ALLOWED_HTML_TAGS = words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr
  br p blockquote summary details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup
  strong em b i u s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select
  option button datalist fieldset legend meter optgroup progress textarea output figure figcaption caption img video
  picture source audio enriched-content prose-mirror`);

export const ALLOWED_HTML_ATTRIBUTES = {
  "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang autofocus spellcheck"),
  a: words("href name target rel"),
  button: words("disabled name type value"),
  details: words("open name"),
  fieldset: words("disabled"),
  img: words("height src width alt loading"),
  input: words("checked disabled name value placeholder type readonly required min max step multiple accept list"),
  label: words("for"),
  meter: words("value min max low high optimum"),
  ol: words("reversed start type"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  output: words("for name"),
  progress: words("max value"),
  select: words("name disabled multiple size required"),
  td: words("colspan rowspan"),
  textarea: words("rows cols disabled name readonly placeholder required"),
  th: words("abbr colspan rowspan scope"),
  time: words("datetime"),
  "prose-mirror": words("name value toggled disabled"),
};
