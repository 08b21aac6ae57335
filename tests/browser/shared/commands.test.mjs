// Cut off before any write, a command ends as it would have uncut. tests/node/commands.test.mjs holds every command to
// that and more. Here real pages play one case for each kind of effect, and the commands that are not steps.
import { beforeAll, test } from "vitest";
import { useTable } from "../../support/index.mjs";
import { expectEachWriteSafe, joinTabs } from "../helpers/command-matrix.mjs";

const STEPS = {
  "event, stance, field and count": "attack",
  "roll and made": "work",
  level: "removeExperience",
  kept: "resolveRound",
  "clock and moment": "passDays",
  deleted: "leaveBattle",
  moved: "moveItems of an artifact",
  final: "undoEvent",
};
const OTHERS = [
  ...["declare", "declareUsual", "joinBattle", "setHidden", "groupRoll", "adjustInGroup", "woundIcons", "migrate"],
  ...["askForApproval", "decideApproval", "answerChange", "revealFlaw"],
];

const table = useTable();
let tabs;

beforeAll(async () => {
  tabs = await joinTabs(table, 2, () => {
    // Only what is stored is compared, so cards are built but not laid out, and the board forecasts no fights.
    document.body.style.display = "none";
    Hooks.on("renderBattleBoard", (board) => void board.close());
  });
});

async function cutAtEachWrite(name) {
  await expectEachWriteSafe(tabs, name, ["cut"]);
  await tabs[0].page.evaluate(() => globalThis.emptyWorld());
}

test.each(Object.entries(STEPS))("effects of kind %s end the same when %s is cut before any write", (_kinds, name) =>
  cutAtEachWrite(name),
);

test.each(OTHERS)("%s ends the same when it is cut before any write", cutAtEachWrite);
