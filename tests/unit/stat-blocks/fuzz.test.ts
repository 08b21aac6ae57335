// Seeded properties of the parser. Set FUZZ_SEED and FUZZ_RUNS to try others.
import fc from "fast-check";
import { expect, test } from "vitest";
import { BLANK_FIGURES, BLANK_MOVE, BLANK_NATURE, BlockError } from "../../../src/rules/stat-blocks/block";
import { writeBlock } from "../../../src/rules/stat-blocks/write";
import { lexicon, read } from "../helpers/stat-blocks";

const OPTIONS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 150) };

const WORDS =
  `Raider Body Will Good Great Terrible Sword Spear Javelin Rope Bite Love Name Skills Weapons Armour Gear Move
  Abilities Notes Secret About Immune poison minion troop actions breaks half Scale with against damage custom melee and
  constructor __proto__ +2 -1 0 3 x2 1,000 1.5 99999999999999999999`.split(/\s+/);
const MARKS = [...' \n\t,;:.|()[]"“”*#-—/=<>&', ": ", ", ", "\n\n", "\r\n", " - ", "**"];
const token = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.constantFrom(...WORDS).map((word) => `${word} `),
  fc.constantFrom(...MARKS),
);
const soup = (maxLength) => fc.array(token, { minLength: 1, maxLength, size: "max" }).map((tokens) => tokens.join(""));

function readOrRefuse(text) {
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof BlockError)) throw error;
    expect(error.details.line).toBeGreaterThan(0);
    expect(error.details.line).toBeLessThanOrEqual(text.split(/[\n\r\v\f\u0085\u2028\u2029]/).length);
    return [];
  }
}

/** What a block means, apart from the order of its lists and the known Items that it was made from. */
const meaning = ({ attributes, items, notes, ...rest }) => ({
  ...rest,
  attributes: { body: 0, instinct: 0, will: 0, intelligence: 0, ...attributes },
  items: items
    .map(({ type, name, figures, description }) => ({ type, name, figures, description }))
    .sort((a, b) => `${a.type}${a.name}`.localeCompare(`${b.type}${b.name}`)),
  notes: notes.map(({ text }) => text),
});

test("any text is read, with only whole numbers in it, or refused at one of its lines", () => {
  const text = fc.oneof(
    soup(60),
    soup(30).map((rest) => `Raider\nBody Good\n${rest}`),
    fc.string({ unit: "binary" }),
  );
  const property = fc.property(text, (given) => {
    for (const block of readOrRefuse(given)) {
      JSON.stringify(
        block,
        (_key, value) => (typeof value === "number" && expect(Number.isSafeInteger(value)).toBe(true), value),
      );
      expect(writeBlock(block, lexicon)).toContain("Body");
    }
  });
  fc.assert(property, { ...OPTIONS, numRuns: 4 * OPTIONS.numRuns });
});

const name = fc
  .oneof(fc.constantFrom(...WORDS), soup(4))
  .map((text) => text.replace(/\s+/g, " ").trim())
  .filter(Boolean);
const optional = (some) => fc.oneof(fc.constant(""), some);
const level = fc.integer({ min: -9, max: 9 });
const count = fc.nat(3);
const condition = fc.constantFrom("", "prone", "burning");
const move = fc
  .record({
    name: optional(name),
    trait: optional(name),
    aim: fc.constantFrom("foe", "ally", "self"),
    against: fc.constantFrom("defense", "difficulty", "trait", "nothing"),
    againstTrait: name,
    difficulty: level,
    does: fc.constantFrom("damage", "heal", "condition", "cure", "words"),
    manoeuvre: level,
    levels: fc.integer({ min: 1, max: 2 }),
    condition,
    words: optional(name),
    passion: count,
    uses: count,
    per: fc.constantFrom("round", "fight", "day"),
    reach: fc.integer({ min: 1, max: 20 }),
    ranged: fc.boolean(),
    untrained: fc.boolean(),
    windUp: fc.boolean(),
  })
  .map((fields) => ({ ...BLANK_MOVE, ...fields }));
const moves = fc.array(move, { maxLength: 1 });
const modifier = fc.record(
  {
    target: fc.constant("trait"),
    trait: name,
    value: level,
    use: fc.constantFrom("always", "on", "off"),
    itemOnly: fc.constant(true),
  },
  { requiredKeys: ["target", "trait", "value", "use"] },
);
const FIGURES = {
  skill: { level },
  weapon: {
    modifier: level,
    quantity: count,
    skill: optional(name),
    inflicts: condition,
    equipped: fc.boolean(),
    moves,
  },
  armour: { rating: count, quantity: count, natural: fc.boolean() },
  ability: { level, kind: fc.constantFrom("granted", "path"), modifiers: fc.array(modifier, { maxLength: 2 }), moves },
  gear: { quantity: count },
  gift: {},
  passion: { level: count, tie: optional(name) },
};
const item = fc.oneof(
  ...Object.entries(FIGURES).map(([type, fields]) =>
    fc.record({
      type: fc.constant(type),
      name,
      figures: fc.record(fields).map((figures) => ({ ...BLANK_FIGURES, ...figures })),
      description: fc.array(fc.record({ text: name }), { maxLength: 1 }),
    }),
  ),
);
const block = fc.record({
  name,
  attributes: fc.record({ body: level, will: level }),
  nature: fc
    .record({ extraScratches: count, minion: fc.boolean(), breaks: fc.constantFrom("never", "hurt", "half", "leader") })
    .map((fields) => ({ ...BLANK_NATURE, ...fields })),
  immunities: fc.subarray(["prone", "bound"]),
  items: fc
    .uniqueArray(item, { maxLength: 4, selector: (one) => one.name.toLowerCase().replace(/[\s._—-]/g, "") })
    .filter((items) => items.every((one) => one.figures.moves[0]?.name !== one.name)),
  notes: fc.array(fc.record({ text: name }), { maxLength: 2 }),
});

test("any blocks read back as they were written, whatever their names", () => {
  const property = fc.property(fc.array(block, { minLength: 1, maxLength: 2 }), (blocks) => {
    const text = blocks.map((one) => writeBlock(one, lexicon)).join("\n\n");
    expect(readOrRefuse(text).map(meaning), text).toEqual(blocks.map(meaning));
  });
  fc.assert(property, OPTIONS);
});

/** No pattern that can backtrack is given a longer text than this, so each use of one takes a bounded time. */
const LONGEST_SEARCH = 1000;
/** Repeats that have nothing after them to fail, and so never backtrack. */
const SAFE_REPEATS = /^(?:\\s|\[[^\]]+\])\+$/;

const repeats = ({ source }) => /[*+]|,\}/.test(source.replace(/\\./g, "").replace(/\[[^\]]*\]/g, ""));

/** Counts the characters that patterns pass over, and the elements that lists visit, while a text is read. */
function workOf(text) {
  const { exec } = RegExp.prototype;
  const unbounded = new Set();
  let work = 0;
  const patched = [
    [
      RegExp.prototype,
      "exec",
      function (subject) {
        const from = this.global || this.sticky ? this.lastIndex : 0;
        const match = exec.call(this, subject);
        work += 1 + (this.sticky ? 0 : (match ? match.index + match[0].length : subject.length) - from);
        if (subject.length > LONGEST_SEARCH) unbounded.add(this);
        return match;
      },
    ],
    ...[
      "some",
      "every",
      "filter",
      "map",
      "flatMap",
      "find",
      "findIndex",
      "findLastIndex",
      "includes",
      "indexOf",
      "join",
    ].map((method) => {
      const real = Array.prototype[method];
      return [
        Array.prototype,
        method,
        function (first) {
          if (typeof first !== "function") work += this.length;
          return real.call(
            this,
            typeof first === "function" ? (one, index, all) => (work++, first(one, index, all)) : first,
          );
        },
      ];
    }),
  ].map(([owner, key, spy]) => ({ owner, key, spy, real: owner[key] }));
  for (const { owner, key, spy } of patched) owner[key] = spy;
  try {
    read(text);
  } catch (error) {
    if (!(error instanceof BlockError)) throw error;
  } finally {
    for (const { owner, key, real } of patched) owner[key] = real;
  }
  return { work, risky: [...unbounded].filter((one) => repeats(one) && !SAFE_REPEATS.test(one.source)).map(String) };
}

function expectLinear([opening, unit]) {
  const times = Math.ceil(300 / unit.length);
  const [small, large] = [times, 4 * times].map((count) => workOf(opening + unit.repeat(count)));
  expect(large.risky).toEqual([]);
  expect(large.work).toBeLessThanOrEqual(4.25 * small.work);
}

const OPENINGS = ["", "Raider\nBody Good\n", "Raider\nMove: Bite (", "Name\tBody\tWill\n", "Raider\nBody Good\nAbout "];

test.each([
  " ",
  "(",
  '"',
  '""',
  "1",
  "1,000",
  "a, ",
  "a.",
  "\t",
  "-",
  "Good ",
  "Wolf\n",
  "Wolf\n\n",
  "A: Body Good\n",
  "Name\tBody\n",
  'a\t"b\n',
  "Body\tGood\n",
  "A cold night.\nminion: no\n",
])("four times as much of %j takes about four times the work", (unit) =>
  OPENINGS.forEach((opening) => expectLinear([opening, unit])),
);

test("so does four times as much of anything", () => {
  const property = fc.property(fc.tuple(fc.constantFrom(...OPENINGS), soup(8)), expectLinear);
  fc.assert(property, { ...OPTIONS, numRuns: OPTIONS.numRuns / 10, endOnFailure: true });
});
