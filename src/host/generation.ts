// The few calls that differ between Foundry 13 and 14.

const isModern = (): boolean => game.release.generation >= 14;

/** Update data that removes one entry from the keyed list at `path`. */
export const removal = (path: string, key: string): Record<string, unknown> =>
  isModern() ? { [`${path}.${key}`]: _del } : { [`${path}.-=${key}`]: null };

/**
 * Whether two pieces of plain data are the same at every depth. The order of keys does not count, and a key that holds
 * `undefined` differs from a missing one.
 */
export function isEqual(a: unknown, b: unknown): boolean {
  if (isModern()) return (foundry.utils as typeof foundry.utils & UtilsOf14).equals(a, b);
  // Foundry 13 compares arrays by their contents only when they are inside an object.
  return foundry.utils.objectsEqual({ value: a }, { value: b });
}

/** Who may see a roll. Nobody in `whisper` means everybody, and `blind` hides it from the roller too. */
export interface Audience {
  whisper: string[];
  blind: boolean;
}

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);

/** The audience for the roll mode that this user has selected. */
export function selectedAudience(): Audience {
  const mode = isModern() ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode");
  const name = mode.replace(/roll$/, "");
  if (name === "self") return { whisper: [game.user.id], blind: false };
  return { whisper: name === "gm" || name === "blind" ? gmIds() : [], blind: name === "blind" };
}

/** Of 14's ACTIVE_EFFECT_SHOW_ICON. By default it draws an icon only for an effect with a duration. */
const SHOW_ICON_ALWAYS = 2;

/** The part of an Active Effect's data that puts its icon on the token. */
export const alwaysShown = (): { showIcon?: number } => (isModern() ? { showIcon: SHOW_ICON_ALWAYS } : {});

/** It takes the place of any status with the same id. */
export function registerStatus(status: CONFIG.StatusEffect): void {
  if (isModern()) return void Object.assign(CONFIG.statusEffects, { [status.id]: { ...status, ...alwaysShown() } });
  const place = CONFIG.statusEffects.findIndex(({ id }) => id === status.id);
  CONFIG.statusEffects[place < 0 ? CONFIG.statusEffects.length : place] = status;
}

type DurationData = { rounds?: number; seconds?: number; value?: number; units?: string };

/** The part of an Active Effect's data that gives it a duration. */
export const effectDuration = (value: number, units: "rounds" | "seconds"): { duration: DurationData } => ({
  duration: isModern() ? { value, units } : { [units]: value },
});

type ChangeData = Pick<ActiveEffect.CreateData, "changes"> & { system?: { changes: Record<string, string>[] } };

/** The part of an Active Effect's data that adds `value` to the actor's `key`. */
export const additiveChange = (key: string, value: number): ChangeData =>
  isModern()
    ? { system: { changes: [{ key, type: "add", value: String(value) }] } }
    : { changes: [{ key, mode: CONST.ACTIVE_EFFECT_MODES.ADD, value: String(value) }] };

export function changesOf(effect: ActiveEffect): { key: string; value: unknown }[] {
  const changes = foundry.utils.getProperty(effect, isModern() ? "system.changes" : "changes");
  return Array.isArray(changes) ? changes : [];
}
