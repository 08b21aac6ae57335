export * from "./pages.mjs";
export { openTable } from "./table.mjs";
export { useSharedTable } from "./shared-table.mjs";
export { useTable } from "./use-table.mjs";
export { expectAccessible } from "./themes.mjs";
