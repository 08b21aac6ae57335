// What people write in the chronicle, and what becomes of it.
import { marked } from "marked";
import { expect, test } from "vitest";
import { expectAccessible, notices } from "../../support/index.mjs";
import { formBand, read } from "../helpers/band.mjs";
import { chronicleOf, entryOf, journalOf, markdownOf, openChronicle } from "../helpers/chronicle.mjs";
import { answer, button, countOf, dialog, onActor, settled, textOf, updateActor, useFight } from "../helpers/fight.mjs";

const at = useFight();

const ODD = `<b>*Gáe*</b> & [[/r 1d6]] @UUID[Actor.x]{y} # _no_`;

const award = (gm, note) =>
  gm.evaluate(
    (words) => fight.api.awardBand(fight.actor("Crows"), { experience: 1, note: words }).then(() => {}),
    note,
  );

async function write(page, text) {
  await dialog(page).locator("textarea").fill(text);
  await answer(page);
}

const deleteJournal = (gm, id = "clanCroweChronic") =>
  gm.evaluate((which) => void game.journal.get(which).delete(), id);

test("the GM's changes and a player's words stay text, and outlast later entries, an undo and a deleted actor", async () => {
  const { gm, p1, p2 } = at;
  await updateActor(gm, "Bran", { name: ODD });
  await formBand(gm, ["Niamh", ODD]);
  for (const note of ["The cattle", "The boast", "The mistake"]) await award(gm, note);

  await openChronicle(gm);
  await button(entryOf(gm, "The cattle"), /Reword/).dblclick();
  await expectAccessible(dialog(gm), "chronicle-reword");
  await dialog(gm).locator("textarea").fill(`They drove it home.\n\n${ODD}`);
  await answer(gm, { Title: "The raid" });
  await button(entryOf(gm, "The mistake"), /Strike out/).click();
  await button(chronicleOf(gm), "Retitle the evening").click();
  await answer(gm, { Title: "1. <i>Samhain</i>" });

  await openChronicle(p1);
  expect(await button(chronicleOf(p1), /Reword|Strike|Last time/).count()).toBe(0);
  await button(entryOf(p1, "The boast"), /Add your own words/).click();
  await dialog(p1).locator("button[type=submit]").click();
  await expect.poll(() => notices(p1, "warning")).toEqual(["Write something first."]);
  await write(p1, `I said it first.\n> ${ODD}`);
  await openChronicle(p2);
  await textOf(entryOf(p2, "The boast").locator(".cc-remark")).toBe(`I said it first. > ${ODD} — Player 1`);
  expect(await button(chronicleOf(p2), /the words of/).count()).toBe(0);
  await expectAccessible(chronicleOf(p1), "chronicle-words");

  await gm.evaluate(async (name) => {
    await fight.api.undoStep(fight.api.history().find(({ summary }) => summary.includes("The boast")).id);
    await game.actors.getName(name).delete();
  }, ODD);
  await award(gm, "The feast");
  const wanted = ["1. <i>Samhain</i>", "The raid", `They drove it home. ${ODD}`, "The feast", "I said it first."];
  for (const words of wanted) await journalOf(p2).toContain(words);
  await textOf(chronicleOf(p2)).not.toMatch(/The boast|The mistake|The cattle/);
  await textOf(entryOf(gm, "The mistake")).toContain("Struck out");
  await button(entryOf(gm, "The mistake"), /Restore/).click();
  await textOf(entryOf(p2, "The mistake")).toContain(`Niamh and ${ODD}`);
  expect(await chronicleOf(p2).locator(".cc-evening :is(b, a)").count()).toBe(0);

  const html = marked.parse(await p2.evaluate(() => fight.api.chronicle()));
  const shown = await p2.evaluate((markup) => {
    const { body } = new DOMParser().parseFromString(markup, "text/html");
    return { text: body.textContent, tags: [...new Set([...body.querySelectorAll("*")].map((one) => one.localName))] };
  }, html);
  expect(shown.tags.sort()).toEqual(["blockquote", "em", "h1", "h2", "h3", "p"]);
  for (const words of ["1. <i>Samhain</i>", `Niamh and ${ODD}`, `> ${ODD}`]) expect(shown.text).toContain(words);

  await button(chronicleOf(p1), "Delete the words of Player 1").click();
  await answer(p1);
  await journalOf(p2).not.toContain("I said it first.");
});

test(
  "deleting the journal loses nothing that the system wrote, and asks first if it holds people's words",
  { tags: ["v13"] },
  async () => {
    const { gm, p1 } = at;
    await formBand(gm);
    await award(gm, "The cattle");
    await journalOf(gm).toContain("The cattle");
    await deleteJournal(gm);
    for (const page of [gm, p1]) await journalOf(page).toBe("");
    await markdownOf(p1).toContain("The cattle");
    await gm.evaluate(() => fight.api.dialogs.chronicle());
    // A write can reach another page before its writer hears back.
    for (const page of [gm, p1]) await journalOf(page).toContain("The cattle");

    // Words that are typed into the page itself would go at its next redraw.
    await gm.evaluate(async () => {
      const [page] = game.journal.get("clanCroweChronic").pages;
      await page.update({ "text.content": `${page.text.content}<p>It rained.</p>` });
    });
    await award(gm, "The feast");
    for (const page of [gm, p1]) await journalOf(page).toMatch(/The cattle.*The feast.*It rained\. — Gamemaster/);
    await deleteJournal(gm);
    await textOf(dialog(gm)).toContain("people's own words");
    await journalOf(gm).toContain("It rained.");
    await answer(gm);
    await markdownOf(p1).not.toContain("It rained.");

    await award(gm, "The race");
    for (const page of [gm, p1]) await journalOf(page).toContain("The race");
    await deleteJournal(gm, "clanCroweHistory");
    await read(p1, () => fight.api.history().length).toBe(0);
    await markdownOf(p1).toMatch(/The cattle[^]*The feast[^]*The race/);
  },
);

test("an evening of nothing but talk can be written of, and the GM can end one", async () => {
  const { gm, p1 } = at;
  await p1.evaluate(() => ui.sidebar.changeTab("journal", "primary"));
  await button(p1.locator("#journal"), "Read the chronicle").click();
  await textOf(chronicleOf(p1)).toContain("Nothing is written yet");
  await button(chronicleOf(p1), "Add your own words").click();
  await write(p1, "We argued about cattle.");
  await textOf(chronicleOf(p1).locator(".cc-evening")).toMatch(/The first evening.*We argued about cattle/);
  await openChronicle(gm);
  await button(chronicleOf(gm), "End the evening").dblclick();
  await countOf(button(chronicleOf(gm), "End the evening")).toBe(0);
  await onActor(gm, "wound", "Niamh", 5, { note: "a fall from the wall", card: true });
  await markdownOf(p1).toMatch(
    /about cattle[^]*## The second evening[^]*Niamh took a deep wound \(a fall from the wall\)/,
  );
});

test("a death that is taken back leaves the chronicle, the fallen and the chat log", async () => {
  const { gm, p1 } = at;
  await onActor(gm, "wound", "Niamh", 9);
  await onActor(gm, "setDead", "Niamh", true);
  await countOf(p1.locator("#chat .cc-death")).toBe(1);
  await journalOf(p1).toContain("The death of Niamh");
  await onActor(gm, "setDead", "Niamh", false);
  await countOf(p1.locator("#chat .cc-death")).toBe(0);
  await journalOf(p1).not.toContain("death");
  expect(await onActor(p1, "makeSuccessor", "Niamh")).toBe("Niamh is not dead.");
  await gm.evaluate(() => fight.api.undoStep(fight.api.history()[0].id).then(() => {}));
  await countOf(p1.locator("#chat .cc-death")).toBe(1);
  expect(await onActor(at.p2, "makeSuccessor", "Niamh")).toContain("Niamh");
  expect(await onActor(p1, "bequeath", "Niamh")).toContain("no band");
  await settled(gm);
  expect(await gm.evaluate(() => game.actors.size)).toBe(4);
});
