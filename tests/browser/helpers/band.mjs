// A band for the small fight, and what its tests share.
import { expect } from "vitest";
import { openSheet } from "./fight.mjs";

/** Forms "Crows" of these world actors. */
export const formBand = (gm, names = ["Niamh", "Bran"]) =>
  gm.evaluate(async (members) => {
    await fight.api.formBand({ name: "Crows", members: members.map((name) => game.actors.getName(name)) });
  }, names);

export const openBand = (page) => openSheet(page, "Crows");

/** Polls what a function gives in a page. */
export const read = (page, run, argument) => expect.poll(() => page.evaluate(run, argument));

/** Polls an actor's goods as sorted lines, such as "Javelin 2 ready". */
export const goodsOf = (page, name) =>
  read(
    page,
    (who) =>
      fight
        .actor(who)
        .items.filter(({ system }) => "quantity" in system)
        .map(({ name, system }) => `${name} ${system.quantity}${system.equipped ? " ready" : ""}`)
        .sort(),
    name,
  );
