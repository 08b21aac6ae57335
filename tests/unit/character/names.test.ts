import fc from "fast-check";
import { expect, test } from "vitest";
import { identityAfterRename, tokenNameAfterRename } from "../../../src/rules/character/names";
import { traitKey } from "../../../src/rules/rolls/modifiers";

test("a trait answers to every name that it has had, and keeps its first identifier", () => {
  const name = fc.constantFrom("Axe", "axe", "Axes", "War Axe", "Tua", "constructor");
  const property = fc.property(fc.array(name, { minLength: 2 }), (names) => {
    let identity = { identifier: "", formerKeys: [] as string[] };
    for (const [index, next] of names.slice(1).entries()) {
      identity = identityAfterRename(identity, names[index]!, next) ?? identity;
    }
    const older = [identity.identifier, ...identity.formerKeys];
    expect([...older, traitKey(names.at(-1)!)]).toEqual(expect.arrayContaining(names.map(traitKey)));
    expect(new Set(older).size).toBe(older.length);
    expect(["", traitKey(names[0]!)]).toContain(identity.identifier);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["the whole name follows", "Niamh", "Niamh", "Niamh the Fair", "Niamh the Fair"],
  ["a short name stays while it is true", "Brannoc", "Brannoc the Red", "Brannoc the Grey", "Brannoc"],
  ["a short name follows once it is not", "Brannoc", "Brannoc the Red", "Conn", "Conn"],
  ["a copy's name follows", "Niamh", "Niamh (Copy)", "Aoife", "Aoife"],
  ["a disguise stays", "Hooded Stranger", "Niamh", "Aoife", "Hooded Stranger"],
  ["a part of a word is no short name", "Bran", "Brannoc", "Conn", "Bran"],
])("on a token, %s", (_behaviour, token, before, after, expected) => {
  expect(tokenNameAfterRename(token, before, after)).toBe(expected);
});
