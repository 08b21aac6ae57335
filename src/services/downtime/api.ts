// Downtime's part of `game.system.api`.
import { passDays } from "./clock";
import { nameFind } from "./finds";
import { grantDowntime, planDowntime } from "./plans";
import { proposeDowntime } from "./proposal";
import { passTime, undoTime } from "./time";

export const downtimeApi = { grantDowntime, planDowntime, proposeDowntime, passTime, undoTime, nameFind, passDays };
