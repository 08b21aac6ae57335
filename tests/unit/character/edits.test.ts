import { expect, test } from "vitest";
import { newBreaches } from "../../../src/rules/character/breaches";
import { parseTraitLink } from "../../../src/services/character/link-text";

const chosen = (abilityKinds = [], rest = {}) => ({ kind: "trueChosen", pantheon: "tuatha", abilityKinds, ...rest });

test("a new character's breaches are all new", () => {
  expect(newBreaches(null, chosen(["path"], { kind: "soulless" }))).toEqual(["soulless", "path"]);
});

test("a character over a limit can be edited, and can step back but not go further", () => {
  const over = chosen(["path", "path"], { kind: "soulless" });
  expect(newBreaches(over, { ...over, pantheon: "aesir" })).toEqual([]);
  expect(newBreaches(over, { ...over, abilityKinds: ["path"] })).toEqual([]);
  expect(newBreaches(over, { ...over, abilityKinds: ["path", "path", "path"] })).toEqual(["path"]);
  expect(newBreaches(over, { ...over, pantheon: "The Angels" })).toEqual(["angel"]);
});

test("taking a character out of play brings the creation limits back", () => {
  const both = chosen(["granted", "supernatural"]);
  expect(newBreaches({ ...both, inPlay: true }, both)).toEqual(["bothAbilityKinds"]);
});

test.each([
  ["Instinct", { trait: "Instinct" }],
  ["Instinct Good", { trait: "Instinct", difficulty: 1 }],
  [" Battle  Axe\u00a0fair ", { trait: "Battle Axe", difficulty: 0 }],
  ["Will -1", { trait: "Will", difficulty: -1 }],
  ["Will +5", { trait: "Will", difficulty: 5 }],
  ["Instinct Legendary +1", { trait: "Instinct", difficulty: 5 }],
  ["Herb Lore legendary + 2", { trait: "Herb Lore", difficulty: 6 }],
  ["Will Terrible−1", { trait: "Will", difficulty: -4 }],
  ['"Play Fair" Legendary +1', { trait: "Play Fair", difficulty: 5 }],
  ['"Play Fair" +1', { trait: "Play Fair", difficulty: 1 }],
  ["Good +1", { trait: "Good", difficulty: 1 }],
  ["Great Axe", { trait: "Great Axe" }],
  ["Good", { trait: "Good" }],
  ['"Play Fair"', { trait: "Play Fair" }],
  ["“Play Fair” Superb", { trait: "Play Fair", difficulty: 3 }],
  ['"Lore" hard', null],
  [" ", null],
])("the link text %j", (text, link) => expect(parseTraitLink(text)).toEqual(link));
