import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { loadPackDocuments } from "../../../tools/build/pack-sources.mjs";
import { expectAccessible, notices, useTable } from "../../support/index.mjs";
import { button } from "../helpers/fight.mjs";

const table = useTable();
const entries = loadPackDocuments();
const contentsOf = (pack) =>
  entries.filter((entry) => entry.pack === pack && entry.type !== "Folder").map(({ document }) => document);
const ofType = (documents, type) => documents.filter((document) => document.type === type);
const namesOf = (documents) => documents.map(({ name }) => name);
const named = (documents, name) => documents.find((document) => document.name === name);

/** Every value in some data, with its path. Foundry trims text, which loses nothing. */
const leaves = (data, path = "") =>
  data && typeof data === "object"
    ? Object.entries(data).flatMap(([key, value]) => (key === "_stats" ? [] : leaves(value, `${path}/${key}`)))
    : [[path, typeof data === "string" ? data.trim() : data]];
const allLeaves = entries.flatMap(({ path, document }) => leaves(document, path));

const [adventure] = contentsOf("adventures");
const actors = [...contentsOf("chosen"), ...contentsOf("foes")];
let gm;

beforeAll(async () => {
  gm = await table.join();
  await gm.evaluate(async () => {
    await (await game.packs.get("clan-crowe.adventures").getDocuments())[0].import({ dialog: false });
    await game.scenes.getName("The Ford of Crows").activate();
  });
});

describe("every document", { tags: ["v13"] }, () => {
  test.each([...new Set(entries.map(({ pack }) => pack))])("in %s loads just as it was written", async (pack) => {
    const written = entries.filter((entry) => entry.pack === pack);
    const loaded = await gm.evaluate(async (name) => {
      const compendium = game.packs.get(`clan-crowe.${name}`);
      const documents = [...(await compendium.getDocuments()), ...compendium.folders];
      for (const document of documents) document.validate({ strict: true });
      return Object.fromEntries(documents.map((document) => [document.id, document.toObject()]));
    }, pack);
    expect(Object.keys(loaded)).toHaveLength(written.length);
    for (const { path, document } of written) {
      expect(leaves(loaded[document._id]), path).toEqual(expect.arrayContaining(leaves(document)));
    }
  });

  test("in the Adventure reaches the world just as it was written", async () => {
    for (const collection of ["folders", "actors", "items", "scenes", "journal"]) {
      for (const document of adventure[collection]) {
        const imported = await gm.evaluate(([key, id]) => game[key].get(id).toObject(), [collection, document._id]);
        // Foundry 14 keeps a scene's map in its Level.
        const { background } = imported.levels?.[0] ?? {};
        if (background) Object.assign(imported, { background, backgroundColor: background.color });
        expect(leaves(imported), document.name).toEqual(expect.arrayContaining(leaves(document)));
      }
    }
  });

  test("has pictures that load", async () => {
    const pictured = entries.filter(({ type }) => !["Folder", "JournalEntry"].includes(type));
    expect(pictured.filter(({ document }) => !document.img).map(({ path }) => path)).toEqual([]);
    const paths = new Set(allLeaves.filter(([path]) => /(img|Img|\/src)$/.test(path)).map(([, value]) => value));
    const broken = await gm.evaluate(
      async (sources) => {
        const loads = await Promise.allSettled(sources.map((src) => Object.assign(new Image(), { src }).decode()));
        return sources.filter((_, index) => loads[index].status === "rejected");
      },
      [...paths],
    );
    expect(paths.size).toBeGreaterThan(100);
    expect(broken).toEqual([]);
  });

  test("has links that lead somewhere", async () => {
    const uuids = allLeaves.flatMap(([path, value]) =>
      /(documentUuid|design\/source|\d\/uuid)$/.test(path) && value
        ? [value]
        : Array.from(String(value).matchAll(/@UUID\[([^\]#]+)/g), ([, uuid]) => uuid),
    );
    const dead = await gm.evaluate(async (links) => {
      const found = await Promise.all(links.map((uuid) => fromUuid(uuid)));
      return links.filter((_, index) => !found[index]);
    }, uuids);
    expect(uuids.length).toBeGreaterThan(20);
    expect(dead).toEqual([]);
  });
});

describe("arms, skills and abilities", () => {
  const arms = contentsOf("arms");
  const weapons = ofType(arms, "weapon").filter(({ system }) => !system.shield);

  test("have the figures of the house rules, and say which are ours", () => {
    expect(weapons.length).toBeGreaterThanOrEqual(15);
    const figures = { "Battle Axe": 2, "Short Sword": 2, Javelin: 2, Spear: 2 };
    Object.assign(figures, { Clothes: 0, "Light Padded Armour": 0, "Heavy Padded Armour": 1 });
    expect(namesOf(arms)).toEqual(expect.arrayContaining(Object.keys(figures)));
    for (const { name, system } of arms.filter(({ type }) => type !== "gear")) {
      if (name in figures) expect(system.modifier ?? system.rating, name).toBe(figures[name]);
      expect(system.description, name).toMatch(name in figures ? /Figures: (the \S+ is )?from the/ : /Figures: ours/);
    }
  });

  test("include shields, and ranged weapons of +2 and up", () => {
    const ranged = weapons.filter(({ system }) => system.delivery === "ranged");
    expect(ranged.length).toBeGreaterThan(1);
    expect(Math.min(...ranged.map(({ system }) => system.modifier))).toBe(2);
    expect(named(arms, "Round Shield").system.shield).toBe(true);
  });

  test("include every skill that a weapon or a rule calls for", () => {
    const wielded = allLeaves.filter(([path, skill]) => path.endsWith("/system/skill") && skill);
    const needed = ["Dodge", "Brawling", "Healing", "Crafts", "Lore", "Occult", ...wielded.map(([, skill]) => skill)];
    expect(namesOf(contentsOf("skills"))).toEqual(expect.arrayContaining(needed));
  });

  test.each([
    ["Above Normal Reactions", [{ target: "instinct", value: 1, use: "on" }]],
    ["Lightning Speed", [{ target: "attack", value: 1, use: "off" }]],
    ["Eyes on the Back of the Head", ["neverUnaware", "alwaysReflex"].map((target) => ({ target, use: "always" }))],
  ])("include %s", (name, modifiers) => {
    expect(Object.values(named(contentsOf("abilities"), name).system.modifiers)).toEqual(modifiers);
  });

  test("include ten artifacts, of every rating, that use every benefit and drawback", async () => {
    const { ratings, kinds } = await gm.evaluate(async () => {
      const artifacts = await game.packs.get("clan-crowe.artifacts").getDocuments({ type: "artifact" });
      return {
        ratings: artifacts.map(({ system }) => system.rating),
        kinds: artifacts.flatMap(({ system }) => Object.values(system.features).map(({ kind }) => kind)),
      };
    });
    expect(ratings.length).toBeGreaterThanOrEqual(10);
    expect(new Set(ratings)).toEqual(new Set([1, 2, 3, 4, 5]));
    const benefits = ["multipleEffects", "hearthstone", "reducedCost", "subtle", "alternateCost"];
    expect(kinds).toEqual(expect.arrayContaining([...benefits, "increasedCost", "requirement", "maintenance"]));
  });
});

describe("actors", () => {
  test("each have a token of their own, linked only for a Chosen", () => {
    for (const { type, prototypeToken } of actors) {
      const side = type === "chosen" ? { actorLink: true, disposition: 1 } : { actorLink: false, disposition: -1 };
      expect(prototypeToken).toMatchObject({ ...side, name: expect.any(String), bar1: { attribute: "vitality" } });
    }
    expect(new Set(actors.map(({ prototypeToken }) => prototypeToken.texture.src)).size).toBe(actors.length);
  });

  test("include four Chosen who obey the limits and the budget of a new character", async () => {
    expect(contentsOf("chosen")).toHaveLength(4);
    for (const { name, system, items } of contentsOf("chosen")) {
      const abilityKinds = ofType(items, "ability").map((item) => item.system.kind);
      const skills = ofType(items, "skill").map((item) => item.system.level);
      const [broken, budget] = await gm.evaluate(
        ([character, levels]) => {
          const { rules } = game.system.api;
          return [rules.brokenLimits(character), rules.creationBudget(levels)];
        },
        [
          { ...system, abilityKinds, inPlay: false },
          { attributes: Object.values(system.attributes), skills },
        ],
      );
      expect(broken, name).toEqual([]);
      for (const { spent, allowed } of Object.values(budget)) expect(spent, name).toBeLessThanOrEqual(allowed);
      expect(ofType(items, "passion"), name).toHaveLength(2);
    }
  });

  test("include thirty foes, with a minion, a Giant and a Dragon", () => {
    const foes = contentsOf("foes");
    expect(foes.length).toBeGreaterThanOrEqual(30);
    expect(foes.some(({ system }) => system.scale?.minion)).toBe(true);
    for (const name of ["Giant", "Dragon"]) {
      const great = { unparryable: true, unclashable: true, scale: { woundsPerBox: 2 } };
      expect(named(foes, name).system).toMatchObject(great);
    }
  });

  test("show the GM a foe's moves and notes in the locked compendium", async () => {
    await gm.getByRole("tab", { name: "Compendium Packs" }).or(button(gm, "Compendium Packs")).click();
    await gm.locator("[data-pack='clan-crowe.foes']").click();
    await gm.locator(".compendium-directory").getByText("Aillén the Burner").click();
    const sheet = gm.locator(".cc-actor");
    await gm.locator(".compendium-directory [data-action=close]").press("Enter");
    const sleep = sheet.locator('.cc-moves [data-move="sleep"]');
    await expect
      .poll(() => sleep.innerText())
      .toMatch(/Sleep Strain.*against their Will.*20 targets.*Bound.*Once a fight/s);
    expect(await sheet.innerText()).toMatch(/Tactic:.*The ready band wins/s);
    await expectAccessible(sheet, "compendium-foe");
    const state = await gm.evaluate(() => [
      game.packs.get("clan-crowe.foes").locked,
      !!game.actors.getName("Aillén the Burner"),
    ]);
    expect(state).toEqual([true, false]);
  });

  test("include no foe whose notes or moves have to be scrolled, in the compendium or in the world", async () => {
    const tooLong = await gm.evaluate(async () => {
      await document.fonts.ready;
      const found = [];
      async function look({ name, sheet }, selector, isCut) {
        await sheet.render({ force: true });
        const parts = [...sheet.element.querySelectorAll(selector)];
        if (!parts.length || parts.some(isCut)) found.push(name);
        await sheet.close({ animate: false });
      }
      const bottomOf = (part) => part.getBoundingClientRect().bottom;
      const foes = await game.packs.get("clan-crowe.foes").getDocuments();
      for (const foe of foes)
        await look(foe, ".cc-prose, .cc-moves", (part) => bottomOf(part) > bottomOf(part.closest(".tab")));
      // In Foundry the editor's box keeps its least height, and longer text scrolls inside it.
      const overflows = (text) =>
        bottomOf(text) - text.closest("prose-mirror").getBoundingClientRect().top >
        parseFloat(getComputedStyle(text.closest("prose-mirror")).minHeight);
      for (const foe of foes.toSorted((a, b) => b.system.notes.length - a.system.notes.length).slice(0, 5)) {
        const imported = await Actor.create(game.actors.fromCompendium(foe));
        await look(imported, "prose-mirror p", overflows);
        await imported.delete();
      }
      return found;
    });
    expect(tooLong).toEqual([]);
  });

  test("show a player the Chosen, and hide the foes and the GM's guide", async () => {
    const player = await table.join("Player 1");
    const seen = await player.evaluate(() => ({
      hiddenPacks: game.packs.filter((pack) => !pack.visible).map((pack) => pack.metadata.name),
      actors: game.actors.filter((actor) => actor.visible).map((actor) => [actor.type, actor.isOwner]),
      guide: game.journal.getName("Running the Ford of Crows").visible,
    }));
    expect(seen.hiddenPacks).toEqual(expect.arrayContaining(["foes", "adventures"]));
    expect(seen.hiddenPacks).not.toContain("chosen");
    expect(seen).toMatchObject({ actors: [...Array(4).fill(["chosen", true]), ["band", false]], guide: false });
  });
});

describe("the Adventure", () => {
  test("puts four Chosen, three raiders and a hidden Giant at the ford", async () => {
    const tokens = await gm.evaluate(() =>
      canvas.scene.tokens.map(({ actor, actorLink, hidden }) => [
        actorLink && actor.type === "chosen" ? actor.type : actor.name,
        hidden,
      ]),
    );
    expect(tokens).toEqual([...Array(4).fill(["chosen", false]), ...Array(3).fill(["Raider", false]), ["Giant", true]]);
  });

  test("has a guide whose roll links become buttons", async () => {
    const pages = adventure.journal[0].pages.map(({ text }) => text.content).join("");
    const html = await gm.evaluate((text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text), pages);
    expect(html.match(/<button/g)).toHaveLength(pages.match(/\[\[/g).length);
  });

  test("has a smith who finishes its artifact three times in four, from half-way or from nothing", async () => {
    const { rating, progress, goal, pool, rolled, chances } = await gm.evaluate(async () => {
      const { rules, work, undoWork } = game.system.api;
      const item = game.actors.getName("Gobnait the Smith").items.getName("Giant-Biter");
      const { rating, workshop, allComponents: components, project } = item.system;
      const { progress } = project.tasks.construction;
      const { goal } = rules.constructionTerms({ rating, workshop, components });
      const newest = () => Object.values(item.system.log).sort((a, b) => b.order - a.order)[0];
      const poolOf = ({ faces, successes, difficulty }) => {
        const fromDice = rules.scoreRoll({ faces, freeSuccesses: 0, difficulty }).successes;
        return { dice: faces.length, freeSuccesses: successes - fromDice, difficulty };
      };
      const rolled = poolOf(newest());
      // One real roll shows the pool that the system gives her.
      await work(item);
      const pool = poolOf(newest());
      await undoWork(item);
      const chances = [progress, 0].map(
        (from) => rules.forecastConstruction({ ...pool, goal, progress: from }).complete,
      );
      return { rating, progress, goal, pool, rolled, chances };
    });
    expect({ rating, progress, goal }).toEqual({ rating: 2, progress: 12, goal: 25 });
    // Intelligence 4 + Crafts 5 + Forge Wisdom 2, with her specialty free; 3 + 2 for the forge − 1 for a component.
    expect(pool).toEqual({ dice: 11, freeSuccesses: 3, difficulty: 4 });
    expect(rolled).toEqual(pool);
    for (const chance of chances) expect(chance).toBeGreaterThanOrEqual(0.75);
  });
});

test("the rules journal names every setting as the settings window does", async () => {
  const text = contentsOf("rules")[0].pages.map((page) => page.text.content);
  const missing = await gm.evaluate((html) => {
    const words = new DOMParser().parseFromString(html, "text/html").body.textContent;
    const shown = [...game.settings.settings.values()].filter((one) => one.namespace === "clan-crowe" && one.config);
    return shown.map(({ name }) => game.i18n.localize(name)).filter((name) => !words.includes(name));
  }, text.join(""));
  expect(missing).toEqual([]);
});

describe("macros", () => {
  const DIALOGS = {
    "Attack with Selected Tokens": "Brannoc",
    "Story Element": "Old Raider",
    "Ask for a Roll": "Niamh",
    "Wound or Heal": "Old Raider",
    "GM's Tools": "Story Element",
  };
  const ROUND_ENDERS = ["New Round", "Break from Combat"];

  /** It does not wait for the macro, which may last as long as a dialog stays open. */
  const run = (page, name) =>
    page.evaluate(
      async (uuid) => void (await fromUuid(uuid)).execute(),
      entries.find(({ pack, document }) => pack === "macros" && document.name === name).uuid,
    );

  beforeEach(() =>
    gm.evaluate(() => {
      canvas.scene.tokens.getName("Old Raider").object.control();
      canvas.scene.tokens.getName("Brannoc").object.setTarget(true);
    }),
  );

  test("each have a test below", () => {
    const tested = [...Object.keys(DIALOGS), ...ROUND_ENDERS, "Roll Instinct"];
    expect(namesOf(contentsOf("macros")).sort()).toEqual(tested.sort());
  });

  test.each(Object.entries(DIALOGS))("%s opens its window", async (name, words) => {
    await run(gm, name);
    await expect
      .poll(() => gm.locator(".application.clan-crowe").allTextContents())
      .toEqual([expect.stringContaining(words)]);
    expect(await notices(gm, "warning")).toEqual([]);
  });

  test.each(ROUND_ENDERS)("%s frees the engaged, and only for the GM", async (name) => {
    const isEngaged = () => gm.evaluate(() => game.actors.getName("Brannoc the Red").statuses.has("engaged"));
    await gm.evaluate(() => game.system.api.setStance(game.actors.getName("Brannoc the Red"), "engaged"));
    const player = await table.join("Player 1");
    await run(player, name);
    await expect.poll(() => notices(player, "warning")).toEqual([expect.stringContaining("GM")]);
    expect(await isEngaged()).toBe(true);
    await run(gm, name);
    await expect.poll(() => notices(gm, "info")).toEqual([expect.not.stringContaining("CROWE")]);
    expect(await isEngaged()).toBe(false);
  });

  test("Roll Instinct rolls for the selected token", async () => {
    await run(gm, "Roll Instinct");
    await expect
      .poll(() => gm.evaluate(() => game.messages.contents.at(-1)?.toObject()))
      .toMatchObject({ speaker: { alias: "Old Raider" }, system: { roll: { trait: "Instinct" } } });
  });
});
