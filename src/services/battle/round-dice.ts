// The dice of a declared round. They are all thrown before any blow is worked out.
import type { Asker } from "../../host/commands/command";
import type { RoundRoll } from "../../rules/battle/round-rolls";
import { throwUnasked } from "../rolls/dice";
import type { Enlisted } from "./roster";

/** The faces of each roll, by its key. */
export function throwRound(due: RoundRoll[], _roster: Enlisted[], _asker: Asker): Record<string, number[]> {
  return Object.fromEntries(due.map(({ key }) => [key, throwUnasked().faces]));
}
