// What a card says, when it is drawn, and whom it tells.
import { expect, test } from "vitest";
import { notices } from "../../support/index.mjs";
import * as f from "../helpers/fight.mjs";
const { apiAttack, button, cardOf, onActor, onCard, openSheet, settled, statusesOf, textOf, woundsOf } = f;

const at = f.useFight();

const headlineOf = (page, id) => textOf(cardOf(page, id).locator(".cc-verdict"));
const contentOf = (page, id) => page.evaluate((card) => game.messages.get(card).content, id);
const updateToken = (name, changes) =>
  at.gm.evaluate(
    ([token, data]) =>
      fight
        .token(token)
        .update(data)
        .then(() => {}),
    [name, changes],
  );

async function hit(target, damage) {
  const id = await apiAttack(at.p1, "Niamh", "Battle Axe", target);
  await onCard(at.gm, "adjust", id, { finalDamage: damage });
  await onCard(at.gm, "defend", id, "none");
  return id;
}

test("the headline says what the victim now is, and follows the undoing of an earlier wound", async () => {
  const { gm, p1 } = at;
  const [first, second] = [await hit("Raider 1", 3), await hit("Raider 1", 3)];
  await headlineOf(p1, second).toBe("Raider 1: Very Hurt");
  await textOf(cardOf(p1, second)).toContain("That level was full");
  await headlineOf(p1, await hit("Raider 1", 1)).toBe("Raider 1: Scratch, and still Very Hurt");
  await button(cardOf(gm, first), "Undo").click();
  await headlineOf(p1, second).toBe("Raider 1: Hurt");
  await textOf(cardOf(p1, second)).not.toContain("That level was full");

  await textOf(cardOf(p1, await hit("Giant", 5))).toContain("Giant: Hurt It only part-fills the Very Hurt box.");
});

test("a wound that is unmarked on the sheet is struck out on its card, whatever numbers are changed", async () => {
  const { gm, p1 } = at;
  const id = await hit("Raider 1", 3);
  await button(await openSheet(gm, "Raider 1"), "Hurt 1").click();
  await textOf(cardOf(p1, id)).toContain("This wound is not marked on Raider 1.");
  await f.closeWindows(gm);
  await f.overrule(cardOf(gm, id), "Change numbers");
  await f.answer(gm, { "Final Damage": 5 });
  await textOf(cardOf(p1, id).locator(".cc-void")).toBe("Raider 1: Very Hurt");
  await woundsOf(p1, "Raider 1").toEqual({});
  await button(cardOf(gm, id), "Apply").click();
  await woundsOf(p1, "Raider 1").toEqual({ veryHurt: 1, penalty: -2 });
});

test("a strike back shows that its striker is down as soon as something else fells them", async () => {
  const { gm, p1 } = at;
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1", { kind: "firstStrike", modifier: -3 });
  await onCard(gm, "accept", id);
  await onCard(gm, "defend", id, "reflex");
  await cardOf(p1, id).locator("[data-defense=none]").waitFor();
  await onActor(gm, "wound", "Raider 1", 7);
  await textOf(cardOf(p1, id)).toContain("Raider 1 is down, and cannot strike back.");
  expect(await cardOf(p1, id).locator("[data-defense]").count()).toBe(0);

  await gm.evaluate(() => fight.api.newRound());
  await onActor(gm, "heal", "Raider 1", 4);
  await woundsOf(p1, "Raider 1").not.toHaveProperty("incapacitated");
  expect(await p1.evaluate((card) => game.messages.get(card).system.strikes.s0back.state, id)).toBe("felled");
});

test("a redraw neither swallows a press nor folds the GM's menu", async () => {
  const { gm, p1 } = at;
  const id = await apiAttack(gm, "Raider 1", "Spear", "Niamh");
  await cardOf(gm, id).locator("summary").click();
  await settled(p1);
  await cardOf(p1, id).locator("[data-defense=none]").hover();
  await p1.mouse.down();
  await onCard(gm, "allowAnyDefense", id);
  await textOf(cardOf(gm, id).locator(".cc-note")).toContain("Gamemaster");
  expect(await cardOf(gm, id).locator("details[open]").count()).toBe(1);
  await expect.poll(() => p1.evaluate((card) => game.messages.get(card).system.strikes.s0.allowed, id)).toBe(true);
  await p1.mouse.up();
  await woundsOf(gm, "Niamh").toEqual({ hurt: 1, penalty: -1 });
});

test("answering for every NPC is one commit, and draws the card once", async () => {
  const { gm, p1, p2 } = at;
  const id = await f.clickAttack(p1, "Niamh", "Battle Axe", ["Raider 1", "Raider 2", "Raider 3"]);
  for (const page of [p2, gm]) await settled(page);
  await p2.evaluate((card) => {
    globalThis.seen = { updateChatMessage: 0, renderChatMessageHTML: 0 };
    for (const hook in globalThis.seen)
      Hooks.on(hook, (message) => void (message.id === card && globalThis.seen[hook]++));
  }, id);
  await button(cardOf(gm, id), "Answer for all NPCs").click();
  await statusesOf(p2, "Raider 3").toEqual(["hurt"]);
  await settled(p2);
  expect(await p2.evaluate(() => globalThis.seen)).toEqual({ updateChatMessage: 1, renderChatMessageHTML: 1 });
});

test("a Shift-double-click attacks once", async () => {
  const { gm, p1 } = at;
  await f.target(p1, "Raider 1");
  await button((await openSheet(p1, "Niamh")).locator(".cc-arms"), "Battle Axe").dblclick({
    modifiers: ["Shift"],
    delay: 120,
  });
  await statusesOf(gm, "Niamh").toEqual(["engaged"]);
  await settled(p1);
  expect(await p1.evaluate(() => game.messages.filter(({ type }) => type === "exchange").length)).toBe(1);
});

test("a mob strikes at every target, and goes on without one who has fallen", async () => {
  const { gm } = at;
  await onActor(gm, "wound", "Raider 3", 7);
  await f.select(gm, "Raider 1", "Raider 2", "Raider 3");
  await f.target(gm, "Niamh", "Bran", "Giant");
  await gm.evaluate(() => fight.api.dialogs.gmTools());
  await button(gm, "Attack with selected tokens").click();
  const id = await f.posting(gm, () => f.answer(gm));
  const pairs = await gm.evaluate(
    (card) =>
      Object.values(game.messages.get(card).system.strikes).map(
        ({ attacker, target }) => `${attacker.name}: ${target.name}`,
      ),
    id,
  );
  expect(pairs).toEqual(["Raider 1: Niamh", "Raider 1: Giant", "Raider 2: Bran"]);
  expect(await notices(gm)).toContain("Out of the fight, and left out of the attack: Raider 3.");
});

test("someone Incapacitated cannot roll in a Story Element, which is settled without them for good", async () => {
  const { gm, p1, p2 } = at;
  const id = await gm.evaluate(
    async () => (await fight.api.storyElement({ first: ["Niamh", "Bran"].map(fight.actor), trait: "Body" })).id,
  );
  await onActor(p2, "wound", "Bran", 7);
  await textOf(cardOf(p2, id)).toContain("Bran Out of the fight");
  const refusal = await p2.evaluate(
    (card) => fight.api.rollInGroup(game.messages.get(card), fight.actor("Bran")).catch((error) => error.message),
    id,
  );
  expect(refusal).toContain("cannot act");
  await button(cardOf(p1, id), "Roll Body").click();
  await headlineOf(p2, id).toBe("Succeeds against Fair by 1");
  await onActor(p2, "heal", "Bran", 3);
  await headlineOf(p2, id).toBe("Succeeds against Fair by 1");
});

test("Tend offers a wounded friend before a targeted foe, and a second try is warned of and flagged", async () => {
  const { gm, p1, p2 } = at;
  await onActor(gm, "wound", "Raider 1", 5);
  await onActor(p2, "wound", "Bran", 7);
  await f.target(p1, "Raider 1");
  const tend = button(await openSheet(p1, "Niamh"), "Tend");
  await tend.click();
  await f.answer(p1);
  await woundsOf(p1, "Bran").toEqual({ veryHurt: 1, penalty: -2 });
  await tend.click();
  await textOf(f.dialog(p1)).toContain("Bran has already been tended for these wounds.");
  await f.answer(p1);
  await textOf(gm.locator(".cc-card").last()).toContain("For the GM: Bran had already been tended");
});

test("a result is announced to those who are not watching the log, and the log stays at its end", async () => {
  const { gm, p1, p2 } = at;
  let id;
  for (const name of ["Raider 3", "Raider 2", "Giant", "Raider 1"])
    id = await apiAttack(p1, "Niamh", "Battle Axe", name);
  await cardOf(p2, id).waitFor();
  await p2.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  await onCard(gm, "defend", id, "dodge");
  await textOf(p2.locator("#chat-notifications .cc-verdict")).toBe("Raider 1: Very Hurt");
  const verdict = cardOf(p1, id).locator(".cc-verdict");
  const isInView = (element) => {
    const { x, y, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + 5, y + height - 2));
  };
  await expect.poll(() => verdict.evaluate(isInView)).toBe(true);
});

test("a hidden foe is named to the GM alone, on every card and notice", async () => {
  const { gm, p1 } = at;
  await updateToken("Raider 1", { hidden: true });
  const clash = await apiAttack(gm, "Raider 1", "Spear", "Niamh", { kind: "clash" });
  const attacked = await apiAttack(gm, "Raider 2", "Spear", "Raider 1");
  await gm.evaluate(async () => {
    const [raider, niamh] = ["Raider 1", "Niamh"].map(fight.actor);
    await fight.api.rollTrait(raider, "Body");
    await fight.api.rollInGroup(await fight.api.askForRoll({ actors: [raider], trait: "Will" }), raider);
    await fight.api.storyElement({ first: [niamh], second: [raider] });
    await fight.api.wound(raider, 7);
  });
  expect(await onCard(p1, "accept", clash)).toContain("Unseen foe is Incapacitated");
  await textOf(cardOf(gm, attacked)).toContain("Raider 1 (unseen)");
  // What concerns the foe alone is whispered.
  await expect.poll(() => p1.locator(".cc-card").count()).toBe(3);
  const told = await p1.evaluate(() =>
    game.messages.map(({ content, speaker }) => `${content} ${JSON.stringify(speaker)}`),
  );
  const shown = await p1.locator(".cc-card").evaluateAll((cards) => cards.map((card) => card.closest("li").outerHTML));
  expect([...told, ...shown, ...(await notices(p1))].join()).not.toMatch(/Raider 1|undefined/);
});

test("a player cannot pick a token on another Level", async ({ skip }) => {
  const { gm, p1 } = at;
  skip(await gm.evaluate(() => game.release.generation < 14), "Foundry 13 has no Levels");
  await gm.evaluate(async () => {
    const [cellar] = await canvas.scene.createEmbeddedDocuments("Level", [{ name: "Cellar" }]);
    await fight.token("Giant").update({ level: cellar.id });
  });
  await button((await openSheet(p1, "Niamh")).locator(".cc-arms"), "Battle Axe").click();
  await textOf(f.dialog(p1)).toContain("Raider 3");
  await textOf(f.dialog(p1)).not.toContain("Giant");
});

test("a deleted token lends its actor neither its name nor its hiding", async () => {
  const { gm } = at;
  const who = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Druid", type: "npc", prototypeToken: { actorLink: true } });
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [
      { name: "Stranger", actorId: actor.id, actorLink: true, hidden: true },
    ]);
    await token.delete();
    return (await fight.api.rollTrait(actor, "Will")).system.who.name;
  });
  expect(who).toBe("Druid");
});

test.for(["raiders/*.webp", "raiders/charge.webm"])(
  "a token drawn from %s has a still picture on cards",
  async (src) => {
    const { gm } = at;
    const id = await gm.evaluate(async (path) => {
      const attacker = await Actor.create({
        name: "Wolf",
        type: "npc",
        prototypeToken: { name: "Shape", texture: { src: path } },
      });
      return (await fight.api.attack({ attacker, target: fight.actor("Niamh") })).id;
    }, src);
    await expect
      .poll(() =>
        cardOf(gm, id)
          .locator("img")
          .first()
          .evaluate((picture) => picture.naturalWidth),
      )
      .toBeGreaterThan(0);
  },
);

test("Reveal to Everyone unmasks a private roll, on its card and in its stored line", { tags: ["v13"] }, async () => {
  const { gm, p1 } = at;
  const id = await gm.evaluate(async () => {
    const [key, secret] = game.release.generation >= 14 ? ["messageMode", "gm"] : ["rollMode", "gmroll"];
    await game.settings.set("core", key, secret);
    return (await fight.api.rollTrait(fight.actor("Giant"), "Body")).id;
  });
  expect(await contentOf(gm, id)).toBe("Giant · Body · Rolled in private");
  await gm.evaluate(
    (card) =>
      game.messages
        .get(card)
        .update({ whisper: [], blind: false })
        .then(() => {}),
    id,
  );
  await textOf(cardOf(p1, id).locator(".cc-result")).toBe("Superb");
  expect(await contentOf(p1, id)).toBe("Giant · Body · Superb");
});

test("a card stores a plain line that follows it, and shows no attack roll before its answer", async () => {
  const { gm, p1 } = at;
  await updateToken("Raider 1", { name: "<b>[[1d6]]" });
  const id = await p1.evaluate(async () => {
    await game.time.sync();
    const target = canvas.scene.tokens.getName("<b>[[1d6]]");
    return (
      await fight.api.attack({ attacker: fight.actor("Niamh"), weapon: fight.item("Niamh", "Battle Axe"), target })
    ).id;
  });
  const text = () =>
    gm.evaluate(
      (card) => new DOMParser().parseFromString(game.messages.get(card).content, "text/html").body.textContent,
      id,
    );
  await expect.poll(text).toBe("Full Attack: Niamh against <b>[[1d6]]. Waiting for <b>[[1d6]] to answer.");
  await onCard(gm, "defend", id, "dodge");
  expect(await text()).toBe("Full Attack: Niamh against <b>[[1d6]]. <b>[[1d6]]: Very Hurt.");
});

test("what a module adds to a card stays on it", async () => {
  const { gm, p1 } = at;
  const hook = await p1.evaluate(() =>
    Hooks.on("renderChatMessageHTML", (_message, html) => html.querySelector(".cc-card")?.append("A module was here")),
  );
  const id = await apiAttack(p1, "Niamh", "Battle Axe", "Raider 1");
  await onCard(gm, "defend", id, "dodge");
  await textOf(cardOf(p1, id)).toMatch(/Very Hurt.*A module was here/);
  await p1.evaluate((added) => Hooks.off("renderChatMessageHTML", added), hook);
});
