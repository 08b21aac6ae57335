// The board with many fighters, with hidden ones, and by keyboard.
import { expect, test } from "vitest";
import { expectAccessible } from "../../support/index.mjs";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
const { board, clickRow, declare, overflowsOf, pipOf, pressOnBoard, roundOf, rowOf } = b;
const { button, countOf, textOf } = f;

const at = f.useFight();

test("forty different fighters against sixty alike fit one screen, and a disguise folds with what it looks like", async () => {
  const { gm, p1 } = at;
  await gm.evaluate(async () => {
    const { _id, ...raider } = fight.actor("Raider").toObject();
    const names = ["Ail", "Con", "Dun", "Fer", "Mur", "Tor"].flatMap((first) =>
      ["ach", "all", "chad", "gus", "mac", "van", "wen"].map((last) => first + last),
    );
    const kin = await Actor.createDocuments(
      names.slice(0, 38).map((name) => ({ ...raider, name, prototypeToken: { name } })),
    );
    const token = { ...fight.token("Raider 1").toObject(), _id: undefined, name: "Reaver" };
    const foes = await canvas.scene.createEmbeddedDocuments("Token", [
      ...Array(59).fill(token),
      { ...token, actorId: fight.token("Giant").actorId },
    ]);
    await fight.api.wound(foes[1].actor, 3);
    await fight.api.wound(foes[2].actor, 8);
    await fight.api.startBattle({ sides: [[fight.token("Niamh"), fight.token("Bran"), ...kin], foes] });
  });
  await textOf(board(p1).locator("[data-key=side-1]")).toMatch(/^Foes 59 of 60 standing Reaver × 60 1 2 3 /);
  await textOf(board(gm).locator("[data-key=side-1]")).toMatch(
    /Raider × 59 .* Reaver \d+ Yet to declare|Reaver \d+ Yet to declare .*Raider × 59/,
  );
  await countOf(board(p1).getByRole("button", { name: /^Reaver \d+, (Hurt|Incapacitated)$/ })).toBe(2);

  await pressOnBoard(p1, "Attack");
  await clickRow(p1, "Reaver 47");
  await textOf(rowOf(gm, "Niamh")).toContain("Reaver 47");
  await pressOnBoard(p1, /Charge/);
  await pressOnBoard(gm, "38 fighters");
  await pressOnBoard(gm, "Attack");
  await pressOnBoard(gm, "Raider × 59");
  await textOf(board(gm)).toContain("Attack × 38");
  await countOf(board(gm).locator(".cc-fighter-pip.cc-target")).toBe(38);
  await clickRow(gm, "Conall");
  await pressOnBoard(gm, "Attack");
  await clickRow(gm, "Reaver 47");
  await expect.poll(() => pipOf(gm, "Conall").getAttribute("aria-label")).toBe("Conall, Attacks Reaver 47 with Spear");
  for (const page of [gm, p1]) expect(await overflowsOf(page)).toEqual([]);
  await expectAccessible(board(gm), "battle-army-gm");

  await pressOnBoard(p1, "Unfold Reaver × 60");
  await countOf(rowOf(p1, "Reaver \\d+")).toBe(60);
  await pressOnBoard(p1, "Fold Reaver × 60");
  await countOf(rowOf(p1, "Reaver \\d+")).toBe(0);

  await gm.evaluate(async () => {
    const reavers = canvas.scene.tokens.filter(({ name }) => name === "Reaver");
    const named = reavers.map(({ id }, index) => ({
      _id: id,
      name: `${["Grim", "Sly", "Old"][index % 3]} ${String.fromCharCode(65 + Math.floor(index / 3))}olf`,
    }));
    await canvas.scene.updateEmbeddedDocuments("Token", named);
  });
  await textOf(board(p1)).toContain("60 fighters");
  await pressOnBoard(p1, "More");
  await pressOnBoard(gm, "More");
  await textOf(board(gm)).toContain("Your ruling");
  await expectAccessible(board(p1), "battle-army-player");
  for (const page of [gm, p1]) expect(await overflowsOf(page)).toEqual([]);
});

test("hidden foes are not counted until one click reveals them, and the GM sees Passion, Endure and claims", async () => {
  const { gm, p1, p2 } = at;
  await gm.evaluate(async () => {
    await fight.token("Raider 1").update({ hidden: true });
    await fight.token("Giant").update({ hidden: true, name: "The Giant of the Two Grey Stones" });
    await fight.api.startBattle({
      sides: [["Niamh", "Bran"].map(fight.token), canvas.scene.tokens.filter((one) => one.hidden)],
    });
    await fight.api.wound(fight.actor("Niamh"), 3);
    await fight.api.wound(fight.actor("Bran"), 3);
  });
  await textOf(board(p1).locator("[data-key=side-1]")).toBe("Foes Nobody is in sight.");
  await pressOnBoard(gm, "Reveal all who are hidden");
  await textOf(board(p1)).toContain("2 of 2 standing Raider 1 The Giant");

  await pressOnBoard(p1, "Spend Passion");
  await f.answer(p1);
  await f.onActor(p2, "rollWill", "Bran", { modifier: 3 });
  await declare(p1, "Niamh", {
    action: "attack",
    target: "The Giant of the Two Grey Stones",
    charge: true,
    position: true,
  });
  await textOf(rowOf(gm, "Niamh")).toMatch(/Grey Stones, Charge, Position Advantage Passion Hurt/);
  await textOf(rowOf(gm, "Bran")).toContain("Endures");
  expect(await overflowsOf(gm)).toEqual([]);
  await expectAccessible(board(gm), "battle-claims");
  await pressOnBoard(gm, "Strike out Niamh: Charge");
  await textOf(rowOf(p1, "Niamh")).toContain("Grey Stones, Position Advantage");
  await textOf(board(gm).locator("[data-key=claims]")).toBe("Claimed Niamh: Position Advantage");
  await countOf(board(p1).locator("[data-key=claims]")).toBe(0);
});

test("a whole round is played by keyboard, and the focus outlasts redraws", async () => {
  const { gm, p1 } = at;
  const focusOf = (page) =>
    expect.poll(() =>
      page.evaluate(() =>
        (document.activeElement.ariaLabel ?? document.activeElement.innerText).replace(/\s+/g, " ").trim(),
      ),
    );
  const press = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await f.select(gm, "Niamh", "Bran", "Raider 1", "Raider 2", "Raider 3", "Giant");
  await press(gm, "b");
  await focusOf(gm).toMatch(/^Bran/);
  await board(p1).waitFor();
  await press(p1, "Shift+B");
  await focusOf(p1).toMatch(/^Niamh/);
  await press(p1, "1");
  await focusOf(p1).toBe("Giant");
  await press(p1, "End", "ArrowUp", "Enter");
  await textOf(rowOf(gm, "Niamh")).toContain("Raider 2");
  await focusOf(p1).toBe("Raider 2");
  await press(p1, ...Array(5).fill("Tab"), "ArrowRight", "Space");
  await textOf(rowOf(gm, "Niamh")).toContain("Raider 2, Position Advantage");
  await focusOf(p1).toBe("Position Advantage +1");

  await press(gm, "Enter");
  await textOf(board(gm).locator(".cc-orders h2")).toBe("Bran");
  await press(gm, "5");
  await textOf(rowOf(p1, "Bran")).toContain("Flee");
  await press(gm, "3");
  await textOf(rowOf(p1, "Bran")).toContain("Defend");
  await press(gm, "ArrowDown", "Enter", "n");
  await textOf(board(gm)).toContain("All have declared");
  await button(board(gm), "Declare NPCs").focus();
  let stops = 0;
  for (; await board(gm).locator(":focus").count(); stops++) await press(gm, "Tab");
  expect(stops).toBeLessThanOrEqual(12);
  await press(gm, "Shift+B");
  await focusOf(gm).toMatch(/^Niamh/);
  await expectAccessible(board(gm), "battle-keys");
  await press(gm, "Control+Enter");
  await roundOf(p1).toBe(2);
  await textOf(board(gm)).toContain("Round 2");
  await focusOf(gm).toMatch(/^Niamh/);
  await focusOf(p1).toBe("Position Advantage +1");
});
