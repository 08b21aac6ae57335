// What the GM approves is what the card said.
import { beforeAll, beforeEach, expect, test } from "vitest";
import { notices, useSharedTable } from "../../support/index.mjs";
import { expectAccessible } from "../../support/themes.mjs";
import { button, call, makeArtifact, makeSmith, on, openSheet, sees, showTab } from "../helpers/crafting.mjs";
import { typeOver } from "../helpers/hands.mjs";

const table = useSharedTable("Player 1");
let gm, player, smith;
beforeAll(async () => {
  [gm, player] = await table.seat();
});
beforeEach(async () => {
  smith = await makeSmith(gm);
});

const card = () => gm.locator(".chat-log .cc-ask[data-topic=approval]").last();
const approvalOf = (uuid) => on(gm, uuid, ({ system }) => system.approval);
const update = (page, uuid, changes) => on(page, uuid, (item, data) => item.update(data).then(() => {}), changes);
const rewriteCard = (system) =>
  player.evaluate(
    (changes) => void game.messages.find(({ type }) => type === "approval").update({ system: changes }),
    system,
  );

test.each([0, 200])("a click straight after typing asks for what was typed, at %i ms of delay", async (delay) => {
  const uuid = await makeArtifact(player, smith, { usefulness: 3 });
  const sheet = await openSheet(player, uuid);
  table.setDelay(delay);
  await typeOver(sheet.locator("[name='system.power']"), "5");
  await button(sheet, "askApproval").click({ delay: 10 });
  await expect.poll(() => card().textContent()).toMatch(/Rating 4[^]*Power\s+5/);
  await button(card(), "approveAsk").click();
  await expect.poll(() => on(gm, uuid, ({ system }) => [system.approval, system.rating])).toEqual(["granted", 4]);
});

test("the card lists every term, the cost and the original's fate, and the player can then change none", async () => {
  const features = {
    a: { kind: "maintenance", name: "Maintenance", points: 2, intervalDays: 14, detail: "Oil it", order: 1 },
    b: { kind: "requirement", name: "Requirements", trait: "Will", threshold: 2, order: 2 },
    c: { kind: "alternateCost", name: "Blood Price", pays: "health", order: 3 },
  };
  const weapon = { form: "weapon", modifier: 3, skill: "Spear", throwable: true, quantity: 2 };
  const modifiers = { a: { target: "attack", value: 1, use: "off" } };
  const system = { readyMade: true, power: 3, usefulness: 2, features, modifiers, ...weapon };
  const original = await makeArtifact(gm, smith, system, "Gae Bulg");
  const uuid = await on(player, original, async (item) => (await game.system.api.startProject(item.actor, item)).uuid);
  const sheet = await openSheet(player, uuid, "design");
  await sheet.locator("[name='system.design.takeApart']").check();
  await button(sheet, "askApproval").click();
  await sees(card(), "The first roll takes Gae Bulg apart, and destroys it.");
  expect(await card().locator("dd").allInnerTexts()).toEqual([
    "3",
    "2",
    "5 motes, 1 Health",
    "Weapon +3 (the guide is +2), used with Spear, Melee, can be thrown, quantity 2",
    "Blood Price +1, Alternate Cost, 1 Health Level",
    "Maintenance −2, due after 2 weeks, Oil it",
    "Requirements −1, Will at least Great",
    "Attack rolls +1, When ticked",
    "Copy an original: Gae Bulg",
    "A village forge",
    "Components: 1",
  ]);
  await expectAccessible(card(), "approval-card");
  await expectAccessible(sheet, "artifact-design-asked");
  await update(player, uuid, { "system.design.takeApart": false });
  expect(await notices(player)).toEqual([expect.stringContaining("are fixed once the project is put to the GM")]);
  expect(await call(player, "chooseRoute", uuid, "scratch")).toContain("are fixed");
});

test("Approve refuses a project that was changed behind its card, and the sheet approves it as it stands", async () => {
  const uuid = await makeArtifact(player, smith);
  await call(player, "askForApproval", uuid);
  for (const changes of [{ approval: "draft" }, { power: 5 }, { approval: "asked" }])
    await update(player, uuid, { system: changes });
  await button(card(), "approveAsk").click();
  await expect.poll(() => notices(gm)).toEqual([expect.stringContaining("no longer matches the card")]);
  expect(await call(gm, "approve", uuid)).toContain("no longer matches the card");
  expect(await approvalOf(uuid)).toBe("asked");

  const sheet = await openSheet(gm, uuid);
  await showTab(sheet, "rating");
  await button(sheet, "approveProject").click();
  await expect.poll(() => card().textContent()).toMatch(/Rating 3[^]*Power\s+5[^]*Approved/);
});

test("a card that its author rewrote approves nothing", async () => {
  const uuid = await makeArtifact(player, smith, { power: 5, usefulness: 5 });
  await call(player, "askForApproval", uuid);
  await rewriteCard({ terms: { power: 1 }, rating: 1 });
  await sees(card(), "Rating 3");
  await button(card(), "approveAsk").click();
  await expect.poll(() => notices(gm)).toEqual([expect.stringContaining("no longer matches the card")]);
  await rewriteCard({ terms: null, features: "A spoon" });
  await sees(card(), "Open the project to approve it.");
  expect(await button(card(), "approveAsk").getAttribute("aria-disabled")).toBe("true");
  expect(await approvalOf(uuid)).toBe("asked");
});

test("the player withdraws a project from its card", async () => {
  const uuid = await makeArtifact(player, smith);
  await call(player, "askForApproval", uuid);
  await button(player.locator(".chat-log .cc-ask").last(), "declineAsk").click();
  await sees(card(), "Withdrawn.");
  expect(await approvalOf(uuid)).toBe("draft");
});

test("a card of data format 1 shows what it stored, and can be declined", async () => {
  const uuid = await makeArtifact(player, smith);
  await on(player, uuid, async (item) => {
    const system = { format: 1, uuid: item.uuid, name: item.name, power: 4, usefulness: 2, features: "It sings" };
    const { id } = await ChatMessage.create({ type: "approval", system });
    await item.update({ system: { approval: "asked", approvalCard: id } });
  });
  await expect.poll(() => approvalOf(uuid)).toBe("asked");
  await expect.poll(() => card().textContent()).toMatch(/Power 4\s+Usefulness 2\s+It sings/);
  await button(card(), "declineAsk").click();
  await sees(card(), "Not approved");
});
