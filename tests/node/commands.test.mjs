// Whatever befalls any one of its writes, a command ends whole or is taken back whole.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { filesUnder, ROOT } from "../../tools/build/project.mjs";
import { expectEachWriteSafe, joinTabs } from "../browser/helpers/command-matrix.mjs";
import { useNodeTable } from "../support/node-table.mjs";

/** Only an older data format asked for the first. The second is an attacker's own, which no GM's tab carries out. */
const NEVER_ASKED = ["settle", "standIn"];

const source = filesUnder(join(ROOT, "src/services"))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");
const COMMANDS = [...source.matchAll(/\bdefine[A-Z]\w+(?:<[^(]*>)?\(\s*"(\w+)"/g)]
  .map(([, name]) => (name === "undo" ? "undoStrike" : name))
  .filter((name) => !NEVER_ASKED.includes(name));

/** Further cases of a command. Each name starts with that command's. */
const VARIANTS = [
  "adjust that replays a round",
  "attack with a move",
  "newRound with harm",
  "nextRound by the tracker",
  "moveItems as spoils",
  "moveItems of an artifact",
  "moveItems from a deleted token",
  "startEncounter with no scene",
  "undoStep of a deleted token",
  "undoStep of a round",
  "undoStep of an award",
  "undoStep of downtime",
];
const CASES = [...COMMANDS, ...VARIANTS];

/** A group roll is only a card, and goes with the log. A migration passes over a document whose upgrade is vetoed. */
const UNTRIED = { groupRoll: "cleared", adjustInGroup: "cleared", migrate: "vetoed" };

/** A write that failed is sent again after 150 ms, which hundreds of plays cannot wait for. */
function hurry() {
  const wait = setTimeout;
  globalThis.setTimeout = (task, ms, ...rest) => wait(task, ms === 150 ? 0 : ms, ...rest);
}

function useTabs(count) {
  const [table, tabs] = [useNodeTable({ isForOneTab: count === 1 }), []];
  beforeAll(async () => void tabs.push(...(await joinTabs(table, count, hurry))));
  return tabs;
}

describe("with another tab to take over", () => {
  const tabs = useTabs(2);

  test("every command has a case", async () => {
    expect((await tabs[0].page.evaluate(() => Object.keys(globalThis.cases))).sort()).toEqual(CASES.toSorted());
  });

  test.each(CASES)("%s ends the same when it is cut before any write", (name) =>
    expectEachWriteSafe(tabs, name, ["cut"]),
  );
});

describe("in one tab", () => {
  const tabs = useTabs(1);

  test.each(CASES)(
    "%s ends the same if any write fails once or finds the log cleared, and is whole if one is vetoed",
    (name) =>
      expectEachWriteSafe(
        tabs,
        name,
        ["failed", "vetoed", "cleared"].filter((one) => one !== UNTRIED[name]),
      ),
  );
});
