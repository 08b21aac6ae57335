/**
 * @typedef {{ name: string, ours: number, other?: number, unit: string, limit?: number }} Row
 * `limit` is on ours / other. A row without one is only reported.
 */

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Takes samples of each subject in turn, so that all see the same load, and drops the first round as a warm-up.
 * @type {(rounds: number, ...subjects: (() => Promise<number>)[]) => Promise<number[]>} The median of each.
 */
export async function sideBySide(rounds, ...subjects) {
  const samples = subjects.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    const order = round % 2 ? [...subjects.keys()] : [...subjects.keys()].reverse();
    for (const index of order) samples[index].push(await subjects[index]());
  }
  return samples.map((values) => median(values.slice(1)));
}

/** The milliseconds of a CPU profile in which the system's script was on the stack. */
function timeInSystem({ nodes, samples, timeDeltas }) {
  const ours = new Set();
  // A profile lists each node before its children.
  for (const { id, callFrame, children = [] } of nodes) {
    if (callFrame.url.endsWith("clan-crowe.js")) ours.add(id);
    if (ours.has(id)) for (const child of children) ours.add(child);
  }
  return samples.reduce((sum, id, index) => sum + (ours.has(id) ? timeDeltas[index] : 0), 0) / 1000;
}

/** @type {(page: import("playwright-core").Page, work: () => Promise<unknown>) => Promise<number>} */
export async function ownWork(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 200 });
  await session.send("Profiler.start");
  await work();
  const { profile } = await session.send("Profiler.stop");
  await session.detach();
  return timeInSystem(profile);
}
