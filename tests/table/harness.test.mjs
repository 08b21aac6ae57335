import { expect, onTestFinished, test } from "vitest";
import { startTable } from "../../tools/table/server/index.mjs";
import { openTable } from "../support/index.mjs";
import { buildFixture, scratchFolder } from "./fixture-system.mjs";

const system = await buildFixture();
const scratch = scratchFolder();

async function start(title) {
  const server = await startTable({ system, data: `${scratch}/${title}`, title, seed: true });
  onTestFinished(server.close);
  return server;
}

async function visit(options, task) {
  const table = await openTable(options);
  try {
    const result = await (await table.join()).evaluate(task);
    expect(table.errors).toEqual([]);
    return result;
  } finally {
    await table.close();
  }
}

test("a running world that is not marked for testing is refused", async () => {
  const { url } = await start("Greatest Campaign");
  await expect(openTable({ url })).rejects.toThrow('Refusing the world "greatest-campaign"');
});

test("a running test world is joined by its form, and loses only what was made in it", async () => {
  const { url } = await start("Test World");
  await visit({ url }, async () => {
    await Actor.create({ name: "Made", type: "hero" });
    await game.settings.set("fixture", "pace", 9);
  });
  const state = await visit({ url }, () => [game.actors.map(({ name }) => name), game.settings.get("fixture", "pace")]);
  expect(state).toEqual([["Smith"], 1]);
});

test("a world is kept from one start to the next", async () => {
  const options = { system, data: `${scratch}/kept`, url: "" };
  await visit(options, async () => void (await Actor.create({ name: "Kept", type: "hero" })));
  expect(await visit(options, () => game.actors.map(({ name }) => name))).toEqual(["Kept"]);
});
