// A battle while people come and go.
import { expect, test } from "vitest";
import * as b from "../helpers/battle.mjs";
import * as f from "../helpers/fight.mjs";
const { board, clickRow, pressOnBoard, rowOf } = b;

const at = f.useFight();

test("a player declares with no GM online, the GM declares for an absent one, and two GMs resolve one round", async () => {
  const { table, p1, p2 } = at;
  await b.startBattle(at.gm, ["Raider 1", "Raider 2"], [p1]);
  await table.leave(at.gm);
  await table.leave(p2);
  await pressOnBoard(p1, "Attack");
  await clickRow(p1, "Raider 1");
  await clickRow(p1, "Raider 2");
  await f.textOf(rowOf(p1, "Niamh")).toContain("Raider 2");

  const [gm, assistant] = [await at.join("Gamemaster"), await at.join("Assistant")];
  await f.textOf(rowOf(gm, "Niamh")).toContain("Raider 2");
  await pressOnBoard(gm, "Declare for absent players");
  await f.textOf(rowOf(assistant, "Bran")).toContain("Raider 1");
  await f.textOf(board(assistant)).toContain("Round 1");

  table.setDelay(400);
  const cards = await Promise.all([gm, assistant].map(b.resolve));
  table.setDelay(0);
  await f.settled(gm);
  expect(cards[0]).toBe(cards[1]);
  await b.roundOf(p1).toBe(2);
  await b.linesOf(p1.locator(".cc-round")).toEqual(["Hurt Niamh Raider 2", "Parried Bran Raider 1"]);
});
