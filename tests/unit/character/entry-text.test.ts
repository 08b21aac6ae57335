import { expect, test } from "vitest";
import { LADDER_WORDS, readEntry } from "../../../src/rules/character/entry-text";
import { finderOf } from "../../../src/rules/character/names";

const find = finderOf(
  ["Javelin", "Spear", "Giant's Tooth", "Knife", "Sídhe Mail Armour", "9 Waves"].map((name) => ({ name })),
);
const isKnown = (name) => !!find(name);
const FORMS = {
  skill: { words: LADDER_WORDS },
  weapon: { words: new Map(), isCounted: true, isKnown },
  goods: { isCounted: true, isKnown },
  gift: {},
};
const read = (form, text) =>
  readEntry(text, FORMS[form]).map(({ name, level, count }) => `${name}|${level ?? ""}|${count ?? ""}`);

test.each([
  ...["Axe Great", "Axe: Great", "Axe:great", "Axe - GREAT", "Axe—Great", "Axe, Great", "Axe = Great", "Axe (Great)"],
  ...["Axe [+2]", "Axe +2", "Axe+2", "Axe: 2", "Axe Great (+2)", "Axe Great +2", "Axe +2 (Great)", "Axe.....Great"],
  ...["Great: Axe", "Great at Axe", "(Great) Axe", "+2 Axe", "Great (+2) Axe", " Axe\tGreat "],
])("%j is the skill Axe at Great", (text) => {
  expect(read("skill", text)).toEqual(["Axe|2|"]);
});

test.each([
  ["skill", "Herb  Lore great ", "Herb Lore|2|"],
  ["skill", "Axe Legendary +1", "Axe|5|"],
  ["skill", "Axe Superb+1", "Axe|4|"],
  ["skill", "Axe Terrible −1", "Axe|-4|"],
  ["skill", "Axe - 1", "Axe|1|"],
  ["skill", "Great Axe Good", "Great Axe|1|"],
  ["skill", "Annals 431-2", "Annals 431-2||"],
  ["skill", "Great", "Great||"],
  ["skill", "Lore: Herbs", "Lore: Herbs||"],
  ["skill", "Lore (Herbs): Fair", "Lore (Herbs)|0|"],
  ["skill", "Ne'er-do-Good", "Ne'er-do-Good||"],
  ["skill", '"Common Good"', "Common Good||"],
  ["weapon", "Long Spear +3", "Long Spear|3|"],
  ["weapon", "Long Spear 3", "Long Spear|3|"],
  ["weapon", "Rusty Knife −1", "Rusty Knife|-1|"],
  ["weapon", "Great Axe", "Great Axe||"],
  ["weapon", "Spear 1e9", "Spear 1e9||"],
  ["weapon", "3 Javelins +2", "Javelins|2|3"],
  ["weapon", "Javelin +2 ×3", "Javelin|2|3"],
  ["weapon", "Javelin x3 (+2)", "Javelin|2|3"],
  ["goods", "Copper 10000", "Copper||10000"],
  ["goods", "Tin 1,000", "Tin||1000"],
  ["goods", "Tin: 12 000", "Tin||12000"],
  ["goods", "1,000 Tin", "Tin||1000"],
  ["goods", "Tin 1.000", "Tin||NaN"],
  ["goods", "Tin 1,5", "Tin||1.5"],
  ["goods", "3 Spears", "Spears||3"],
  ["goods", "Javelin x2", "Javelin||2"],
  ["goods", "Javelin (x 2)", "Javelin||2"],
  ["goods", "2x Javelin", "Javelin||2"],
  ["goods", "2 × Javelin", "Javelin||2"],
  ["goods", "Ox 2", "Ox||2"],
  ["goods", "Flax2", "Flax2||"],
  ["goods", "9 Waves", "9 Waves||"],
  ["goods", "9 Waves 2", "9 Waves||2"],
  ["goods", "12", "12||"],
  ["gift", "Seventh Son 7", "Seventh Son 7||"],
])("as a %s, %j has one meaning", (form, text, meaning) => {
  expect(read(form, text)).toEqual([meaning]);
});

test.each([
  ["skill", "Great Axe", ["Great Axe||", "Axe|2|"]],
  ["skill", "Axe: Grate", ["Axe: Grate||", "Axe|2|"]],
  ["weapon", "Javelin 2", ["Javelin|2|", "Javelin||2"]],
  ["goods", "7 League Boots 2", ["7 League Boots||2", "League Boots 2||7"]],
])("as a %s, %j has two", (form, text, meanings) => {
  expect(read(form, text)).toEqual(meanings);
});

test("a name is found in the plural, and however it is spelt", () => {
  const typed = ["spears", "Giant’s Teeth", "giants tooth", "Knives", "sidhe mail armor", "Spearman"];
  const found = ["Spear", "Giant's Tooth", "Giant's Tooth", "Knife", "Sídhe Mail Armour", undefined];
  expect(typed.map((name) => find(name)?.name)).toEqual(found);
});
