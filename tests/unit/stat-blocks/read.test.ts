import { describe, expect, test } from "vitest";
import { BLANK_NATURE, BlockError } from "../../../src/rules/stat-blocks/block";
import { lexicon, read } from "../helpers/stat-blocks";

const valueOf = ({ type, figures }) => ({ weapon: figures.modifier, armour: figures.rating })[type] ?? figures.level;
const itemWords = (item) =>
  `${item.type} ${item.name} ${valueOf(item)}${item.figures.quantity === 1 ? "" : ` x${item.figures.quantity}`}`;

/** A block in a few words, in which anything that was not understood has a question mark. */
const brief = ({ name, attributes, nature, immunities, items, notes }) =>
  [
    name,
    ...Object.entries(attributes)
      .map((entry) => entry.join(" "))
      .sort(),
    ...items.map(itemWords).sort(),
    ...Object.entries(nature).flatMap(([key, value]) => (value === BLANK_NATURE[key] ? [] : `${key} ${value}`)),
    ...immunities.map((id) => `immune ${id}`),
    ...notes.map(({ text, unreadAt }) => (unreadAt ? `?${unreadAt} ${text}` : `"${text}"`)),
  ].join("; ");
const briefly = (text) => read(text).map(brief);

const RAIDER = "Raider; body 1; will -1; skill Dodge 0; skill Sword 2";
const BOAR = RAIDER.replace("Raider", "Great Boar");
const FORMS = [
  "Raider: Body Good, Will Mediocre, Sword Great, Dodge Fair",
  "Raider - Good Body, Mediocre Will, Great Sword, and Fair Dodge.",
  "Raider — Body +1; Will −1; Sword +2; Dodge +0",
  "Raider (Body Good, Will Mediocre, Sword Great, Dodge Fair)",
  "Raider. Body: Good. Will: Mediocre. Sword: Great. Dodge: Fair.",
  "Raider Body Good Will Mediocre Sword Great Dodge Fair",
  "Raider: Good Body Mediocre Will Great Sword Fair Dodge",
  "Raider | Body 1 | Will -1 | Sword 2 | Dodge 0",
  "Raider: Body Good / Will Mediocre / Skills: Sword Great, Dodge Fair",
  "Name: Raider, Body=Good, Will=Mediocre, Sword=Great, Dodge=Fair",
  "Raider\nBody Good\nWill Mediocre\nSword Great\nDodge Fair",
  "Raider\r\nBODY: GOOD\r\nwill: mediocre\r\nSWORD - great\r\ndodge – FAIR\r\n",
  "Raider\n- Body (Good)\n- Will (Mediocre)\n* Sword [Great]\n• Dodge (Fair)",
  "Raider\n1. Body Good (+1)\n2. Will Mediocre (-1)\n3) Sword Great +2\n4) Dodge Fair (0)",
  "Raider\nBody.......Good\nWill.......Mediocre\nSword......Great\nDodge......Fair",
  "Raider\nAttributes: Strength Good, Willpower Mediocre\nSkills: Sword Great,\n  Dodge Fair",
  "Raider\n======\n\nAttributes\nBody Good\nWill Mediocre\n\nSkills:\n\nGreat Sword\nFair Dodge",
  "## Raider\n\n**Body:** Good, **Will**: Mediocre\n\n### Skills\n\n- *Sword* Great\n- `Dodge` Fair",
  "> **Raider**\n> Body Good, Will Mediocre\n> Sword Great, Dodge Fair",
  "```\nRaider\nBody    Good     Will   Mediocre\nSword   Great    Dodge  Fair\n```",
  "Raider\nGreat: Sword\nGood: Body\nFair: Dodge\nMediocre: Will",
  "\ufeffRaider\nBody\u00a0Good\nWill\u200b Mediocre\nSwords Great\nDodge Fair",
  "Raider\nBody\tGood\nWill\tMediocre\nSword\tGreat\t+2\nDodge\tFair",
  "Raider\tBody\tGood\tWill\tMediocre\tSword\tGreat\tDodge\tFair",
  "Name\tRaider\nBody\tGood\nWill\tMediocre\nSword\tGreat\nDodge\tFair",
  "Name\tBody\tWill\tSword\tDodge\tBow\nRaider\tGood\t-1\tGreat\tFair\t",
  'Name,Body,Will,Skills\nRaider,Good,Mediocre,"Sword Great, Dodge Fair"',
  'Body;Will;Name;Skills\n1;-1;Raider;"Sword Great\nDodge Fair"',
  "| Name | Body | Will | Sword | Dodge |\n|---|---|---|---|---|\n| **Raider** | Good | Mediocre | Great | Fair |",
  "# Raider\n| Trait | Level |\n|:--|:-:|\n| Body | Good |\n| Will | Mediocre |\n| Sword | Great |\n| Dodge | Fair |",
  "# Raider\n| Body | Will |\n|---|---|\n| Good | Mediocre |\n\nSkills: Sword Great, Dodge Fair",
];

describe.each(FORMS)("%j", (text) => {
  test("is the raider", () => expect(briefly(text)).toEqual([RAIDER]));

  test("is read twice over, under a name that begins with a level", () => {
    const boar = text.replace("Raider", "Great Boar");
    expect(briefly(`${boar}\n\n${text}\n\n${boar}`)).toEqual([BOAR, RAIDER, BOAR]);
  });
});

test.each([
  ["A: Body Good\nB: Sword Fair\nPoor Tom: Will Poor", ["A; body 1", "B; skill Sword 0", "Poor Tom; will -2"]],
  [
    "Wolf\nBody Fair\nGear:\nRope\nNiall the Great\nBody Good",
    ["Wolf; body 0; gear Rope 0", "Niall the Great; body 1"],
  ],
  ["Wolf\nBody Fair\n\nHound\nHunting Good", ["Wolf; body 0", "Hound; skill Hunting 1"]],
  ["Wolf\nBody Fair\n\nSwimming Good\nClimbing Poor", ["Wolf; body 0; skill Climbing -2; skill Swimming 1"]],
  ["Balor, King of the Fomorii\nBody Superb+1", ["Balor, King of the Fomorii; body 4"]],
  ["Sword Dancer\nBody Fair\n\nRaider 2\nBody Good", ["Sword Dancer; body 0", "Raider 2; body 1"]],
  ["Body Snatcher\nBody Fair", ["Body Snatcher; body 0"]],
  ["Monster, Lesser\nBody Fair, Will Good", ["Monster, Lesser; body 0; will 1"]],
  ['sep=,\nName,Notes,Actions,Body\n"Old\nWolf",Grey,２,1\nTotal,,2,1', ['Old Wolf; body 1; actions 2; "Grey"']],
  ["Exported: 2022-10-03\nName,Body\nWolf,Good", ["Wolf; body 1; ?1 Exported: 2022-10-03"]],
  ["Wolf (minion)\nBody Fair", ["Wolf; body 0; minion true"]],
  ["Body Good, Sword Fair", ["; body 1; skill Sword 0"]],
  ["\tWolf\tHound\nBody\tFair\tGood\nMinion\tyes\tno", ["Wolf; body 0; minion true", "Hound; body 1"]],
  ["NPC\tBody\tActions\nWolf\tFair\t-\n\nOgre\tGreat\t2", ["Wolf; body 0", "Ogre; body 2; actions 2"]],
  ["Foes for tonight\n\nWolf\nA grey hunter\nBody Fair", ["Wolf; body 0; ?1 Foes for tonight; ?4 A grey hunter"]],
  ["# Wolf\nBody Fair\n## Habits\nHunting Good", ["Wolf; body 0; skill Hunting 1; ?3 Habits"]],
])("the blocks of %j are told apart and named", (text, blocks) => {
  expect(briefly(text)).toEqual(blocks);
});

test.each([
  ["Spear Good, Spear +3, Great Axe", "skill Spear 1; weapon Great Axe 3; weapon Spear 3"],
  ["Spear +1, Spear +3", "skill Spear 1; weapon Spear 3"],
  ["Claws +2, Thick hide +1, mail shirt", "armour Mail Shirt 2; armour Thick hide 1; weapon Claws 2"],
  ["Bite: Good (+2 damage)", "skill Bite 1; weapon Bite 2"],
  [
    "Weapons: 2 javelins, Dagger x3, Short Sword Great",
    "skill Sword 2; weapon Dagger 1 x3; weapon Javelin 2 x2; weapon Short Sword 2",
  ],
  ["Carries two javelins and a rope, Bread and Salt", "gear Bread and Salt 0; gear Rope 0; weapon Javelin 2 x2"],
  ["Armour: 2", "armour Armour 2"],
  ["Armor: Round Shield", "weapon Round Shield 0"],
  [
    "Gear: rope, copper 1,000, Giant’s Tooth x2, Bone Hook +1",
    "component Giant's Tooth 0; component Giant's Tooth 0; gear Copper 0 x1000; gear Rope 0; weapon Bone Hook 1",
  ],
  ["Battle Fury Good, Night Eyes", "ability Battle Fury 1; gift Night Eyes 0"],
  [
    "Gifts: Lucky\nFaults: Greedy - for gold\nPassions: Love Obsessed (for Niamh)",
    "fault Greedy 0; gift Lucky 0; passion Love 3",
  ],
  ["Lore (Herbs): Good, good at swimming", "skill Lore (Herbs) 1; skill Swimming 1"],
  ["Scale 2, two actions, breaks when half are down", "extraScratches 2; actions 2; breaks half"],
  [
    "Scale: +1 Scratch, 2 wounds per box\nTroop: 10\nBreaks\tleader",
    "extraScratches 1; woundsPerBox 2; troop 10; breaks leader",
  ],
  [
    "Minion, leader, immune to poison, fear and Prone, mortal",
    "minion true; mortal true; leader true; immune poisoned; immune frightened; immune prone",
  ],
  ["Immunities: fire, cold", "immune burning; ?2 Immune to cold"],
  ["Dodge Good, smells of peat, hates iron, HP 12", "skill Dodge 1; ?2 smells of peat, hates iron, HP 12"],
  ["Dodge Good (in water)\nScale -2", "skill Dodge 1; ?2 Dodge: in water; ?3 Scale -2"],
  ["Attributes: Body Good, Charm Poor", "body 1; ?2 Charm Poor"],
  [
    "Dodge Good\nHis aim is good.\nWill not surrender.\nHe never goes out without a torch, rope, or his dog.",
    "skill Dodge 1; ?3 His aim is good.; ?4 Will not surrender.; ?5 He never goes out without a torch, rope, or his dog.",
  ],
  [
    "Dodge Good; Notes: Fair, *but* cruel.\nGood swimmer\n**Tactics:** hides",
    'skill Dodge 1; "Fair, *but* cruel."; "Good swimmer"; "Tactics: hides"',
  ],
  ["Dodge Good\n<img src=x onerror=alert(1)>", "skill Dodge 1; ?3 <img src=x onerror=alert(1)>"],
])("in a block, %j is understood", (text, expected) => {
  expect(briefly(`Foe\n${text}`)).toEqual([`Foe; ${expected}`]);
});

test("a known name brings its Item, and a new weapon finds its skill", () => {
  const [{ items }] = read(
    "Foe: Axe Good, javelin, Rusty Axe +1, Black Dagger +1, Fangs +1 (poison), Net +0 (Throwing, thrown)",
  );
  expect(items[1]).toEqual(lexicon.item("Javelin", ["weapon"]));
  expect(items.slice(2).map(({ figures }) => figures)).toMatchObject([
    { skill: "Axe", natural: false },
    { skill: "Knife" },
    { skill: "Brawling", natural: true, inflicts: "poisoned" },
    { skill: "Throwing", delivery: "thrown" },
  ]);
});

test("a move is kept on the Item that it names, or on an ability of its own", () => {
  const [{ items }] = read(`Worm
    Weapons: Tail +2
    Moves:
    - Lash (with tail, -1 damage, prone, up to 3 targets, wind up)
    - Fire Breath: Great, ranged, vs Dodge, damage +3, burning, 2/fight
    - Roar (against their Will, gives Frightened, once a day, "The hills ring, and ring.")
    - Lick (heals 2, difficulty Good)`);
  expect(items.map(({ name, figures }) => [name, figures.level, ...figures.moves])).toMatchObject([
    ["Tail", 0, { name: "Lash", does: "damage", manoeuvre: -1, condition: "prone", reach: 3, windUp: true }],
    ["Fire Breath", 2, { ranged: true, against: "trait", againstTrait: "Dodge", manoeuvre: 3, uses: 2, per: "fight" }],
    [
      "Roar",
      0,
      { does: "condition", condition: "frightened", uses: 1, per: "day", words: "The hills ring, and ring." },
    ],
    ["Lick", 0, { does: "heal", levels: 2, aim: "ally", against: "difficulty", difficulty: 1 }],
  ]);
});

function refusalOf(text) {
  try {
    return read(text).map(brief);
  } catch (error) {
    if (error instanceof BlockError) return `${error.fault} ${error.details.line ?? ""}`.trim();
    throw error;
  }
}

test.each([
  ["", "noBlock 1"],
  ["\n\nDear Niamh, the cattle are well.\nCome home soon.", "noBlock 3"],
  ["Wolf", "noBlock 1"],
  ["Name: Wolf\nName: Hound\nBody Good", "noBlock 1"],
  ["Wolf\nBody Mighty", "unknownLevel 2"],
  ["Wolf: Body Mighty", "unknownLevel 1"],
  ["Wolf: Body Mighty, Will Good", "unknownLevel 1"],
  ["Wolf\nBody Good\n\nSword: Awesome", "unknownLevel 4"],
  ["Wolf\nBody Good\nSword Awesome", "unknownLevel 3"],
  ["Wolf\nBody Good, Sword Grate", "unknownLevel 2"],
  ["Wolf\nBody Good\nSkills: Swimming Amazing", "unknownLevel 3"],
  ["Wolf\nWill Good\nBody 1.5", "unknownLevel 3"],
  ["Wolf\nWill Good\nBody Good (+3)", "unknownLevel 3"],
  ["Wolf\nWill Good\nBody: Very Good", "unknownLevel 3"],
  ["Name\tBody\nWolf\tGood\nHound\tHuge", "unknownLevel 3"],
  ["Wolf\nBody Good\nbody: Good", "givenTwice 3"],
  ["Wolf: Sword Good, Dodge Fair, Poor sword", "givenTwice 1"],
  ["Wolf\nBody Good\nSwimming Good\nBody Fair", "givenTwice 4"],
  ["Wolf\n\nBody Mighty\nWill Good", "unknownLevel 3"],
  ["Wolf\nActions 2\n3 actions", "givenTwice 3"],
  ["Wolf\nActions: 6", "outOfRange 2"],
  ["Wolf\nBody 100000", "outOfRange 2"],
  ["Wolf\nWeapons: Javelin 2", "countOrModifier 2"],
  ["Wolf\nMove: Snap (with Jaws)", "noHolder 2"],
  ["Wolf\nComponents: Barrow Gold x999999999", "tooManyEntries 2"],
])("%j is refused as %s", (text, refusal) => {
  expect(refusalOf(text)).toBe(refusal);
});

test("1,000 blocks and 1 MB are the most", () => {
  expect(read("Wolf: Body Good\n".repeat(1000))).toHaveLength(1000);
  expect(refusalOf("Wolf: Body Good\n".repeat(1001))).toBe("tooManyBlocks 1001");
  expect(refusalOf(`Wolf: Body Good\nNotes: ${"é".repeat(500_000)}`)).toBe("tooLong");
});
