import { expect, test } from "vitest";
import { canBeStripped, isCaptive } from "../../../src/rules/battle/captives";

const foe = (fate) => ({ side: 1, fell: true, fate });
const band = (fell) => ({ side: 0, fell });

test("whoever yields is a captive only while the other side still fights", () => {
  const yielded = foe("yielded");
  expect(isCaptive(yielded, [yielded, band(false)])).toBe(true);
  expect(isCaptive(yielded, [yielded, { side: 1, fell: false }, band(true)])).toBe(false);
});

test("the fallen and the captives can be stripped, and neither the fled nor those who stand", () => {
  const foes = [foe(""), foe(undefined), foe("yielded"), foe("fled"), { side: 1, fell: false }];
  expect(foes.map((one) => canBeStripped(one, [...foes, band(false)]))).toEqual([true, true, true, false, false]);
});

test("a troop that has fled leaves its fallen to be stripped", () => {
  const troops = [0, 4].map((fallen) => ({ ...foe("fled"), fallen }));
  expect(troops.map((one) => canBeStripped(one, [...troops, band(false)]))).toEqual([false, true]);
});
