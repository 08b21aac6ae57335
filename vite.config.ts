import { resolve } from "node:path";
import { defineConfig, normalizePath, type Plugin } from "vite";

const entry = normalizePath(resolve(import.meta.dirname, "src/main.ts"));

/** Foundry loads the stylesheet from the manifest, so the source need not import it. */
const stylesheet: Plugin = {
  name: "stylesheet",
  transform: (code, id) => (id === entry ? { code: `${code}import "../styles/index.css";`, map: null } : null),
};

// Foundry finds sheets, rolls and render hooks by class name.
const keepNames = { class: true, function: false };

export default defineConfig({
  plugins: [stylesheet],
  publicDir: false,
  build: {
    target: "es2023",
    outDir: process.env.BUILD_DIR || "dist",
    emptyOutDir: false,
    // The script is minified, and the stack in a GM's bug report must still be readable.
    sourcemap: true,
    lib: { entry, formats: ["es"], fileName: () => "clan-crowe.js", cssFileName: "clan-crowe" },
    rolldownOptions: {
      // The build copies the fonts itself. A library build would put them inside the stylesheet.
      external: [/^fonts\//],
      output: {
        codeSplitting: false,
        // A library build keeps hints for a later bundler, and none follows this one.
        comments: { annotation: false },
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } },
      },
    },
  },
});
