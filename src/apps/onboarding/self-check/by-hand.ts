// What no code can try: the GM does each thing, and ticks what they saw.
import { t } from "../../../host/i18n";
import type { CheckOutcome } from "./step";

const HAND_CHECKS = [
  "reveal",
  "escape",
  "keys",
  "zoom",
  "detached",
  "turn",
  "trail",
  "lines",
  "undelete",
  "cover",
] as const;

/** They outlast the window, which one of the checks closes. */
const ticks = new Map<string, string>();

export const tick = (key: string, verdict: string): void => void ticks.set(key, verdict);

export interface HandCheck extends CheckOutcome {
  key: string;
  /** What the GM does. `step` is what they should then see. */
  action: string;
}

export const handChecks = (): HandCheck[] =>
  HAND_CHECKS.filter((key) => key !== "detached" || game.release.generation >= 14).map((key) => {
    const ticked = ticks.get(key);
    const verdict = ticked === "passed" || ticked === "failed" ? ticked : "skipped";
    const reason = t(verdict === "failed" ? "SelfCheck.notSeen" : "SelfCheck.notTried");
    return { key, verdict, reason, action: t(`SelfCheck.Hand.${key}.do`), step: t(`SelfCheck.Hand.${key}.see`) };
  });
