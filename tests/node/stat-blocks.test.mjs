// Stat blocks through the API, against the real compendiums.
import { beforeAll, expect, test } from "vitest";
import { useNodeTable } from "../support/node-table.mjs";

const table = useNodeTable({ isForOneTab: true });
let gm;

/** Runs in the tab. `stored` gives all of an actor that a block should carry, read straight from its data. */
function installHelpers() {
  const words = (html = "") =>
    new DOMParser().parseFromString(html.replaceAll("<", " <"), "text/html").body.textContent.replace(/\s/g, "");
  const rows = (keyed = {}) => Object.values(keyed).sort((a, b) => a.order - b.order);
  const itemOf = ({ type, name, system: { description, moves, modifiers, identifier, ...rest } }) => ({
    ...rest,
    key: `${type} ${name}`,
    modifiers: rows(modifiers),
    moves: rows(moves).map(({ order, img, ...move }) => ({
      reach: 1,
      ...move,
      windUp: !!move.windUp,
      name: move.name || name,
    })),
  });
  globalThis.stored = (actor) => {
    const { name, system, items, prototypeToken } = actor.toObject();
    const sorted = items.map(itemOf).sort((a, b) => a.key.localeCompare(b.key));
    return { name, system: { ...system, notes: words(system.notes) }, size: prototypeToken.width, items: sorted };
  };
  globalThis.roundTrip = async (actor) => {
    const { readStatBlocks, statBlock } = game.system.api;
    const text = statBlock(actor);
    const copies = await readStatBlocks(text);
    return {
      before: [[globalThis.stored(actor), text]],
      after: copies.map((copy) => [globalThis.stored(copy), statBlock(copy)]),
    };
  };
}

beforeAll(async () => {
  gm = await table.join();
  await gm.evaluate(installHelpers);
});

test("every compendium foe survives the round trip through text, alone and all together", async () => {
  const { trips, names, together } = await gm.evaluate(async () => {
    const { readStatBlocks, statBlock } = game.system.api;
    const foes = await game.packs.get("clan-crowe.foes").getDocuments();
    const all = [];
    for (const foe of foes) all.push(await globalThis.roundTrip(foe));
    const made = await readStatBlocks(foes.map(statBlock).join("\n\n"));
    return { trips: all, names: foes.map(({ name }) => name), together: made.map(globalThis.stored) };
  });
  expect(names).toContain("Giant");
  for (const { before, after } of trips) expect.soft(after).toEqual(before);
  expect(together).toEqual(trips.map(({ before }) => before[0][0]));
}, 60_000);

test("so does an NPC whose names and fields are as awkward as can be", async () => {
  const { before, after, secret } = await gm.evaluate(async () => {
    await game.settings.set("clan-crowe", "extraAttributes", "Luck");
    const curse = await Item.create({ name: "Cursed, and badly", type: "condition" });
    await Item.create({ name: "Bone Mail", type: "armour", system: { rating: 3, natural: true, quantity: 2 } });
    const move = {
      order: 1,
      name: "Good",
      aim: "ally",
      againstTrait: "Will",
      difficulty: 2,
      does: "words",
      levels: 2,
      manoeuvre: 1,
    };
    const modifiers = { a: { target: "trait", trait: "Attack", value: -2, use: "off" }, b: { target: "neverUnaware" } };
    const actor = await Actor.create({
      name: 'Notes: the "Great", Body Good',
      type: "npc",
      system: {
        attributes: { body: 8, will: -6, instinct: 5 },
        extraAttributes: { luck: 2 },
        immunities: ["prone", curse.id],
        standingDefense: "parry",
        moteLimit: 0,
        notes: '<p>Body Good, &lt;b&gt; *so* <b>bold</b>.</p><section class="secret"><p>Skills: none</p></section>',
      },
      items: [
        { name: "Will", type: "skill", system: { level: 3 } },
        { name: "Tua", type: "skill", system: { identifier: "axe", formerKeys: ["hatchet"] } },
        { name: "Javelin", type: "weapon", system: { equipped: false, quantity: 0 } },
        {
          name: "Axe +1 (old)",
          type: "weapon",
          system: { moves: { a: { ...move, words: 'Cry "hold", (twice)', per: "day" } } },
        },
        { name: "Bone Mail", type: "armour" },
        { name: "Wolf Skin", type: "armour" },
        { name: "Spear", type: "gear" },
        { name: "Torch", type: "gear" },
        { name: "minion", type: "gift" },
        { name: "Storm Call", type: "ability", system: { modifiers } },
        { name: "Love", type: "passion", system: { level: -3, tie: "Niamh, and her dog" } },
        ...[1, 1, 3].map((countsAs) => ({ name: "Dragon's Heart", type: "component", system: { countsAs } })),
      ],
    });
    return { ...(await globalThis.roundTrip(actor)), secret: game.actors.contents.at(-1).system.notes };
  });
  expect(after).toEqual(before);
  expect(secret).toMatch(/<section class="secret"[^>]*><p>Skills: none/);
});

test("the world's Items come before the compendium's, and markup stays text", async () => {
  const made = await gm.evaluate(async () => {
    await Item.create({ name: "Dagger", type: "weapon", system: { modifier: 7 } });
    const [actor] = await game.system.api.readStatBlocks("Thief: Knife Good, dagger\n<script>alert(1)</script>");
    return [actor.itemTypes.weapon[0].system.modifier, actor.itemTypes.skill[0].img, actor.system.notes];
  });
  expect(made).toEqual([
    7,
    expect.stringContaining("clan-crowe/icons"),
    "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
  ]);
});

test.each([
  ["Wolf: Body Good\nHound: Body Huge", "Line 2: “Body Huge” has no known level"],
  ["Wolf: Body Good\n\nHound\nDodge Good\nDodge Fair", "Line 5: “Dodge Fair” was already given on line 4"],
  ["\nHello there.", "Line 2: there is no stat block"],
  ["Wolf: Body Good\n".repeat(1001), "Line 1001 begins one block more than the 1000"],
  ["x".repeat(1_000_001), "longer than 1 MB"],
  [7, "as text"],
])("bad text %# is refused, and creates nothing", async (text, message) => {
  const result = await gm.evaluate(async (given) => {
    const before = game.actors.size;
    return [await game.system.api.readStatBlocks(given).catch((error) => error.message), game.actors.size - before];
  }, text);
  expect(result).toEqual([expect.stringContaining(message), 0]);
});
