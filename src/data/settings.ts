import { preparedActors } from "../host/actors-in-play";
import { SYSTEM_ID } from "../host/system";
import { DEFAULT_SKILL_BUDGET } from "../rules/character/character";
import { DEFAULT_DODGE_PENALTY, DEFAULT_REFLEX_PENALTY } from "../rules/exchange/defense";
import { STANDING_DEFENSES } from "../rules/exchange/fighter";
import { DEFAULT_PASSION_POINTS, DEFAULT_WILL_DIFFICULTY } from "../rules/health/health";
import { DEFAULT_TRACK } from "../rules/health/wounds";
import { clamp } from "../rules/numbers";
import { FAIR, LEGENDARY, TERRIBLE } from "../rules/rolls/ladder";
import { CRAFTING_SETTINGS } from "./crafting-settings";
import { amount, hidden, options, personal, toggle, words, type Setting } from "./setting-kinds";

export { STANDING_DEFENSES };

const { boxes } = DEFAULT_TRACK;

const SETTINGS = {
  /** 0 until a GM first opens the world. */
  dataFormat: hidden(amount(0, 0, 9999)),
  welcomed: hidden(toggle(false)),
  /** The request that began the latest round away from the tracker. */
  lastRound: hidden(words("")),
  /** JSON: see `data/history/lived.ts`. */
  lived: hidden(words("")),
  /** Off once the GM has unsealed everything. */
  sealsSecrets: hidden(toggle(true)),
  /** The ids of the keys that a GM has saved to a file of their own. */
  savedKeys: hidden(words("")),
  /** The ids of the keys that a GM has been asked to save. */
  offeredKeys: hidden(words("")),
  /** JSON: see `services/crafting/secrets.ts`. */
  discardedFlaws: hidden(words("")),
  /** JSON: see `services/migration/old-secrets.ts`. */
  oldSecrets: hidden(words("")),
  /** JSON: this browser's copy of each world's keys. */
  keyCopies: hidden(personal(words(""))),
  woundsWaitForGM: toggle(false),
  npcDefense: options(STANDING_DEFENSES),
  openOdds: toggle(false),
  openDeclarations: toggle(false),
  playersThrow: toggle(false),
  openWorking: personal(toggle(false)),
  mapLines: personal(toggle(true)),
  tellRounds: personal(toggle(true)),
  dodgePenalty: amount(DEFAULT_DODGE_PENALTY, -2, -1),
  reflexPenalty: amount(DEFAULT_REFLEX_PENALTY, -3, -2),
  rangedDifficulty: amount(FAIR, TERRIBLE, LEGENDARY),
  woundsWeaken: toggle(false),
  willDifficulty: amount(DEFAULT_WILL_DIFFICULTY, TERRIBLE, LEGENDARY),
  scratchBoxes: amount(boxes.scratch, 1, 10),
  hurtBoxes: amount(boxes.hurt, 1, 5),
  veryHurtBoxes: amount(boxes.veryHurt, 1, 5),
  incapacitatedBoxes: amount(boxes.incapacitated, 1, 5),
  nearDeathBoxes: amount(boxes.nearDeath, 1, 5),
  passionPoints: amount(DEFAULT_PASSION_POINTS, 0, 20),
  passionOnCards: toggle(true),
  extraAttributes: words(""),
  enforceLimits: toggle(true),
  showBudget: toggle(true),
  skillBudget: amount(DEFAULT_SKILL_BUDGET, 0, 100),
  ...CRAFTING_SETTINGS,
};

type Settings = { [Key in keyof typeof SETTINGS]: (typeof SETTINGS)[Key]["default"] };

declare global {
  interface SettingConfig extends Record<`clan-crowe.${keyof Settings}`, string | number | boolean> {}
}

/** Foundry holds only its slider to a setting's range, so a number that a macro stored is brought within it here. */
export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  const { range, default: initial }: Setting<unknown> = SETTINGS[key];
  const stored = game.settings.get<typeof SYSTEM_ID, keyof Settings>(SYSTEM_ID, key);
  if (!range) return stored as Settings[Key];
  const number = Math.round(Number(stored));
  return (Number.isNaN(number) ? initial : clamp(number, range.min, range.max)) as Settings[Key];
}

export async function saveSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<void> {
  await game.settings.set<typeof SYSTEM_ID, keyof Settings>(SYSTEM_ID, key, value);
}

/** Derived data and open sheets read the settings, so a change shows at once and needs no reload. */
function refreshDocuments(): void {
  for (const document of [...preparedActors(), ...game.items]) {
    document.reset();
    document.render();
  }
}

export function registerSettings(): void {
  for (const key of Object.keys(SETTINGS) as (keyof Settings)[]) {
    const { choices, ...definition }: Setting<string | number | boolean> = SETTINGS[key];
    const labels = choices?.map((choice) => [choice, `CROWE.Settings.${key}.${choice}`]);
    const shown = {
      name: `CROWE.Settings.${key}.name`,
      hint: `CROWE.Settings.${key}.hint`,
      onChange: refreshDocuments,
      ...(labels && { choices: Object.fromEntries(labels) }),
    };
    game.settings.register(SYSTEM_ID, key, { scope: "world", ...definition, ...(definition.config && shown) });
  }
}
