import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, ROOT } from "../../../tools/build/project.mjs";

const DECLARATION = /^(?:export )?(?:abstract |async )?(?:function\*?|const|let|class|interface|type) (\w+)/gm;

test("no top-level name is defined twice in the source", () => {
  const names = filesUnder(join(ROOT, "src")).flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(DECLARATION)].map(([, name]) => name),
  );
  expect(names.length).toBeGreaterThan(1000);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
