// Generates the declarations of the public API from its source. Only what the API names is kept, since the rest would
// bring our data models and global augmentations into a module's own type check.
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { filesUnder, readJson, ROOT } from "./project.mjs";

const SOURCE = join(ROOT, "src");
const EVERYTHING = "*";

const { options, fileNames } = ts.parseJsonConfigFileContent(readJson(join(ROOT, "tsconfig.json")), ts.sys, ROOT);

const openService = () =>
  ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
    // The type check is a step of its own, and takes far longer than this.
    getCompilationSettings: () => ({ ...options, noEmit: false, noCheck: true, declaration: true }),
    getScriptFileNames: () => fileNames,
    getScriptVersion: () => "",
    getProjectVersion: () => "1",
    getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(readFileSync(file, "utf8")),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
  });

/** The names that a statement imports or exports one by one, or else declares. */
function partsOf(statement) {
  const listed = statement.importClause?.namedBindings ?? statement.exportClause;
  return listed?.elements ?? statement.declarationList?.declarations ?? [listed ?? statement];
}

/** Follows names from file to file, and gives the parts of each file's declarations that are reached. */
function reachFrom(entry) {
  const service = openService();
  const files = new Map();

  function load(path) {
    if (!files.has(path)) {
      const { text } = service.getEmitOutput(path, true, true).outputFiles[0];
      files.set(path, { tree: ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true), kept: new Set() });
    }
    return files.get(path);
  }

  function followImport(path, specifier, name) {
    const found = ts.resolveModuleName(specifier.text, path, options, ts.sys).resolvedModule;
    if (specifier.text.startsWith(".")) keep(found.resolvedFileName, name);
  }

  function followNames(path, node) {
    if (ts.isImportTypeNode(node)) followImport(path, node.argument.literal, node.qualifier?.text ?? EVERYTHING);
    else if (ts.isIdentifier(node) && node.parent.name !== node) keep(path, node.text);
    ts.forEachChild(node, (child) => void followNames(path, child));
  }

  function keep(path, name) {
    const { tree, kept } = load(path);
    for (const statement of tree.statements) {
      const isAsked = (part) => (name === EVERYTHING ? !ts.isImportDeclaration(statement) : part.name?.text === name);
      for (const part of partsOf(statement).filter((one) => isAsked(one) && !kept.has(one))) {
        kept.add(part);
        const source = part.elements || ts.isNamespaceImport(part) ? null : (part.propertyName ?? part.name);
        if (statement.moduleSpecifier) followImport(path, statement.moduleSpecifier, source?.text ?? EVERYTHING);
        else if (ts.isExportSpecifier(part)) keep(path, source.text);
        else followNames(path, part);
      }
    }
  }

  keep(entry, EVERYTHING);
  return files;
}

function textOf({ tree, kept }) {
  const lines = tree.statements.flatMap((statement) => {
    const parts = partsOf(statement);
    const used = parts.filter((part) => kept.has(part));
    if (used.length === parts.length) return statement.getFullText();
    const names = `{ ${used.map((part) => part.getText()).join(", ")} }`;
    return used.length ? statement.getFullText().replace(/\{.*\}/s, names) : [];
  });
  return `${lines.join("").trim()}\n`;
}

/** @type {(folder: string) => void} */
export function writeDeclarations(folder) {
  // This takes many seconds, so it is not done again for the same source. The index is written last.
  const written = statSync(join(folder, "index.d.ts"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (filesUnder(SOURCE).every((file) => statSync(file).mtimeMs < written)) return;
  rmSync(folder, { recursive: true, force: true });
  for (const [file, declarations] of reachFrom(join(SOURCE, "api/public.ts"))) {
    const path = join(folder, relative(SOURCE, file).replace(/\.ts$/, ".d.ts"));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, textOf(declarations));
  }
  writeFileSync(join(folder, "index.d.ts"), 'export type * from "./api/public";\n');
}
