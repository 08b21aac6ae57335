// The members of Foundry 14 that we use and the generation 13 types lack. Paths are in the 14.366 types.
export {};

declare global {
  /** Deletes the key that it is assigned to in an update: client/client.d.mts. */
  const _del: object;

  /** What 14 adds to `foundry.utils`: common/utils/helpers.d.mts. */
  interface UtilsOf14 {
    equals(a: unknown, b: unknown): boolean;
  }

  interface SettingConfig {
    /** Replaces `core.rollMode`: dnd5e 5.3.3 reads it in module/dice/basic-roll.mjs. */
    "core.messageMode": string;
  }
}
