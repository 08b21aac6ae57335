import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, ROOT } from "../../tools/build/project.mjs";
import { describeModels } from "../../tools/build/template.mjs";
import { useTable } from "../support/index.mjs";

const table = useTable();
const template = readJson(join(ROOT, "template.json"));
const { documentTypes } = readJson(join(ROOT, "system.json"));

test("template.json is what `npm run template` would write", async () => {
  expect(template).toEqual(await describeModels(await table.join()));
});

test.each(Object.keys(template))("template.json and system.json agree on %s", (kind) => {
  const htmlFields = new Set(Object.values(documentTypes[kind]).flatMap((type) => type.htmlFields ?? []));
  expect(template[kind].types.toSorted()).toEqual(Object.keys(documentTypes[kind]).sort());
  expect(template[kind].htmlFields).toEqual([...htmlFields].sort());
});
