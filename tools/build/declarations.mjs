import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { readJson, ROOT } from "./project.mjs";

const SOURCE = join(ROOT, "src");

/** @type {(folder: string) => void} Generates the declarations of the public API, and of every file that they name. */
export function writeDeclarations(folder) {
  rmSync(folder, { recursive: true, force: true });
  const { options, fileNames } = ts.parseJsonConfigFileContent(readJson(join(ROOT, "tsconfig.json")), ts.sys, ROOT);
  // The type check is a step of its own, and takes far longer than this.
  const emitting = { noEmit: false, incremental: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  const program = ts.createProgram(fileNames, { ...options, ...emitting });

  // A Set's iterator also visits the files that are added while it runs.
  const wanted = new Set([join(SOURCE, "api/public.ts")]);
  for (const file of wanted) {
    let text;
    program.emit(program.getSourceFile(file), (_path, emitted) => (text = emitted));
    if (text === undefined) throw new Error(`The declarations of ${relative(ROOT, file)} could not be written.`);
    const path = join(folder, relative(SOURCE, file).replace(/\.ts$/, ".d.ts"));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      const found = ts.resolveModuleName(fileName, file, options, ts.sys).resolvedModule;
      if (found && !found.isExternalLibraryImport) wanted.add(found.resolvedFileName);
    }
  }
  writeFileSync(join(folder, "index.d.ts"), 'export type * from "./api/public";\n');
}
