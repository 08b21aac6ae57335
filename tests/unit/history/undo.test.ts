import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { areDaysFree, daysIn, LIVED_BY_ALL, stepsPast } from "../../../src/rules/history/days";
import { effectOn, inPart, markOf } from "../../../src/rules/history/effects";
import { WORLD } from "../../../src/rules/history/sketch";
import { Campaign } from "../helpers/history";

const [A, B, AXE, GIVEN] = ["Actor.a", "Actor.b", "Actor.a.Item.axe", "Actor.b.Item.gift"];
const axe = { _id: "axe", name: "Axe", system: { quantity: 5, equipped: true, log: {} } };
const campaign = () =>
  new Campaign({ [A]: { level: 1, engaged: false }, [B]: {}, [AXE]: axe, [WORLD]: { time: 0, lived: { world: 0 } } });
const event = (key, about = [], uuid = A) => ({
  ...effectOn("event", uuid, `log.${key}`, { undone: false }),
  about: about.map((other) => markOf(uuid, `log.${other}`)),
});
const level = (to) => effectOn("field", A, "level", to);
const count = (to, uuid = AXE) => effectOn("count", uuid, "system.quantity", to);
const days = (to) => [effectOn("clock", WORLD, "time", to), effectOn("moment", WORLD, LIVED_BY_ALL, to)];

describe("what goes with a step", () => {
  test("is all that read what it wrote, however far removed, and nothing else", () => {
    const play = campaign()
      .take("one", level(2))
      .take("other", event("wound"))
      .take("two", event("x"), { reads: [markOf(A, "level")], writes: ["strike"] })
      .take("three", event("y"), { reads: ["strike"] });
    expect(play.undo("one")).toEqual({ one: "all", two: "all", three: "all" });
    expect([play.at(A, "level"), play.at(A, "log.wound.undone"), play.at(A, "log.y.undone")]).toEqual([1, false, true]);
    expect(play.undo("one")).toEqual({});
  });

  test("is only the effect that was about it, if the rest of that step was not", () => {
    const play = campaign()
      .take("poison", event("poison"))
      .take("round", [event("round"), event("harm", ["poison"])]);
    expect(play.undo("poison")).toEqual({ poison: "all", round: [1] });
    expect(play.history.standingIn(play.history.find("round")).map(({ index }) => index)).toEqual([0]);
  });

  test("is any later roll on the same artifact", () => {
    const roll = (key) => effectOn("roll", AXE, `system.log.${key}`, { gain: 1 });
    const play = campaign().take("one", roll("a")).take("two", roll("b")).take("three", roll("c"));
    expect(play.undo("two")).toEqual({ two: "all", three: "all" });
    expect(Object.values(play.at(AXE, "system.log")).map(({ undoneBy }) => !!undoneBy)).toEqual([false, true, true]);
  });

  test("is a later fall of a count, but not a later rise", () => {
    const play = campaign().take("one", count(6)).take("two", count(8));
    expect([play.undo("one"), play.at(AXE, "system.quantity")]).toEqual([{ one: "all" }, 7]);
    play.take("three", count(1));
    expect([play.undo("two"), play.at(AXE, "system.quantity")]).toEqual([{ two: "all", three: "all" }, 5]);
  });

  test("is the deletion of a document that it changed", () => {
    const play = campaign()
      .take("one", count(6))
      .take("two", effectOn("deleted", AXE, ""));
    expect([play.undo("one"), play.at(AXE)]).toEqual([{ one: "all", two: "all" }, axe]);
  });
});

describe("something that the world shows", () => {
  const shares = () =>
    campaign().take("award", [...inPart("a", [event("gift"), level(2)]), ...inPart("b", [event("gift", [], B)])]);

  test("is undone with its part of the step, and the step with its last part", () => {
    const play = shares();
    expect(play.undo({ made: [event("gift")] })).toEqual({ award: [0, 1] });
    expect([play.at(A, "level"), play.history.undoneParts(play.steps[0])]).toEqual([1, ["a"]]);
    expect(play.undo({ made: [event("gift", [], B)] })).toEqual({ award: "all" });
  });

  test("is undone as given if no step made it, with what was about it", () => {
    const play = campaign()
      .edit(A, "log.old", { undone: false })
      .take("will", event("will", ["old"]));
    expect([play.undo({ made: [event("old")] }), play.at(A, "log.old.undone")]).toEqual([{ will: "all" }, true]);
  });

  test("that a new step withdraws takes only the events about it", () => {
    const play = campaign()
      .take("wound", event("wound"))
      .take("will", event("will", ["wound"]))
      .take("reader", level(2), { reads: [markOf(A, "log.wound")] });
    expect(play.undo({ withdrawn: [markOf(A, "log.wound")] })).toEqual({ will: "all" });
  });
});

describe("an undo", () => {
  test("leaves a value that has been edited since, and effects of a kind that it spares", () => {
    const play = campaign()
      .take("one", [level(2), ...days(9)])
      .edit(A, "level", 4);
    play.undo({ steps: ["one"], sparing: ["clock"] });
    expect([play.at(A, "level"), play.at(WORLD)]).toEqual([4, { time: 9, lived: { world: 0 } }]);
  });

  test.each([
    [15, 5],
    [4, 0],
    [-3, -3],
  ])("of ten seconds, with the clock since set to %i, leaves %i", (now, left) => {
    const play = campaign().take("one", days(10)).edit(WORLD, "time", now);
    play.undo("one");
    expect(play.at(WORLD, "time")).toBe(left);
  });

  test("puts back what was kept, whatever it has become", () => {
    const play = campaign()
      .take("round", effectOn("kept", A, "level"))
      .edit(A, "level", 3);
    play.undo("round");
    expect(play.at(A, "level")).toBe(1);
  });

  test("deletes what was made, but takes from a stack only what was put in it", () => {
    const made = () => campaign().take("made", effectOn("made", GIVEN, "", axe));
    const [alone, grown] = [made(), made().edit(GIVEN, "system.quantity", 7)];
    for (const play of [alone, grown]) play.undo("made");
    expect([alone.at(GIVEN), grown.at(GIVEN, "system.quantity")]).toEqual([undefined, 2]);
  });

  test("gives a deleted Item to its heir if its holder has gone", () => {
    const play = campaign()
      .take("used", { ...effectOn("deleted", AXE, ""), heir: B })
      .edit(A, "");
    play.undo("used");
    expect(play.at(`${B}.Item.axe`)).toEqual(axe);
  });

  const handing = effectOn("moved", AXE, GIVEN, { ...axe, _id: "gift", system: { ...axe.system, equipped: false } });

  test("hands an Item back with its later edits, and as it was worn", () => {
    const play = campaign().take("gift", handing).edit(GIVEN, "name", "Biter");
    play.undo("gift");
    expect([play.at(AXE), play.at(GIVEN)]).toEqual([{ ...axe, name: "Biter" }, undefined]);
  });

  test("follows an Item that has changed hands since", () => {
    const play = campaign().edit(AXE, "system.quantity", 4).take("more", count(5)).take("gift", handing);
    expect([play.undo("more"), play.at(GIVEN, "system.quantity")]).toEqual([{ more: "all" }, 4]);
  });

  test("leaves a stance as the latest standing step set it, in whatever order they go", () => {
    const moves = fc.array(fc.oneof(fc.boolean(), fc.nat(9)), { maxLength: 16, size: "max" });
    const property = fc.property(moves, (story) => {
      const [play, standing] = [campaign(), []];
      for (const [index, move] of story.entries()) {
        if (typeof move === "boolean") {
          play.take(`s${index}`, effectOn("stance", A, "engaged", move));
          standing.push([`s${index}`, move]);
        } else if (standing.length) play.undo(standing.splice(move % standing.length, 1)[0][0]);
        expect(play.at(A, "engaged")).toBe(standing.at(-1)?.[1] ?? false);
      }
    });
    fc.assert(property, { seed: 18, numRuns: 2000 });
  });
});

describe("days", () => {
  const ids = (steps) => steps.map(({ id }) => id);
  const week = () =>
    campaign()
      .take("first", [...days(10), event("harm")])
      .take("second", days(20));

  test("are counted at a time of day, and never backwards", () => {
    const counted = ([from, to, time]) => daysIn({ from, to, day: 10 }, time);
    expect(
      [
        [0, 9],
        [9, 10],
        [-1, 25],
        [0, 9, 5],
        [25, 0],
      ].map(counted),
    ).toEqual([0, 1, 3, 1, 0]);
  });

  test("lie ahead of a clock that was set back, until the GM counts on from the new date", () => {
    const play = week();
    expect([20, 10, 9].map((now) => ids(stepsPast(play.history, now)))).toEqual([[], ["second"], ["first", "second"]]);
    play.take("redated", effectOn("moment", WORLD, LIVED_BY_ALL, 5));
    expect(stepsPast(play.history, 0)).toEqual([]);
  });

  test("go back with the clock only if nothing has happened since to those who lived them", () => {
    const isFree = ({ history }, isOnlyDays = true) => areDaysFree(history, stepsPast(history, 0), () => isOnlyDays);
    expect([isFree(week()), isFree(week(), false), isFree(campaign())]).toEqual([true, false, false]);
    expect([A, B].map((uuid) => isFree(week().take("care", event("care", [], uuid))))).toEqual([false, true]);
    const poison = { ...event("poison", [], B), about: [markOf(WORLD, LIVED_BY_ALL)] };
    expect(isFree(week().take("poison", poison))).toBe(false);
  });
});
