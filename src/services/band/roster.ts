// Who joins a band and who leaves it. Each is one update by the GM.
import { isInBand, type Band } from "../../data/actor/band";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { requireOneOf } from "../../rules/errors";
import { inTurn } from "../character/entries";
import { lostFrom, recruitUuid, requireBand } from "./band";

export const RANKS = ["member", "retainer"] as const;
export type Rank = (typeof RANKS)[number];

/** Takes those who are `leaving` off both lists, and then puts them on one if they are joining it. */
function reorder(band: Band, leaving: string[], joining?: Rank): Promise<unknown> {
  return inTurn(() => {
    const listed = (rank: Rank, uuids: string[]): string[] =>
      rank === joining ? [...new Set([...uuids, ...leaving])] : uuids.filter((uuid) => !leaving.includes(uuid));
    const { members, retainers } = band.system;
    return band.update({ system: { members: listed("member", members), retainers: listed("retainer", retainers) } });
  });
}

/** GM only. Adds characters to a band, or changes them from members to retainers or back. */
export async function joinBand(band: Actor, actors: Actor | Actor[], options: { as?: Rank } = {}): Promise<void> {
  requireGM();
  const { as = "member" } = requireOptions(options);
  await reorder(requireBand(band), [actors].flat().map(recruitUuid), requireOneOf("as", as, RANKS));
}

/** GM only. Takes a member or a retainer out of a band. */
export async function leaveBand(band: Actor, actor: Actor): Promise<void> {
  requireGM();
  const own = requireBand(band);
  const uuid = recruitUuid(actor);
  if (!isInBand(own, uuid)) refuse("notInBand", { name: actor.name, band: band.name });
  await reorder(own, [uuid]);
}

/** GM only. Drops the members and retainers who have been deleted. */
export async function dropLost(band: Actor): Promise<void> {
  requireGM();
  await reorder(requireBand(band), lostFrom(requireBand(band)));
}
