// The types that a module imports: the API, its options, and our hooks.
import type { StrikeChanges as Changes } from "../rules/exchange/adjustment";
import type { Outcome } from "../rules/exchange/outcome";
import type { StrikeData } from "../rules/exchange/strike";
import type { Which } from "../services/exchange/strike-steps";
import type { api } from "./index";

export type { RollChoices } from "../rules/rolls/plan";
export type { Side } from "../rules/exchange/strike";
export type { DefenseOptions } from "../services/exchange/answers";
export type { AttackOptions } from "../services/exchange/attack";
export type { Outcome, StrikeData, Which };

export type ClanCroweApi = typeof api;

export interface Adjustment extends Which, Changes {}

export interface ClanCroweHooks {
  /** On the acting GM's client, once both sides have rolled. Change `strike`, or return false to cancel it. */
  "clanCrowe.preStrike": (strike: StrikeData, card: ChatMessage) => boolean | void;
  /** On the acting GM's client, once a strike and its wound are written. */
  "clanCrowe.strike": (strike: StrikeData, result: Outcome, card: ChatMessage) => void;
  /** On the client that writes a wound. Change `finalDamage`, or return false to cancel it. */
  "clanCrowe.preWound": (actor: Actor, wound: { finalDamage: number }) => boolean | void;
  /** On the client that wrote a wound. */
  "clanCrowe.wound": (actor: Actor, wound: { finalDamage: number }) => void;
  /** On every client, when a request about this subject begins or stops waiting for the GM. */
  "clanCrowe.requestChanged": (subject: string) => void;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig extends ClanCroweHooks {}
  }
}
