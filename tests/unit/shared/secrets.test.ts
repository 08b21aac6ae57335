import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { isSealed, keyring, open, roomFor, seal, sealedAnew, sealUnder, secretKey } from "../../../src/host/secrets";

const { id, key } = secretKey();

beforeEach(() => {
  keyring.set(id, key);
  sealUnder(id);
});

test("any words come back, and all that fit their room are equally long", () => {
  const note = fc.string({ unit: "binary", maxLength: 600 });
  fc.assert(
    fc.property(note, note, (one, other) => {
      const room = Math.max(roomFor(one), roomFor(other));
      expect(open(seal(one, room))).toBe(one);
      expect(seal(one, room)).toHaveLength(seal(other, room).length);
    }),
  );
});

test("the same secret never looks the same twice", () => {
  expect(seal("attack")).not.toBe(seal("attack"));
});

test("with no key to seal under it is in the clear, and keeps its length when it is sealed later", () => {
  const { length } = seal("attack", 3000);
  sealUnder(undefined);
  const clear = seal("attack", 3000);
  expect([isSealed(clear), open(clear)]).toEqual([false, "attack"]);
  sealUnder(id);
  expect([sealedAnew(clear).length, open(sealedAnew(clear))]).toEqual([length, "attack"]);
});

test("an altered text, or one whose key is missing, gives nothing and is not rewritten", () => {
  const sealed = seal("attack");
  const altered = sealed.slice(0, 99) + (sealed[99] === "A" ? "B" : "A") + sealed.slice(100);
  for (const text of [altered, sealed.slice(0, -9), "", "null", "{"]) expect(open(text)).toBeUndefined();
  keyring.clear();
  sealUnder(undefined);
  expect([open(sealed), sealedAnew(sealed)]).toEqual([undefined, sealed]);
});
