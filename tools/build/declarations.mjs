import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "./project.mjs";

/** @type {(folder: string) => void} The API's own declarations, and those generated for the rules that it names. */
export function writeDeclarations(folder) {
  rmSync(folder, { recursive: true, force: true });
  const program = ts.createProgram([join(ROOT, "src/rules/index.ts")], {
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    strict: true,
    types: [],
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: join(ROOT, "src"),
    outDir: folder,
  });
  if (program.emit().emitSkipped) throw new Error("The rules' type declarations could not be written.");
  cpSync(join(ROOT, "src/api/public.d.ts"), join(folder, "api/public.d.ts"));
  writeFileSync(join(folder, "index.d.ts"), 'export type * from "./api/public";\n');
}
