// Downtime's part of `game.system.api`.
import { isAssisting } from "../../rules/downtime/activities";
import { passDays } from "./clock";
import { nameFind } from "./finds";
import { grantDowntime, planDowntime } from "./plans";
import { proposeDowntime, type ProposedPlan } from "./proposal";
import { passTime, undoTime } from "./time";

/** Helpers come last, so that those who stop helping have made room if the plans are applied one by one. */
const proposeInOrder = (band: Actor): ProposedPlan[] =>
  proposeDowntime(band).sort((a, b) => Number(isAssisting(a)) - Number(isAssisting(b)));

export const downtimeApi = {
  grantDowntime,
  planDowntime,
  proposeDowntime: proposeInOrder,
  passTime,
  undoTime,
  nameFind,
  passDays,
};
