// Plays the cases of `command-cases.mjs` with one write going wrong, in a browser's pages or in tabs that run in Node.
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { defineCases } from "./command-cases.mjs";

/** Counts this tab's writes while `globalThis.trap` is set and a request waits, and troubles the one that it names. */
function trapWrites() {
  const kinds = "Actor Item ActiveEffect ChatMessage JournalEntry JournalEntryPage Combat Combatant Token Setting User";
  const clearLog = ChatMessage.deleteDocuments.bind(CONFIG.ChatMessage.documentClass, [], { deleteAll: true });
  const handOver = CONFIG.User.documentClass.updateDocuments.bind(CONFIG.User.documentClass);
  for (const Class of kinds.split(" ").map((kind) => CONFIG[kind].documentClass)) {
    for (const method of ["createDocuments", "updateDocuments", "deleteDocuments"]) {
      const send = Class[method];
      Class[method] = async function (...args) {
        const { trap } = globalThis;
        if (!trap || !globalThis.harness.requests().length) return send.apply(this, args);
        const trouble = trap.count++ === trap.at && trap.trouble;
        if (trouble === "vetoed") return [];
        // The writes before this one were sent, so nothing may overtake them.
        const next = (task) => Promise.allSettled(trap.sent).then(task);
        if (trouble === "cleared") trap.clearing = next(() => clearLog());
        if (trouble === "cut")
          trap.handover = next(() => handOver([{ _id: game.user.id, "flags.clan-crowe.tab": trap.successor }]));
        if (trouble === "failed" || trap.handover) {
          // A tab that is cut off sends nothing more, and the other takes the request up from what is stored.
          await trap.handover;
          throw new Error("The connection dropped.");
        }
        if (trap.clearing) await trap.clearing;
        trap.sent.push(send.apply(this, args));
        return trap.sent.at(-1);
      };
    }
  }
}

/** Gives the page `worldNow` and `emptyWorld`. */
function defineWorld() {
  // Every Fudge die shows a plus, and every ten-sided die a 9.
  CONFIG.Dice.randomUniform = () => 0.15;
  /** All that a command may change, without ids or times. */
  globalThis.worldNow = () => {
    const byName = (documents) => documents.toSorted((a, b) => (a.name + a.type).localeCompare(b.name + b.type));
    const kinds = (log = {}) =>
      Object.values(log)
        .sort((a, b) => a.order - b.order)
        .map(({ kind, amount, gain, undone, undoneBy }) => [kind, amount ?? gain, !!(undone || undoneBy)]);
    const item = ({ name, system }) => [
      name,
      system.format,
      system.quantity,
      system.level,
      system.thrown,
      system.equipped,
      system.status,
      system.approval,
      system.workshop,
      system.clock,
      Object.keys(system.features ?? {}).length,
      Object.keys(system.secrets ?? {}).length,
      kinds(system.log),
    ];
    return {
      actors: byName(game.actors.contents).map((actor) => ({
        log: kinds(actor.system.log),
        ledger: kinds(actor.system.experience),
        round: [actor.system.round?.defended, actor.system.round?.guard],
        hasPassedTime: !!actor.system.downtime?.latest,
        statuses: [...actor.statuses].sort(),
        items: byName(actor.items.contents).map(item),
        made: Object.keys(actor.getFlag("clan-crowe", "made") ?? {}).length,
      })),
      items: byName(game.items.contents).map(item),
      cards: game.messages
        .filter(({ type }) => type !== "welcome")
        .map(({ type, content, system }) => [
          type,
          content,
          system.history?.isUndone,
          system.verdict,
          Object.values(system.strikes ?? {}).map(({ notes }) => notes.length),
        ]),
      steps: game.system.api.history().map(({ kind, undone }) => [kind, undone]),
      pages: game.journal.get("clanCroweHistory")?.pages.size ?? 0,
      rounds: game.combats.map(({ round, turn, active }) => [round, turn, active]),
      combatants: byName(game.combats.contents.flatMap(({ combatants }) => combatants.contents)).map((one) => {
        const { side, declared } = one.flags["clan-crowe"] ?? {};
        return [side, one.hidden, declared?.json?.match(/"action":"(\w+)/)?.[1] ?? !!declared?.json];
      }),
      tokens: game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => kinds(actor.system.log))),
      chronicle: game.system.api.chronicleEntries().map(({ entries }) => entries.map(({ kind }) => kind)),
      ownWords: game.system.api.chronicle().match(/A bad night|We wept|unseen/g),
      format: game.settings.get("clan-crowe", "dataFormat"),
      time: game.time.worldTime,
      lived: Object.values(JSON.parse(game.settings.get("clan-crowe", "lived") || "{}")).filter(Boolean),
    };
  };

  globalThis.emptyWorld = async () => {
    // The acting tab finishes its chores before it answers a request, even one that it refuses. A chronicle that was
    // still being drawn would outlive the history, and bring its facts back.
    await game.user.setFlag("clan-crowe", `requests.${foundry.utils.randomID()}`, JSON.stringify({ action: "wait" }));
    await globalThis.harness.quiet();
    // Deleting a combat that has begun would end its fight.
    if (game.combats.size) await Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, round: 0 })));
    const empty = (kind) =>
      CONFIG[kind].documentClass.deleteDocuments([...game.collections.get(kind).keys()], { clanCroweAsked: true });
    // The journals go first, or the end of a battle would be written into a chronicle that is being deleted.
    await empty("JournalEntry");
    await Promise.all(["Combat", "ChatMessage", "Scene", "Actor", "Item"].map(empty));
    if (game.time.worldTime) await game.time.advance(-game.time.worldTime);
    const lived = JSON.stringify({ world: 0 });
    if (game.settings.get("clan-crowe", "lived") !== lived) await game.settings.set("clan-crowe", "lived", lived);
  };
}

async function setScene([name, tab]) {
  await globalThis.emptyWorld();
  await game.user.setFlag("clan-crowe", "tab", tab);
  globalThis.ask = await globalThis.cases[name]();
  await globalThis.harness.quiet();
  return globalThis.worldNow();
}

/** Gives the commands that were asked for, and why the asker was refused, if they were. */
async function askAndWait() {
  const asked = new Map();
  const hook = Hooks.on("updateUser", () => {
    for (const { id, action } of globalThis.harness.requests()) asked.set(id, action);
  });
  globalThis.harness.notices.length = 0;
  const refusals = await globalThis.ask().then(
    () => [],
    ({ message }) => [message],
  );
  // The commands of the tracker and the clock are asked for by a hook, which nothing awaits.
  for (let tries = 0; !asked.size && tries < 1000; tries++) await game.time.sync();
  await globalThis.harness.quiet();
  Hooks.off("updateUser", hook);
  return { asked: [...asked.values()], refusals };
}

function takeWarnings() {
  // A tab that takes over tells its GM afresh that the clock is set back.
  const reminder = game.i18n.localize("CROWE.History.clockSetBack");
  const notices = globalThis.harness.notices.splice(0);
  return notices.flatMap(({ type, message }) => (type === "info" || message === reminder ? [] : message));
}

/** The GM's tabs. The first asks for commands and takes over when the last, which carries them out, is cut off. */
export async function joinTabs(table, count, prepare) {
  const tabs = [];
  while (tabs.length < count) {
    const page = await table.join();
    const id = await page.evaluate(
      async (taken) => {
        const tab = () => game.user.getFlag("clan-crowe", "tab") ?? null;
        while (taken.includes(tab()) || !game.settings.get("clan-crowe", "welcomed")) await game.time.sync();
        return tab();
      },
      [null, ...tabs.map((tab) => tab.id)],
    );
    for (const task of [prepare, defineWorld, defineCases]) await page.evaluate(task);
    tabs.push({ page, id });
  }
  await tabs.at(-1).page.evaluate(trapWrites);
  return tabs;
}

/** Plays one case from an empty world. `trouble` befalls the write whose number is `at`. */
async function play(tabs, name, trouble, at) {
  const [asking, acting] = [tabs[0], tabs.at(-1)];
  const before = await asking.page.evaluate(setScene, [name, acting.id]);
  await acting.page.evaluate(
    async (trap) => {
      await game.time.sync();
      globalThis.harness.notices.length = 0;
      globalThis.trap = { count: 0, sent: [], ...trap };
    },
    { trouble, at, successor: asking.id },
  );
  const { asked, refusals } = await asking.page.evaluate(askAndWait);
  const writes = await acting.page.evaluate(async () => {
    const { count } = globalThis.trap;
    globalThis.trap = null;
    await globalThis.harness.quiet();
    return count;
  });
  for (const { page } of tabs) refusals.push(...(await page.evaluate(takeWarnings)));
  return { before, asked, refusals, writes, world: await asking.page.evaluate(() => globalThis.worldNow()) };
}

/** A change by hand asks for these, and it stays whatever becomes of the step. */
const BY_HAND = {
  "nextRound by the tracker": ["rounds"],
  endFight: ["rounds", "combatants"],
  clearToken: ["tokens", "combatants"],
  returnToken: ["tokens"],
  countDays: ["time"],
  rewindDays: ["time"],
};

const without = (world, keys) => Object.fromEntries(Object.entries(world).filter(([key]) => !keys.includes(key)));

const sameEnding = (troubled, whole, message) =>
  expect([troubled.world, troubled.refusals], message).toEqual([whole.world, []]);

const EXPECTATIONS = {
  cut: sameEnding,
  failed: sameEnding,
  cleared({ world, refusals }, whole, message) {
    expect([without(world, ["cards"]), refusals], message).toEqual([without(whole.world, ["cards"]), []]);
  },
  /** A card only pictures a step, so the step stands without it. */
  vetoed({ before, world, refusals }, whole, message, name) {
    const isStep = whole.world.pages > before.pages;
    const isWhole = isStep ? world.pages > before.pages : !isDeepStrictEqual(world, before);
    const [wanted, ignored] = isWhole ? [whole.world, ["cards"]] : [before, BY_HAND[name] ?? []];
    expect(without(world, ignored), message).toEqual(without(wanted, ignored));
    if (isStep && !isWhole) expect(refusals, message).not.toEqual([]);
  },
};

/** Plays a case untroubled, and then with each of these troubles at each of its writes. A cut needs two tabs. */
export async function expectEachWriteSafe(tabs, name, troubles) {
  const whole = await play(tabs, name);
  expect([whole.asked, whole.refusals]).toEqual([[name.split(" ")[0]], []]);
  // At the least, it writes something and removes its request.
  expect(whole.writes).toBeGreaterThan(1);
  for (let at = 0; at < whole.writes; at++) {
    for (const trouble of troubles)
      EXPECTATIONS[trouble](
        await play(tabs, name, trouble, at),
        whole,
        `write ${at} of ${whole.writes} ${trouble}`,
        name,
      );
  }
}
