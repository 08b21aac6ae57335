import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

/** A folder of src/ may import from its own tier and those after it. */
const TIERS = [["api", "main"], ["apps", "documents"], ["services"], ["data"], ["host"], ["rules"]];

const FOUNDRY_GLOBALS = `foundry game ui canvas CONFIG CONST Hooks Handlebars Roll fromUuid fromUuidSync
  getDocumentClass ActiveEffect Actor Adventure ChatMessage Combat Combatant Folder Item JournalEntry JournalEntryPage
  Macro RollTable Scene Setting TableResult TokenDocument User _del _replace`.split(/\s+/);
const foundryGlobals = Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"]));

const restrictImports = (regex, message) => ({
  "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
});

const importDirection = TIERS.slice(1).map((tier, index) => ({
  files: tier.map((folder) => `src/${folder}/**`),
  rules: restrictImports(
    `^(\\.\\./)+(${TIERS.slice(0, index + 1)
      .flat()
      .join("|")})(/|\\.|$)`,
    `Imports run one way: ${TIERS.map((folders) => folders.join(", ")).join(" → ")}.`,
  ),
}));

export default typescript.config(
  { ignores: ["dist/", "release/", ".table/", ".cache/"] },
  js.configs.recommended,
  { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
  {
    plugins: { "@typescript-eslint": typescript.plugin },
    rules: {
      "max-lines": ["error", 400],
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-unused-vars": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.{js,mjs}"], ignores: ["tools/table/client/**"], languageOptions: { globals: globals.node } },
  {
    // Tests and scripts hold functions that run in the page.
    files: ["{tests,tools}/**/*.{js,mjs}"],
    ignores: ["tools/table/{server,common}/**"],
    languageOptions: { globals: { ...globals.browser, ...foundryGlobals } },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  // What the combat tests and the benchmarks put in their pages.
  { files: ["tests/{browser,node}/**"], languageOptions: { globals: { fight: "readonly", campaign: "readonly" } } },
  { files: ["tools/bench/**"], languageOptions: { globals: { bench: "readonly" } } },
  {
    files: ["src/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // Foundry's types are configured by merging empty interfaces into its namespaces.
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  {
    // A schema's type is its list of fields, so it is inferred and not written out again.
    files: ["src/data/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": "off",
      "no-restricted-syntax": [
        "error",
        ...[
          "FunctionDeclaration",
          "MethodDefinition > FunctionExpression",
          "VariableDeclarator[id.name!=/(Schema|Field)$/] > ArrowFunctionExpression",
        ].map((node) => ({
          selector: `${node}:not([returnType])`,
          message: "Missing return type on function.",
        })),
      ],
    },
  },
  ...importDirection,
  {
    files: ["src/rules/**"],
    languageOptions: { globals: { TextEncoder: "readonly" } },
    rules: {
      "no-undef": "error",
      "no-restricted-globals": ["error", "globalThis", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Rules are given dice." }],
      "no-restricted-syntax": [
        "error",
        { selector: "ImportDeclaration[source.value=/^[^.]/]", message: "Rules use relative imports only." },
      ],
    },
  },
);
