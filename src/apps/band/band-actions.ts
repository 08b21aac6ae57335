// What the buttons on a band's sheet do.
import type { Band } from "../../data/actor/band";
import { counted, t } from "../../host/i18n";
import { notify, refuse } from "../../host/refusal";
import { findActor, findDocument } from "../../host/system";
import { requireOneOf } from "../../rules/errors";
import { requireBand } from "../../services/band/band";
import { careForBand } from "../../services/band/care";
import { placeBand } from "../../services/band/muster";
import { dropLost, leaveBand, RANKS } from "../../services/band/roster";
import { joinStacks } from "../../services/band/stacks";
import { currentBattle } from "../../services/battle/start-and-join";
import type { Actions, Data } from "../shared/actions";
import { confirmDeletion } from "../shared/deletion";
import { showSheet } from "../shared/detached";
import { storyDialog } from "../story/dialogs";
import { awardDialog, recruitDialog } from "./band-dialogs";
import { intoBattle } from "./band-in-battle";
import { splitAsking, takeDialog } from "../item/give-dialogs";
import { spoilsDialog } from "./spoils-dialog";

const hoardItemOf = (band: Actor, { itemId = "" }: Data): Item => band.items.get(itemId) ?? refuse("goodsGone");
const personOf = ({ person }: Data): Actor => findActor(person) ?? refuse("noActor");

/** The new tokens are left selected, so that one drag takes them where they should be. */
async function placeOnScene(band: Band): Promise<void> {
  const placed = await placeBand(band);
  placed.forEach(({ object }, index) => object?.control({ releaseOthers: index === 0 }));
  notify(placed.length ? counted("Band.placed", placed.length) : t("Band.allPlaced"));
}

export const BAND_ACTIONS: Actions<{ document: Actor }> = {
  award: ({ document }) => awardDialog(requireBand(document)),
  async careForAll({ document }) {
    await careForBand(document);
    notify(t("Band.cared"));
  },
  place: ({ document }) => placeOnScene(requireBand(document)),
  async intoBattle({ document }) {
    await intoBattle(requireBand(document));
    // The sheet would cover the map.
    if (currentBattle()) await document.sheet?.close();
  },
  story: ({ document }) => storyDialog({ band: document }),
  spoils: ({ document }) => spoilsDialog({ band: document }),

  recruit: ({ document }, { rank }) => recruitDialog(requireBand(document), requireOneOf("rank", rank, RANKS)),
  dismiss: ({ document }, data) => leaveBand(document, personOf(data)),
  dropLost: ({ document }) => dropLost(document),
  openPerson: (_sheet, data) => showSheet(personOf(data)),
  openProject(_sheet, { project }) {
    const item = findDocument(project);
    return item instanceof Item ? showSheet(item) : refuse("noItem");
  },

  take: ({ document }, data) => takeDialog(hoardItemOf(document, data)),
  splitStack: ({ document }, data) => splitAsking(hoardItemOf(document, data)),
  joinStacks: ({ document }, data) => joinStacks(hoardItemOf(document, data)),
  openItem: ({ document }, data) => showSheet(hoardItemOf(document, data)),
  deleteItem: ({ document }, data) =>
    confirmDeletion(hoardItemOf(document, data).name, () => hoardItemOf(document, data).delete()),
};
