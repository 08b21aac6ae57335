import { expect, test } from "vitest";
import { loadFudge, useTable } from "../../support/index.mjs";
import { answer, button, textOf } from "../helpers/fight.mjs";

const table = useTable();

test("from an empty world: import the Adventure, create a Chosen as a player, and wound a foe", async () => {
  const gm = await table.join();
  const player = await table.join("Player 1");
  await Promise.all([gm, player].map((page) => loadFudge(page)));
  await button(gm.locator(".cc-welcome:visible").first(), "Start the Adventure").click();
  await player.waitForFunction(() => canvas.ready && canvas.scene?.tokens.size > 4);

  // Making an actor, giving it away and opening it are done in Foundry's own sidebar.
  await gm.evaluate(() =>
    Actor.create({ name: "Blank", type: "chosen", ownership: { [game.users.getName("Player 1").id]: 3 } }).then(
      () => {},
    ),
  );
  await player.waitForFunction(() => game.actors.getName("Blank")?.sheet.render({ force: true }));
  await button(player, "Guided creation").click();
  const guide = player.locator(".cc-creation");
  const goTo = async (step) => [
    await guide.locator(`nav [data-step=${step}]`).click(),
    await guide.locator(`.cc-step[data-step=${step}]`).waitFor(),
  ];
  await guide.getByLabel("Name", { exact: true }).fill("Scáthach");
  await goTo("traits");
  await guide.locator('[data-entry="Axe"]').click();
  await guide.getByLabel("Level of Axe").selectOption({ label: "Great" });
  await goTo("gear");
  await guide.locator('[data-entry="Battle Axe"]').click();
  await goTo("review");
  await button(guide, "Finish").click();
  await guide.waitFor({ state: "detached" });

  await button(player.locator(".cc-arms"), "Battle Axe").click();
  await answer(player, { "Young Raider": true });
  await gm.locator("[data-defense=dodge]:visible").click();
  await textOf(player.locator(".cc-exchange").first()).toMatch(/Young Raider: Hurt.*Scáthach/);
  await expect
    .poll(() => player.evaluate(() => [...canvas.scene.tokens.getName("Young Raider").actor.statuses]))
    .toEqual(["hurt"]);
});
