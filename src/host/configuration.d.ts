// Tells the Foundry types about this system.
import "@league-of-foundry-developers/foundry-vtt-types/configuration";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // Code that touches `game` runs from a hook or a click, never at import.
  interface AssumeHookRan {
    ready: never;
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
    User: { "clan-crowe": { tab: string } };
  }
}
