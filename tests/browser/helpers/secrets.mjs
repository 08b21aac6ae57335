// For the tests of sealed secrets. These work on a browser's page and on a Node tab alike.
import { inflateSync, strFromU8 } from "fflate";

/** In the GM's tab: a project of Player 1's whose one design roll botches, and draws Keening. Gives its uuid. */
export async function botchDesign() {
  const items = ["Crafts", "Lore", "Occult"].map((name) => ({ name, type: "skill", system: { level: 3 } }));
  const ownership = { [game.users.getName("Player 1").id]: 3 };
  const system = { attributes: { intelligence: 3 } };
  const parent = await Actor.create({ name: "Gobnait", type: "chosen", ownership, system, items });
  const project = await Item.create({ name: "Torc", type: "artifact" }, { parent });
  globalThis.harness.loadDice([1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 8].map((face) => 1 - (face - 0.5) / 10));
  await game.system.api.work(project);
  return project.uuid;
}

export const storedSecrets = (tab, uuid) =>
  tab.evaluate(async (id) => {
    await game.time.sync();
    return Object.values(foundry.utils.fromUuidSync(id).system.secrets);
  }, uuid);

/** The name of the hidden drawback that this GM can open, or why they have none. It is tried on a copy. */
export const hiddenFlawOf = (tab, uuid) =>
  tab.evaluate(async (id) => {
    const copy = await Item.create(foundry.utils.fromUuidSync(id).toObject());
    const refusal = await game.system.api.revealFlaw(copy).catch((error) => error.message);
    const [revealed] = Object.values(copy.system.features);
    await copy.delete();
    // The step that revealed it would leave its name in the history.
    const step = game.system.api.history().find(({ kind }) => kind === "revealFlaw");
    if (step) await game.journal.get("clanCroweHistory").pages.get(step.id).delete();
    return revealed?.name ?? refusal;
  }, uuid);

/** From now on, keeps every version of every document that reaches this client. Settings and Users are documents too. */
export const eavesdrop = (tab) =>
  tab.evaluate(() => {
    const heard = (globalThis.heard = []);
    for (const kind of [...game.collections.keys(), "JournalEntryPage", "Combatant", "Token", "ActiveEffect"]) {
      for (const verb of ["create", "update"])
        Hooks.on(verb + kind, (document, ...rest) => heard.push(JSON.stringify([document.toObject(), rest])));
    }
  });

/** All that this client holds or has overheard, as one text, with each step of the history inflated. */
export async function everythingOn(tab) {
  const text = await tab.evaluate(async () => {
    await game.time.sync();
    const held = [...game.collections.values(), game.settings.storage.get("world")].map(({ contents }) => contents);
    return [JSON.stringify(held), JSON.stringify({ ...localStorage }), ...(globalThis.heard ?? [])].join("\n");
  });
  const steps = [...text.matchAll(/"(?:step|lines|tales)":"([\w+/=]{40,})"/g)].map(([, packed]) =>
    strFromU8(inflateSync(Buffer.from(packed, "base64"))),
  );
  return [text, ...steps].join("\n").replaceAll("\\", "");
}

/** Leaves a saved world's keys in the GM's browser, where the next reload finds them. */
export async function bringKeys(gm, keys = []) {
  await gm.waitForFunction(() => game.settings.get("clan-crowe", "keyCopies"));
  await gm.evaluate(async (saved) => {
    await game.settings.set("clan-crowe", "keyCopies", JSON.stringify({ [game.world.id]: saved }));
  }, keys);
}
