import { sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

/** A rating 5 idea, whose crafter has a band of eight, components in the hoard, and every skill still to raise. */
async function setUp() {
  const tiers = ["default", "default", "default", "default", "lesser", "greater", "greater", "mighty"];
  const skills = ["Crafts", "Lore", "Occult"].map((name) => ({ name, type: "skill", system: { level: 0 } }));
  const members = [];
  for (const assistantTier of tiers) {
    const system = { assistantTier, attributes: { intelligence: 3 } };
    members.push(await Actor.create({ name: "Member", type: "chosen", system, items: skills }));
  }
  const band = await game.system.api.formBand({ members });
  const components = [1, 1, 1, 2, 3].map((countsAs) => ({ name: "Ore", type: "component", system: { countsAs } }));
  await band.createEmbeddedDocuments("Item", components);
  const system = { power: 5, usefulness: 5, components: 0, workshop: "tools" };
  globalThis.project = await Item.create({ name: "Idea", type: "artifact", system }, { parent: members[0] });
  await globalThis.project.sheet.render({ force: true });
}

/** The forecast is that of the `forecast` benchmark: the bare sums, with no document to read. */
function time(isSearch) {
  const { planProject, rules } = game.system.api;
  const terms = { ...rules.constructionTerms({ rating: 5, workshop: "firstAge", components: 7 }), dice: 15 };
  const runs = isSearch ? 5 : 500;
  const start = performance.now();
  for (let run = 0; run < runs; run++) {
    if (isSearch) planProject(globalThis.project);
    else rules.forecastConstruction(terms);
  }
  return (performance.now() - start) / runs;
}

/** The longest wait between two messages to the page, from the press of the button until the ways are drawn. */
async function longestHold() {
  const { port1, port2 } = new MessageChannel();
  let [last, longest] = [performance.now(), 0];
  globalThis.project.sheet.element.querySelector("[data-action=openPlanner]").click();
  for (let after = 0; after < 20; after += Number(!!document.querySelector(".cc-ways"))) {
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
  }
  port1.close();
  await foundry.applications.instances.get(document.querySelector(".cc-project-planner").id).close({ animate: false });
  return longest;
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} */
export async function planner() {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const [page] = pages;
  await page.evaluate(setUp);
  const first = await page.evaluate(longestHold);
  const [hold] = await sideBySide(9, () => page.evaluate(longestHold));
  const [ours, other] = await sideBySide(9, ...[true, false].map((isSearch) => () => page.evaluate(time, isSearch)));
  await table.close();
  return [
    { name: "Planning a rating 5 for a band of eight / one exact forecast", ours, other, unit: "ms", limit: 1000 },
    {
      name: "Longest hold of the page, first opening of the planner / 50 ms",
      ours: first,
      other: 50,
      unit: "ms",
      limit: 1,
    },
    { name: "Longest hold of the page, later openings / 50 ms", ours: hold, other: 50, unit: "ms", limit: 1 },
  ];
}
