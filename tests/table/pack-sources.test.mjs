import { cpSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadPackDocuments } from "../../tools/build/pack-sources.mjs";
import { FIXTURE, scratchFolder } from "./fixture-system.mjs";

const root = scratchFolder();
cpSync(FIXTURE, root, { recursive: true });

function load(source) {
  writeFileSync(`${root}/packs/stories/extra.yml`, source);
  return Object.fromEntries(loadPackDocuments(root).map(({ path, document }) => [path, document]));
}

test("$from copies a document without its folder, and each copy has its own id", () => {
  const documents = load("name: Extra");
  const [first, second] = documents["stories/forge"].actors[0].items;
  expect(documents["gear/tools/hammer"].folder).toBe(documents["gear/tools/_folder"]._id);
  expect(first).toMatchObject({ name: "Hammer", _stats: { coreVersion: "13.347" } });
  expect(first).not.toHaveProperty("folder");
  expect(second).toMatchObject({ name: "Spare", type: "tool", effects: [] });
  expect(second._id).not.toBe(first._id);
});

test("$id and $pages are expanded", () => {
  writeFileSync(`${root}/lore.md`, "# Title\n\n## One\n\nSee $id:gear/hammer.\n\n## Two\n\n*Short*\n");
  const documents = load("journal: [{ name: Lore, $pages: lore.md }]");
  expect(documents["stories/extra"].journal[0].pages.map(({ name, text }) => [name, text.content.trim()])).toEqual([
    ["One", `<p>See ${documents["gear/tools/hammer"]._id}.</p>`],
    ["Two", "<p><em>Short</em></p>"],
  ]);
});

test.each([
  ["$from: gear/anvil", 'packs/stories/extra.yml: "gear/anvil" names 0 pack documents'],
  ["$from: stories/extra", "runs in a circle"],
  ["name: [", "packs/stories/extra.yml"],
])("the source %j is refused", (source, message) => {
  expect(() => load(source)).toThrow(message);
});
