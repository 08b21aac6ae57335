import type { StrikeData } from "../data/card/exchange";
import type { Outcome } from "./outcome";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the acting GM's client, once both sides have rolled. Change `strike`, or return false to cancel it. */
      "clanCrowe.preStrike": (strike: StrikeData, card: ChatMessage) => boolean | void;
      /** On the acting GM's client, once a strike and its wound are written. */
      "clanCrowe.strike": (strike: StrikeData, outcome: Outcome, card: ChatMessage) => void;
      /** On the client that writes a wound. Change `finalDamage`, or return false to cancel it. */
      "clanCrowe.preWound": (actor: Actor, wound: { finalDamage: number }) => boolean | void;
      /** On the client that wrote a wound. */
      "clanCrowe.wound": (actor: Actor, wound: { finalDamage: number }) => void;
    }
  }
}
