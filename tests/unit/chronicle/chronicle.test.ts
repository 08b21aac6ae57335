import fc from "fast-check";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { Annals } from "../../../src/rules/chronicle/annals";
import { deedsOf, fortunesOf, renownOf } from "../../../src/rules/chronicle/deeds";
import { chaptersOf } from "../../../src/rules/chronicle/entries";
import { beatsIn, tallyOf, battleResultOf } from "../../../src/rules/chronicle/fight";
import { asMarkdown } from "../../../src/rules/chronicle/markdown";
import { woundOutcomes } from "../../../src/rules/chronicle/wounds";
import { DEFAULT_TRACK } from "../../../src/rules/health/wounds";

const HOUR = 3_600_000;
const niamh = { uuid: "Actor.n", name: "Niamh", isOurs: true };
const giant = { uuid: "Actor.g", name: "Giant" };
const lurker = { uuid: "Actor.l", name: "", mask: "one Actor.l" };
const raider = (number) => ({ uuid: `Actor.r${number}`, name: `Raider ${number}` });

const blow = (by, on, more = {}) => ({ kind: "blow", by, on, level: 3, fells: true, battle: "b", ...more });
const muster = (more = {}) => ({
  kind: "battle",
  battle: "b",
  band: { id: "Actor.band", name: "Crows" },
  joined: [
    { who: giant, side: 0 },
    { who: niamh, side: 1 },
  ],
  ...more,
});

/** Each tale is its evening and its facts. */
const annalsOf = (...tales) =>
  new Annals(
    tales.map(([evening, facts, more], order) => ({
      id: `t${order}`,
      order,
      evening,
      at: 0,
      date: "",
      facts,
      ...more,
    })),
  );

const kindsIn = (annals) => chaptersOf(annals).map(({ entries }) => entries.map(({ kind }) => kind));

describe("the facts that stand", () => {
  test("a later tale changes a fact, takes it back and restores it, all in its first evening", () => {
    const told = [
      ["one", { a: blow(giant, niamh, { battle: undefined }) }],
      ["two", { a: { isGone: true } }],
    ];
    expect(kindsIn(annalsOf(...told))).toEqual([]);
    const restored = annalsOf(...told, ["two", { a: { level: 2, fells: false, isGone: false } }]);
    expect(restored.evenings.map(({ facts }) => facts)).toMatchObject([[{ by: giant, level: 2 }], []]);
  });

  test("folding on from earlier annals gives what folding afresh does, and leaves those as they were", () => {
    const change = fc.constantFrom(blow(giant, niamh), muster(), { level: 2 }, { isGone: true });
    const facts = fc.dictionary(fc.constantFrom("a", "b", "c"), change);
    const told = fc.array(fc.tuple(fc.constantFrom("one", "two", "three"), facts, fc.record({ hoards: fc.nat() })));
    const isAlike = (given, from, to) => {
      const { tales, evenings } = annalsOf(...given);
      const earlier = new Annals(tales.slice(from, to));
      const before = structuredClone(earlier.evenings);
      expect(new Annals(tales, earlier).evenings).toEqual(evenings);
      expect(earlier.evenings).toEqual(before);
    };
    fc.assert(fc.property(told, fc.nat(1), fc.nat(10), isAlike), { seed: 1 });
  });

  test("undoing a step takes back only what it told first", () => {
    const annals = annalsOf(["one", { a: blow(giant, niamh) }], ["one", { a: { level: 4 }, b: muster() }]);
    expect(annals.toldBy(["t1"])).toEqual(["b"]);
  });

  test("an evening ends after six hours without a tale, or when the GM ends it", () => {
    const annals = annalsOf(["one", {}]);
    expect([annals.eveningAt(5.9 * HOUR), annals.eveningAt(6 * HOUR)]).toEqual(["one", null]);
    expect(annalsOf(["one", {}, { endsEvening: true }]).eveningAt(1)).toBeNull();
  });
});

describe("entries", () => {
  test("a battle that spans two evenings is one entry, whose page is redrawn when it ends", () => {
    const [begun, ended] = [
      ["one", { a: muster() }],
      ["two", { b: muster({ ending: { victor: 1 } }) }],
    ];
    const [chapter, other] = chaptersOf(annalsOf(begun, ended));
    expect([battleResultOf(chapter.entries[0].facts), other]).toEqual(["won", undefined]);
    expect(chapter.revision).not.toBe(chaptersOf(annalsOf(begun))[0].revision);
  });

  test("light wounds, and blows that nobody saw, make no entry", () => {
    const scratch = blow(giant, niamh, { battle: undefined, level: 1, fells: false });
    expect(kindsIn(annalsOf(["one", { a: scratch, b: blow(undefined, lurker, { battle: undefined }) }]))).toEqual([]);
  });

  test("like foes who are felled are one beat, and a wound goes untold if a fall followed it", () => {
    const facts = {
      a: blow(giant, niamh, { level: 2, fells: false }),
      b: blow(niamh, raider(1)),
      c: blow(niamh, giant),
      d: blow(niamh, raider(2)),
      e: blow(raider(3), niamh),
    };
    const beats = beatsIn(annalsOf(["one", facts]).evenings[0].facts);
    expect(beats.map(({ blows }) => blows.map(({ key }) => key).join(""))).toEqual(["c", "bd", "e"]);
  });

  test("a death is told after the fall that led to it, even if that is told with a later one", () => {
    const bran = { ...niamh, uuid: "Actor.b" };
    const facts = { a: blow(giant, niamh), b: blow(giant, niamh, { fells: false, kills: true }), c: blow(giant, bran) };
    const beats = beatsIn(annalsOf(["one", facts]).evenings[0].facts);
    expect(beats.map(({ blows }) => blows.map(({ key }) => key).join(""))).toEqual(["ac", "b"]);
  });

  test("a foe who wounds and falls in one round is told to strike first, and one who had got up again is not", () => {
    const [a, b] = [blow(niamh, giant), blow(giant, niamh, { fells: false, level: 3 })];
    const told = (...tales) => beatsIn(annalsOf(...tales).evenings[0].facts).map(({ kind }) => kind);
    expect(told(["one", { a, b }])).toEqual(["wounding", "felling"]);
    expect(told(["one", { a }], ["one", { b }])).toEqual(["felling", "wounding"]);
  });

  test("a tally puts together those who felled as many, the most first", () => {
    const blows = [giant, niamh, lurker, niamh].map((by, place) => blow(by, raider(place)));
    expect(tallyOf(blows)).toEqual([
      { count: 2, people: [niamh] },
      { count: 1, people: [giant, lurker] },
    ]);
  });
});

describe("what a wound came to", () => {
  const outcomes = (amounts, more = {}) => {
    const rows = amounts.map((one, order) => [
      `w${order}`,
      { kind: "wound", amount: one, subject: "", undone: false, order, ...one },
    ]);
    return Object.values(woundOutcomes({ events: Object.fromEntries(rows), track: DEFAULT_TRACK, troop: 1, ...more }));
  };

  test("only the first blow to put someone down fells them, and one past Near Death kills", () => {
    expect(outcomes([5, 5, 9, 9]).map(({ fells, kills }) => [fells, kills])).toEqual([
      [false, false],
      [true, false],
      [false, false],
      [false, true],
    ]);
  });

  test("the GM's ruling makes a wound the fatal one", () => {
    expect(outcomes([9, { kind: "death", amount: 0, subject: "w0" }])).toEqual([
      { level: 4, fells: true, kills: true },
    ]);
  });

  test("each member of a troop is felled", () => {
    const troop = { troop: 3, track: { ...DEFAULT_TRACK, minion: true } };
    expect(outcomes([3, 1, 3, 3, 3], troop).map(({ fells }) => fells)).toEqual([true, false, true, true, false]);
  });
});

describe("deeds", () => {
  const spear = { id: "Item.s", name: "Spear" };
  const annals = annalsOf(
    [
      "one",
      {
        m: muster({ ending: { victor: 1 } }),
        a: blow(giant, niamh, { level: 2, fells: false }),
        b: blow(niamh, giant, { artifact: spear.id }),
      },
    ],
    [
      "two",
      { w: { kind: "work", stage: "finished", artifact: spear, maker: niamh, helpers: ["Bran"] } },
      { hoards: { "Actor.band": 12 } },
    ],
    [
      "two",
      {
        c: blow(lurker, niamh, { battle: "last" }),
        d: blow(lurker, niamh, { battle: "last", level: 5, fells: false, kills: true }),
      },
    ],
  );

  test("a wound from the fight that killed them is not one that they survived", () => {
    expect(deedsOf(annals, niamh.uuid, () => true)).toMatchObject({
      battles: 1,
      felled: [giant],
      woundsTaken: 3,
      worst: { key: "a" },
      forged: [spear],
    });
  });

  test("outside a battle, neither is one from the day on which they died", () => {
    const alone = (more) => blow(giant, niamh, { battle: undefined, ...more });
    const fatal = { b: alone({ level: 4 }), c: alone({ level: 5, kills: true }) };
    const { worst } = deedsOf(annalsOf(["one", { a: alone({ level: 1 }) }], ["two", fatal]), niamh.uuid, () => true);
    expect(worst.key).toBe("a");
  });

  test("a comrade is no foe felled", () => {
    const quarrel = annalsOf(["one", { a: blow(niamh, { ...niamh, uuid: "Actor.b" }) }]);
    expect(deedsOf(quarrel, niamh.uuid, () => true).felled).toEqual([]);
  });

  test("someone hidden has no deeds for a reader who cannot know them", () => {
    expect(deedsOf(annals, lurker.uuid, ({ mask }) => !mask).felled).toEqual([]);
  });

  test("an artifact has its makers, its bearers and those whom it felled", () => {
    expect(renownOf(annals, spear.id)).toEqual({
      makers: [niamh],
      helpers: ["Bran"],
      bearers: [niamh],
      felled: [giant],
    });
  });

  test("a band's fortunes have the hoard as each evening ended", () => {
    expect(fortunesOf(chaptersOf(annals), { uuid: "Actor.band", people: [niamh.uuid], hoard: 20 })).toMatchObject([
      { won: 1, felled: 1, hoard: 12, forged: [] },
      { won: 0, felled: 1, hoard: 20, forged: [spear] },
    ]);
  });
});

test("any text stays text in Markdown", () => {
  const marks = fc.string({ unit: fc.constantFrom(..."ab1 .)(*_`[]!<>&#|~\\-+=:;\n"), minLength: 1 });
  const entities = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };
  fc.assert(
    fc.property(marks, (text) => {
      const shown = marked.parse(asMarkdown(text)).replace(/^<p>|<\/p>\n$/g, "");
      expect(shown).not.toContain("<");
      expect(shown.replace(/&\w+;/g, (entity) => entities[entity])).toBe(text.replace(/\s+/g, " ").trim());
    }),
    { seed: 7, numRuns: 500 },
  );
});
