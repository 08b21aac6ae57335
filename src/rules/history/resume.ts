// What is left to write of a step that was cut off, when players have gone on playing with no GM online.
import { matches, valueAt } from "../plain-data";
import { changesIn, type Effect } from "./effects";
import type { Change } from "./sketch";

export interface Resumption {
  changes: Change[];
  /** It was to move goods that a player has moved since. So it cannot end whole, and `changes` are to be reversed. */
  isSpoilt: boolean;
}

const STOCK_PATH = "system.quantity";

const isDeparture = ({ kind }: Effect): boolean => kind === "moved" || kind === "deleted";

/** One change as it is still to be written after these effects on its document. */
function stillDue(change: Change, later: Effect[]): Change | "overtaken" | "spoilt" {
  const { path } = change;
  if (!path && change.to) return later.length ? "overtaken" : change;
  if (!path) return later.some((one) => isDeparture(one) || one.path === STOCK_PATH) ? "spoilt" : change;
  let { from, to } = change;
  for (const one of later) {
    if (isDeparture(one)) return path === STOCK_PATH && valueAt(one.from, path) !== to ? "spoilt" : "overtaken";
    if (one.path !== path) continue;
    if (one.kind === "stance" || matches(one.from, to)) return "overtaken";
    if (!matches(one.from, from)) continue;
    // The player did not see this change. Theirs is the later one, but two changes to a count add up.
    if (one.kind !== "count") return "overtaken";
    const total = Number(one.to) + Number(to ?? 0) - Number(from ?? 0);
    if (total < 0 && path === STOCK_PATH) return "spoilt";
    [from, to] = [one.to, Math.max(0, total)];
  }
  return { ...change, from, to };
}

/** `later` are the effects of the players' steps since, oldest first. */
export function resumption(effects: Effect[], later: Effect[]): Resumption {
  const laterOn = (uuid: string): Effect[] => later.filter((one) => one.uuid === uuid);
  const due = effects.flatMap(changesIn).map((change) => stillDue(change, laterOn(change.uuid)));
  return { changes: due.filter((one) => typeof one !== "string"), isSpoilt: due.includes("spoilt") };
}
