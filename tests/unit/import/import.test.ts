import { readFileSync } from "node:fs";
import fc from "fast-check";
import { Window } from "happy-dom";
import { afterAll, describe, expect, test, vi } from "vitest";
import { readFudgeActor } from "../../../src/services/import/fudge-rpg";
import { ImportProblem } from "../../../src/services/import/parse-file";
import { foldHealth } from "../../../src/rules/health/health";
import { DEFAULT_TRACK } from "../../../src/rules/health/wounds";

vi.stubGlobal("DOMParser", new Window().DOMParser);
vi.stubGlobal("game", { i18n: { getListFormatter: (options) => new Intl.ListFormat("en", options) } });
afterAll(() => void vi.unstubAllGlobals());

const fixture = (name) => readFileSync(new URL(`../../fixtures/fudge-rpg/${name}.json`, import.meta.url), "utf8");
const TEXT = fixture("current");
const CLEAN = readFudgeActor(TEXT);

function edited(edit) {
  const actor = JSON.parse(TEXT);
  edit(actor);
  return JSON.stringify(actor);
}

function problem(file) {
  try {
    readFudgeActor(file);
  } catch (error) {
    if (error instanceof ImportProblem) return { code: error.code, ...error.details };
    throw error;
  }
}

function healthOf({ system: { log, scale } }) {
  const boxes = { ...DEFAULT_TRACK.boxes, scratch: 3 + scale.extraScratches };
  return foldHealth({ events: log, track: { ...DEFAULT_TRACK, boxes } });
}

const withWounds = (wounds) => readFudgeActor(edited((actor) => (actor.system.wounds = wounds)));
const notes = ({ report }) => report.noted.map(({ code, details }) => ({ code, ...details }));

describe("mapping", () => {
  test("attributes come from their stand-ins, and Body is a mean rounded up", () => {
    expect(CLEAN.system.attributes).toEqual({ body: 2, instinct: 1, will: 3, intelligence: -1 });
    const weak = edited(({ items: [set] }) => {
      set.system.attributes = [
        { name: "Might", level: -1 },
        { name: "Grit", level: 0 },
      ];
      Object.assign(set.system, { muscleweapon: "might", damagecap: "GRIT" });
    });
    expect(readFudgeActor(weak).system.attributes).toEqual({ body: 0, instinct: 0, will: 0, intelligence: 0 });
  });

  test("an attribute with one of our names keeps its level, a world's extra ones included", () => {
    expect(readFudgeActor(fixture("older")).system.attributes).toMatchObject({ body: 3, will: 1 });
    const imported = readFudgeActor(TEXT, { extraAttributes: ["Perception"] });
    expect(imported.system.extraAttributes).toEqual({ perception: 1 });
    expect(notes(imported).map(({ name }) => name)).not.toContain("Perception");
  });

  test("equipment becomes a weapon, armour, one of each, or gear", () => {
    expect(CLEAN.items.map(({ type, name, system: { description, ...stats } }) => [type, name, stats])).toEqual([
      ["skill", "Spear", { level: 2 }],
      ["skill", "Riding", { level: -1 }],
      ["gift", "Night Vision", {}],
      ["fault", "Proud", {}],
      ["weapon", "Spear", { modifier: 2, quantity: 1, skill: "Spear" }],
      ["weapon", "Spiked Shield", { modifier: 1, quantity: 1, skill: "" }],
      ["armour", "Spiked Shield", { rating: 1 }],
      ["gear", "Torch", { quantity: 3 }],
    ]);
    expect(CLEAN.items[3].system.description).toBe("Never backs down.<br>Never forgets.");
  });

  test("what has no place is noted", () => {
    expect(notes(CLEAN)).toEqual([
      { code: "oldAttribute", name: "Perception", level: 1 },
      { code: "oldAttribute", name: "Strength", level: 2 },
      { code: "oldAttribute", name: "Health", level: 1 },
      { code: "checkRange", name: "Spear" },
      { code: "checkRangeAndSkill", name: "Spiked Shield" },
      { code: "fudgePoints", count: 2 },
    ]);
    const odd = edited((actor) => {
      actor.system.clan = "Uí Néill";
      actor.items.push({ name: "Fireball", type: "spell", system: { description: "Hot" } });
      actor.effects.push({ name: "Blessed" });
    });
    expect(notes(readFudgeActor(odd))).toEqual(
      expect.arrayContaining([
        { code: "leftover", name: "clan", value: "Uí Néill" },
        { code: "oldItem", name: "Fireball", type: "spell" },
        { code: "leftover", name: "Fireball, description", value: "Hot" },
        { code: "oldEffect", name: "Blessed" },
      ]),
    );
  });

  test("a picture is kept unless it belongs to the old system", () => {
    expect(CLEAN.img).toBeUndefined();
    expect(readFudgeActor(edited((actor) => (actor.img = "art/éadaoin.webp"))).img).toBe("art/éadaoin.webp");
  });
});

describe("a file with every key that fudge-rpg stores", () => {
  const full = (edit = () => {}) => {
    const actor = JSON.parse(fixture("every-key"));
    edit(actor);
    return readFudgeActor(JSON.stringify(actor));
  };

  test("Dexterity and Resolve stand in for Instinct and Will, unless Agility and Willpower are there", () => {
    expect(full().system.attributes).toEqual({ body: 1, instinct: 2, will: -1, intelligence: 0 });
    const both = full(({ items: [set] }) => set.system.attributes.push({ name: "Agility", level: -2 }));
    expect(both.system.attributes.instinct).toBe(-2);
    expect(notes(both)).toContainEqual({ code: "oldAttribute", name: "Dexterity", level: 2 });
  });

  test("the notes hold no defaults, and say what to check", () => {
    expect(notes(full())).toEqual([
      { code: "oldAttribute", name: "Strength", level: 1 },
      { code: "oldAttribute", name: "Vigor", level: 0 },
      { code: "unplacedWounds", wound: "hurt", count: 1 },
      { code: "leftover", name: "Boating, groups", value: "Athletic" },
      { code: "checkRangeAndSkill", name: "Bow" },
    ]);
  });

  test("what was filled in is noted in words, without markup", () => {
    const used = full(({ system, items: [set] }) => {
      Object.assign(system, { mana: 3, notes: "<p></p>" });
      Object.assign(system.unspent, { attrlevels: 2, gifts: 1 });
      system.fivepoint = { unspent: 0, generalgroups: [], groups: [{ name: "Combat", points: 3 }] };
      set.system.description = "<p>Salt &amp; <b>i</b>ron</p><p>&#233;</p>";
    });
    expect(used.system.notes).toBe("");
    expect(notes(used).flatMap(({ value }) => value ?? [])).toEqual([
      "Salt & iron é",
      "Athletic",
      "groups (Combat, points 3)",
      "3",
      "attrlevels 2, gifts 1",
    ]);
  });

  test.each([
    ["art/ferry-*.png", true, { randomImg: true, texture: { src: "art/ferry-*.png" } }],
    ["art/ferry/*", true, { randomImg: true, texture: { src: "art/ferry/*" } }],
    ["art/ferry.webm", false, { texture: { src: "art/ferry.webm" } }],
    ["art/ferry-*.png", false, {}],
    ["systems/fudge-rpg/*.png", true, {}],
  ])("the token keeps its name, and art such as %s", (src, randomImg, art) => {
    const { prototypeToken } = full((actor) => Object.assign(actor.prototypeToken, { randomImg, texture: { src } }));
    expect(prototypeToken).toEqual({ name: "Stranger", ...art });
  });
});

describe("wounds", () => {
  test("carry over in both shapes", () => {
    expect(healthOf(CLEAN).wounds).toEqual({ scratch: 2, hurt: 1, veryHurt: 0, incapacitated: 0, nearDeath: 0 });
    expect(healthOf(readFudgeActor(fixture("older"))).wounds).toMatchObject({ scratch: 1, hurt: 0, veryHurt: 1 });
  });

  test("from a longer track, Scratches get boxes and graver wounds move up", () => {
    const imported = withWounds({ scratch: { value: 5, max: 6 }, hurt: { value: 2, max: 2 } });
    expect(healthOf(imported).wounds).toMatchObject({ scratch: 5, hurt: 1, veryHurt: 1 });
    expect(notes(imported)).toContainEqual({ code: "movedWounds", wound: "hurt", count: 1 });
  });

  test("never kill or fell, and each is marked or noted", () => {
    const counts = fc.array(fc.oneof(fc.constant(0), fc.nat(40)), { minLength: 5, maxLength: 5 });
    const property = fc.property(counts, ([scratch, hurt, veryhurt, incapacitated, neardeath]) => {
      const imported = withWounds({ scratch, hurt, veryhurt, incapacitated, neardeath });
      const unplaced = notes(imported).filter(({ code }) => code === "unplacedWounds");
      const { dead, out, marks } = healthOf(imported);
      expect({ dead, out }).toEqual({ dead: false, out: incapacitated + neardeath > 0 });
      expect(unplaced.reduce((total, { count }) => total + count, marks.length)).toBe(
        scratch + hurt + veryhurt + incapacitated + neardeath,
      );
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
  });
});

describe("files as people save them", () => {
  test.each([
    ["text with a byte-order mark", `\uFEFF${TEXT}`],
    ["CRLF", TEXT.replaceAll("\n", "\r\n").replaceAll("\\n", "\\r\\n")],
    ["decomposed accents", TEXT.normalize("NFD")],
    ["numbers as strings", TEXT.replace(/": (-?\d+)/g, '": " $1 "')],
    ["points as a bar", TEXT.replace('"fp": 2', '"fp": { "value": 2, "max": 5 }')],
    ["levels as words", TEXT.replace('"level": 3', '"level": "superb"')],
    ["`data` for `system`", TEXT.replaceAll('"system"', '"data"')],
    ["no `_stats`", edited((actor) => delete actor._stats)],
    ["extra keys", edited((actor) => Object.assign(actor, { folder: null, sort: 7, ownership: { default: 0 } }))],
    [
      "attributes with numbered keys",
      edited(({ items: [set] }) => (set.system.attributes = { ...set.system.attributes })),
    ],
  ])("%s", (_name, file) => expect(readFudgeActor(file)).toEqual(CLEAN));

  test("letter case and stray spaces in attribute names", () => {
    const shouted = edited(({ items: [set] }) => {
      for (const one of set.system.attributes) one.name = ` ${one.name.toUpperCase()}\u00a0`;
    });
    expect(readFudgeActor(shouted).system).toEqual(CLEAN.system);
  });

  test("a name is one line, without control characters", () => {
    expect(readFudgeActor(edited((actor) => (actor.name = "Old\r\nFergus\0"))).name).toBe("Old Fergus");
  });

  test("missing keys take their defaults", () => {
    const { system, items } = readFudgeActor('{"type":"character","items":[{"type":"skill","name":"Swim"}]}');
    expect(system).toMatchObject({ attributes: { body: 0 }, log: {}, notes: "" });
    expect(items).toEqual([{ type: "skill", name: "Swim", system: { description: "", level: 0 } }]);
  });
});

describe("refusals", () => {
  const nested = (depth) => edited((actor) => (actor.extra = JSON.parse("[".repeat(depth) + "]".repeat(depth))));
  const withItems = (count) => edited((actor) => (actor.items = Array(count).fill({ name: "Odd", type: "gift" })));
  const foreign = { name: "Wizard", type: "character", system: { abilities: { str: 8 } }, items: [] };

  test.each([
    ["nothing", " \n", { code: "empty" }],
    ["not text", { name: "x" }, { code: "notText" }],
    ["Windows-1252 read as UTF-8", Buffer.from(TEXT, "latin1").toString(), { code: "damaged", line: 2 }],
    ["UTF-16 read as UTF-8", Buffer.from("{}", "utf16le").toString(), { code: "damaged", line: 1 }],
    ["cut short", TEXT.slice(0, 200), { code: "notJson" }],
    ["a list", "[1]", { code: "notActor" }],
    ["some other JSON", '{"name":"package"}', { code: "notActor" }],
    [
      "a named system",
      TEXT.replace('"systemId": "fudge-rpg"', '"systemId": "dnd5e"'),
      { code: "otherSystem", system: "dnd5e" },
    ],
    ["an unnamed system", JSON.stringify(foreign), { code: "notFudge" }],
    ["our own export", TEXT.replace('"systemId": "fudge-rpg"', '"systemId": "clan-crowe"'), { code: "ourOwn" }],
    ["an Item", edited((actor) => (actor.type = "skill")), { code: "otherType" }],
    ["items that are no list", edited((actor) => (actor.items = "none")), { code: "notList", field: "items" }],
    ["an item that is no object", edited((actor) => actor.items.push(7)), { code: "notObject", field: "items[8]" }],
    ["a name that is no text", edited((actor) => (actor.name = { first: "A" })), { code: "notWords", field: "name" }],
    [
      "a level that is no number",
      edited(({ items }) => (items[1].system.level = "high")),
      { code: "notNumber", field: "items[1].system.level" },
    ],
    ["half a level", edited(({ items }) => (items[1].system.level = 1.5)), { code: "notNumber" }],
    [
      "a number that could be thousands",
      edited(({ system }) => (system.ep = "1,000")),
      { code: "notNumber", field: "system.ep" },
    ],
    ["negative wounds", edited(({ system }) => (system.wounds.hurt.value = -1)), { field: "system.wounds.hurt.value" }],
    ["over 10 MB", edited(({ system }) => (system.notes = "é".repeat(5.3e6))), { code: "tooLarge" }],
    ["2,001 items", withItems(2001), { code: "tooMany", field: "items" }],
    [
      "2,001 keys",
      edited((actor) => (actor.system = { ...Array(2001).fill(1) })),
      { code: "tooMany", field: "system" },
    ],
    ["65 levels", nested(64), { code: "tooDeep" }],
  ])("%s", (_name, file, expected) => expect(problem(file)).toMatchObject(expected));

  test("the limits themselves are allowed, and brackets in text are not nesting", () => {
    expect(readFudgeActor(withItems(2000)).items).toHaveLength(2000);
    expect(problem(nested(63))).toBeUndefined();
    expect(problem(edited(({ system }) => (system.notes = `\\"${"[".repeat(99)}`)))).toBeUndefined();
  });

  test("any value in any place is read or refused with a cause, and never crashes", () => {
    const paths = (value, path = []) =>
      Object.entries(value).flatMap(([key, child]) => [
        [...path, key],
        ...(typeof child === "object" ? paths(child, [...path, key]) : []),
      ]);
    const property = fc.property(
      fc.constantFrom(...paths(JSON.parse(TEXT))),
      fc.jsonValue({ maxDepth: 2 }),
      (path, value) => {
        const file = edited(
          (actor) => (path.slice(0, -1).reduce((node, key) => node[key], actor)[path.at(-1)] = value),
        );
        expect(() => problem(file)).not.toThrow();
      },
    );
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});

test("plain notes keep their angle brackets", () => {
  const { system } = readFudgeActor(edited((actor) => (actor.system.notes = "Owes <Conn> 3 cows\nand a<b")));
  expect(system.notes).toContain("Owes &lt;Conn> 3 cows<br>and a&lt;b");
});

test("another system's actor is not taken for ours because it has FP", () => {
  const system = { HP: { value: 10 }, FP: { value: 10, max: 10 } };
  expect(problem(JSON.stringify({ name: "x", type: "character", system, items: [] }))).toEqual({ code: "notFudge" });
});
