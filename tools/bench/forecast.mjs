import { sideBySide } from "./measure.mjs";
import { openWorld } from "./world.mjs";

function time(method) {
  const { constructionTerms, forecastConstruction, scoreRoll } = game.system.api.rules;
  const terms = { ...constructionTerms({ rating: 5, workshop: "firstAge", components: 7 }), dice: 15 };
  const simulateOnce = () => {
    for (let progress = 0, empty = 0; progress < terms.goal && empty < 3;) {
      const { botch, gain } = scoreRoll({
        ...terms,
        faces: Array.from({ length: terms.dice }, () => Math.ceil(Math.random() * 10) || 1),
      });
      if (botch) return;
      [progress, empty] = [progress + gain, gain ? 0 : empty + 1];
    }
  };
  const start = performance.now();
  // One forecast is too quick for the browser's clock.
  if (method === "exact") for (let run = 0; run < 100; run++) forecastConstruction(terms);
  else for (let run = 0; run < 1000; run++) simulateOnce();
  return (performance.now() - start) / (method === "exact" ? 100 : 1);
}

/** @type {() => Promise<import("./measure.mjs").Row[]>} */
export async function forecast() {
  const { table, pages } = await openWorld(["Gamemaster"]);
  const [ours, other] = await sideBySide(
    9,
    ...["exact", "simulated"].map((method) => () => pages[0].evaluate(time, method)),
  );
  await table.close();
  return [{ name: "Exact rating 5 forecast / 1,000 simulations", ours, other, unit: "ms", limit: 1 }];
}
