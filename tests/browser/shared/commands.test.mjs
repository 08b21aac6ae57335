// Cut off before any write, or with any one write failing, a command ends as it would have uncut.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { filesUnder, ROOT } from "../../../tools/build/project.mjs";
import { notices, useTable } from "../../support/index.mjs";
import { defineCases, emptyWorld, trapWrites, worldNow } from "../helpers/command-cases.mjs";

/** Only data format 1 ever asked for this one. */
const NEVER_ASKED = ["settle"];

const source = filesUnder(join(ROOT, "src/services"))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");
const COMMANDS = [...source.matchAll(/\bdefine[A-Z]\w+(?:<[^(]*>)?\(\s*"(\w+)"/g)]
  .map(([, name]) => name)
  .filter((name) => !NEVER_ASKED.includes(name));

/** Further cases of a command. Each name starts with that command's. */
const VARIANTS = ["attack with a move", "newRound with harm", "moveItems as spoils"];
const CASES = [...COMMANDS, ...VARIANTS];

const table = useTable();
/** Two tabs of one GM. One carries commands out, and the other asks for them and takes over. */
let acting, other;
const tabs = new Map();

const tabFlag = (page) => page.evaluate(() => game.user.getFlag("clan-crowe", "tab"));

beforeAll(async () => {
  while (tabs.size < 2) {
    const page = await table.join();
    await page.waitForFunction(
      (taken) =>
        !taken.includes(game.user.getFlag("clan-crowe", "tab") ?? null) && game.settings.get("clan-crowe", "welcomed"),
      [null, ...tabs.values()],
    );
    tabs.set(page, await tabFlag(page));
    await page.evaluate(() => {
      // Every Fudge die shows a plus, and every ten-sided die a 9.
      CONFIG.Dice.randomUniform = () => 0.15;
      // Only what is stored is compared, so cards are built but not laid out, and the board forecasts no fights.
      document.body.style.display = "none";
      Hooks.on("renderBattleBoard", (board) => void board.close());
    });
  }
  [other, acting] = tabs.keys();
  await other.evaluate(defineCases);
  await acting.evaluate(trapWrites);
});

/** Plays one case from an empty world, with this trap set on the acting tab. */
async function play(name, trap) {
  await other.evaluate(emptyWorld);
  await other.evaluate(
    async ([command, tab]) => {
      await game.user.setFlag("clan-crowe", "tab", tab);
      globalThis.ask = await globalThis.cases[command]();
    },
    [name, tabs.get(acting)],
  );
  await acting.evaluate((given) => void (globalThis.trap = { count: 0, ...given }), trap);
  const asked = await other.evaluate(async () => {
    const names = [];
    const hook = Hooks.on(
      "createChatMessage",
      ({ type, system }) => void (type === "request" && names.push(system.action)),
    );
    await globalThis.ask();
    // The tracker's commands are asked for by a hook, which nothing awaits.
    while (!names.length || game.messages.some(({ type }) => type === "request")) await game.time.sync();
    Hooks.off("createChatMessage", hook);
    return names;
  });
  const writes = await acting.evaluate(async () => {
    await game.time.sync();
    const { count } = globalThis.trap;
    globalThis.trap = null;
    return count;
  });
  return { asked, writes, world: await other.evaluate(worldNow) };
}

test("every command has a case", async () => {
  expect((await other.evaluate(() => Object.keys(globalThis.cases))).sort()).toEqual(CASES.toSorted());
});

test.each(CASES)("%s ends the same when it is cut before any write, and when any write fails once", async (name) => {
  const { asked, writes, world } = await play(name, {});
  expect(asked).toEqual([name.split(" ")[0]]);
  // At the least, it writes something and deletes its request.
  expect(writes).toBeGreaterThan(1);
  for (let at = 0; at < writes; at++) {
    expect((await play(name, { at, successor: tabs.get(other) })).world, `cut before write ${at}`).toEqual(world);
    expect((await play(name, { at })).world, `write ${at} fails`).toEqual(world);
  }
  expect([...(await notices(acting, "warning")), ...(await notices(other, "warning"))]).toEqual([]);
  await other.evaluate(emptyWorld);
});
