// The band's part of `game.system.api`.
import { awardBand, undoAward } from "./awards";
import { formBand } from "./band";
import { sendIntoBattle } from "./battle";
import { careForBand } from "./care";
import { addToHoard } from "./hoard";
import { moveItem } from "./moving";
import { placeBand } from "./muster";
import { dropLost, joinBand, leaveBand } from "./roster";
import { takeSpoils } from "./spoils";
import { joinStacks, splitStack } from "./stacks";

const roster = { formBand, joinBand, leaveBand, dropLost };
const together = { awardBand, undoAward, careForBand, placeBand, sendIntoBattle };
const goods = { addToHoard, moveItem, splitStack, joinStacks, takeSpoils };

export const bandApi = { ...roster, ...together, ...goods };
