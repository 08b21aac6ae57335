import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLanguage } from "../../../tools/build/language.mjs";
import { filesUnder, readJson, ROOT } from "../../../tools/build/project.mjs";

const flatten = (value, path = []) =>
  typeof value === "string"
    ? [path.join(".")]
    : Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...path, key]));

const language = readLanguage();
const keys = flatten(language.CROWE);
const read = (folder) =>
  filesUnder(join(ROOT, folder))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
const [code, templates] = [read("src"), read("templates")];
const source = code + templates;
const found = (pattern, text = source) => [...text.matchAll(pattern)].map((match) => match[1]);

const literal = new Set([
  ...found(/["`](?:CROWE\.)?([A-Z][A-Za-z]+(?:\.\w+)+)["`]/g).filter((key) => !/^(TYPES|CROWE)\./.test(key)),
  ...found(/(?<![.\w])refuse\(\s*"(\w+)"/g).map((key) => `Refusal.${key}`),
  ...found(/new RuleError\(\s*"(\w+)"/g).map((key) => `RuleError.${key}`),
]);

/** Groups whose last word is chosen at run time. The practice table throws if such a key is missing. */
const groups = new Set([
  ...found(/`(?:CROWE\.)?([A-Z][\w.]*)\.\$\{/g),
  ...found(/concat "(?:CROWE\.)?([A-Z][\w.]*)\."/g),
  ...found(/labelPrefix: "CROWE\.([\w.]+)"/g),
  ...found(/(?:counted|spelt)\(\s*"([\w.]+)"/g),
  ...found(/labelled\(\s*"([\w.]+)"/g),
  ...found(/registerMenu\(\s*"\w+",\s*"([\w.]+)"/g),
]);

const isGroup = (key) => keys.some((other) => other.startsWith(`${key}.`));
const words = new Set(found(/(\w+)/g));
/** Words that the code builds from two parts. */
const isWord = (word) => words.has(word) || words.has(word.replace(/(Lifted|Spent|Boxes|Item)$/, ""));

test("every key that the system names exists", () => {
  const inOurGroups = [...literal].filter(
    (key) => key.split(".")[0] in language.CROWE || /^[A-Z]\w+\.[a-z]\w+$/.test(key),
  );
  expect(inOurGroups.filter((key) => !keys.includes(key) && !isGroup(key))).toEqual([]);
  expect(
    [...groups].filter(
      (group) => !["CROWE", "Compendium", "Combat", "ChatMessage", "TYPES.Item"].includes(group) && !isGroup(group),
    ),
  ).toEqual([]);
});

test("every key is used", () => {
  const isChosenAtRunTime = (key) =>
    [...groups].some(
      (group) =>
        key.startsWith(`${group}.`) &&
        key
          .slice(group.length + 1)
          .split(".")
          .every(isWord),
    );
  // Foundry reads these for each model that has the prefix in its LOCALIZATION_PREFIXES.
  const labelsAField = (key) => {
    const [, prefix, path] = /^(.+)\.FIELDS\.(.+)\.(?:label|hint)$/.exec(key) ?? [];
    return code.includes(`"CROWE.${prefix}"`) && path.split(".").every(isWord);
  };
  expect(keys.filter((key) => !literal.has(key) && !isChosenAtRunTime(key) && !labelsAField(key))).toEqual([]);
});

test("every document type has a label", () => {
  const { documentTypes } = readJson(join(ROOT, "system.json"));
  const types = Object.entries(documentTypes).flatMap(([kind, all]) =>
    Object.keys(all).map((type) => `${kind}.${type}`),
  );
  expect(flatten(language.TYPES).sort()).toEqual(types.sort());
});

test("templates hold no words of their own", () => {
  const bare = templates.replace(/\{\{!--.*?--\}\}|\{\{\{?.*?\}\}\}?/gs, "").replace(/<[^>]*>|&\w+;/gs, " ");
  expect(bare.match(/\b[A-Za-z]{3,}\b/g) ?? []).toEqual([]);
});
