// Types and tabs through every field of every sheet while another client keeps changing the document.
// Set SEED to try other values.
import { beforeAll, expect, test } from "vitest";
import { notices, useTable } from "../../support/index.mjs";
import { on, openSheet } from "../helpers/crafting.mjs";
import { caughtUp } from "../helpers/hands.mjs";

const SEED = Number(process.env.SEED ?? 1);
const table = useTable();
let typist, other;

beforeAll(async () => {
  [typist, other] = await Promise.all([table.join("Gamemaster"), table.join("Assistant")]);
});

/** Gives whole numbers from `min` to `max`, the same ones for the same seed. */
function dice(seed) {
  let state = seed;
  return (min, max) => {
    state = (state * 48271) % 2147483647;
    return min + (state % (max - min + 1));
  };
}

/** Runs in the page. Describes the control that has the focus, or gives null once the focus has left the sheet. */
function focusedField() {
  const control = document.querySelector(".clan-crowe .window-content :focus");
  if (!control) return null;
  const path = control.matches("input, select, textarea") && (control.dataset.field || control.name);
  const itemId = control.dataset.field && control.closest("[data-item-id]")?.dataset.itemId;
  const { type, min, max, value, checked, selectedIndex } = control;
  return { path, itemId, type, min, max, value: type === "checkbox" ? checked : value, selectedIndex };
}

/** Edits the focused control by keyboard, relying on Tab having selected its text. Gives the value that was meant. */
async function edit({ type, min, max, value, selectedIndex }, roll) {
  const { keyboard } = typist;
  if (type === "checkbox") {
    await keyboard.press("Space");
    return !value;
  }
  if (type === "select-one" || type === "radio") {
    await keyboard.press(selectedIndex ? "ArrowUp" : "ArrowDown");
    return typist.evaluate(() => globalThis.lastChoice);
  }
  const word = () => Array.from({ length: 4 }, () => String.fromCharCode(roll(97, 122))).join("");
  const text = type === "number" ? String(roll(Math.max(min || -12, -12), Math.min(max || 30, 30))) : word();
  await keyboard.type(text, { delay: roll(0, 15) });
  return text;
}

async function typeThrough(sheet, uuid, roll) {
  const typed = new Map();
  const before = (await notices(typist)).length;
  // The rules refuse a few values, each with a notice.
  const expectStored = () =>
    expect
      .poll(async () => {
        const [wrong, refusals] = [await differences(uuid, [...typed.values()]), (await notices(typist)).slice(before)];
        return wrong.length === refusals.length || { wrong, refusals };
      })
      .toBe(true);
  const tabs = await sheet.locator(".tabs > [data-action=tab]").all();
  for (const tab of tabs.length ? tabs : [null]) {
    await tab?.click();
    await sheet.evaluate((element) => {
      for (const details of element.querySelectorAll("details")) details.open = true;
      // Only the first round need pass through what is on show in every tab.
      const start = element.dataset.visited ? ".tabs > :last-child" : ".window-header [data-action=close]";
      element.querySelector(start).focus();
      element.dataset.visited = "true";
    });
    for (;;) {
      await typist.keyboard.press("Tab");
      const field = await typist.evaluate(focusedField);
      if (!field) break;
      const key = `${field.itemId || ""} ${field.path}`;
      if (!field.path || typed.has(key)) continue;
      await interfere(uuid);
      typed.set(key, { ...field, meant: await edit(field, roll) });
      // A choice can add or remove the fields after it, which a person would wait to see.
      if (field.type === "select-one") await expectStored().then(() => caughtUp(typist));
    }
  }
  await expectStored();
  return [...typed.values()];
}

/** Sends an update from the other client, which arrives while the typist is still at work. */
const interfere = (uuid) =>
  other.evaluate((id) => void fromUuidSync(id).update({ "flags.world.noise": foundry.utils.randomID() }), uuid);

const differences = (uuid, fields) =>
  on(
    typist,
    uuid,
    (document, typed) =>
      typed.flatMap(({ itemId, path, meant }) => {
        const stored = foundry.utils.getProperty((itemId ? document.items.get(itemId) : document).toObject(), path);
        return String(stored ?? "") === String(meant) ? [] : [`${document.type} ${path}: ${meant}, stored ${stored}`];
      }),
    fields,
  );

test(`every field stores what was typed in it, with seed ${SEED}`, async () => {
  const roll = dice(SEED * 7919);
  const uuids = await typist.evaluate(async () => {
    addEventListener("input", ({ target }) => (globalThis.lastChoice = target.value), true);
    const types = (kind) => Object.keys(game.system.documentTypes[kind]);
    const items = ["skill", "weapon", "passion"].map((type) => ({ name: type, type }));
    const made = [
      ...(await Actor.createDocuments(types("Actor").map((type) => ({ name: type, type, items })))),
      ...(await Item.createDocuments(types("Item").map((type) => ({ name: type, type })))),
    ];
    return made.map(({ uuid }) => uuid);
  });
  await other.evaluate(() => game.time.sync().then(() => {}));
  table.setDelay(30);
  for (const uuid of uuids) {
    const sheet = await openSheet(typist, uuid);
    const editMode = sheet.locator("[data-action=toggleMode]");
    if ((await editMode.count()) && (await editMode.getAttribute("aria-pressed")) === "false") await editMode.click();
    await sheet.locator("input[name=name]").waitFor();
    const typed = await typeThrough(sheet, uuid, roll);
    expect(typed.map(({ path }) => path)).toContain("name");
    await sheet.locator("[data-action=close]").click();
  }
  await other.evaluate(() => game.time.sync().then(() => {}));
});
