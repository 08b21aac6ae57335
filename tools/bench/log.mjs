import { sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

/** Wounds that are never cleared, with care and healing between them, are the hardest log to fold. */
function fold(length) {
  const kinds = ["wound", "wound", "care", "wound", "heal"];
  const event = (order) => ({ kind: kinds[order % 5], order, amount: 1 + (order % 9), subject: "", undone: false });
  const events = Object.fromEntries(Array.from({ length }, (_, order) => [`e${order}`, event(order)]));
  const start = performance.now();
  for (let run = 0; run < 10; run++) game.system.api.rules.foldHealth({ events });
  return (performance.now() - start) / 10;
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} A log ten times as long would take a hundred times as long if the fold were quadratic. */
export async function logLength() {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const [ours, other] = await sideBySide(15, ...[10_000, 1000].map((length) => () => pages[0].evaluate(fold, length)));
  await table.close();
  return [{ name: "Folding a wound log of 10,000 events / 1,000", ours, other, unit: "ms", limit: 15 }];
}
