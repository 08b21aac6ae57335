// Tells the Foundry types about this system.
import "@league-of-foundry-developers/foundry-vtt-types/configuration";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // Code that touches `game` runs from a hook or a click, never at import.
  interface AssumeHookRan {
    ready: never;
  }

  namespace Hooks {
    interface HookConfig {
      /** Later releases of the types have it, for 13 and 14. */
      clientSettingChanged: (key: string) => void;
    }
  }

  interface SystemNameConfig {
    name: "clan-crowe";
  }

  interface SystemConfig {
    Actor: { moduleSubtype: "ignore"; base: "ignore" };
    Item: { moduleSubtype: "ignore"; base: "ignore" };
  }
}

declare global {
  interface FlagConfig {
    Item: {
      "clan-crowe": {
        /** What each is worth. It is a flag because a hoard takes Items of any type. */
        cattle: number | null;
        /** For an Item in a hoard: the uuid that it had on its last bearer, whose log counts the uses of its moves. */
        lastBearer: string;
      };
    };
    /** `condition` is the id of the one that it shows. A timed effect works only while its log says so. */
    ActiveEffect: { "clan-crowe": { condition: string; isTimed: boolean } };
    User: {
      "clan-crowe": {
        tab: string;
        keyUpload: string;
        requests: Record<string, string>;
        physicalDice: string;
        faces: Record<string, number[]>;
        check: { one: string };
      };
    };
  }
}
