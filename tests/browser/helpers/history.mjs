// What the tests of the History window share.
import { expect } from "vitest";
import { button } from "./fight.mjs";

export const historyOf = (page) => page.locator(".cc-history");

export const stepRow = (page, text) => historyOf(page).locator(".cc-history-step", { hasText: text });

export const undoButton = (page, text) => button(stepRow(page, text), /Undo: /);

/** Polls the words of the steps on show. An undone one is in brackets. */
export const stepsOf = (page) =>
  expect.poll(() =>
    historyOf(page)
      .locator(".cc-summary")
      .evaluateAll((lines) => lines.map((line) => (line.matches(".cc-void") ? `(${line.innerText})` : line.innerText))),
  );

/** The chat log is cleared in Foundry's own sidebar. */
export const clearLog = (gm) =>
  gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
