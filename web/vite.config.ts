import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import manifest from "./package.json";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** The page is passed around alone, so it carries the licences of the packages inside it. */
function licences(): Plugin {
  const folders = ["..", ...Object.keys(manifest.dependencies).map((it) => `node_modules/${it}`)];
  const texts = folders.map((folder) => readFileSync(path(`${folder}/LICENSE`), "utf8"));
  texts.push(
    "Also under the MIT licence: {fmt}, by Victor Zverovich and contributors; JSON for Modern C++,\n" +
      "by Niels Lohmann; and the runtime of Emscripten, by its authors.\n",
  );
  const comment = `<!--\n${texts.join("\n\n").replace(/-{2,}/g, "")}-->\n`;
  return { name: "licences", transformIndexHtml: (html) => html + comment };
}

export default defineConfig({
  plugins: [viteSingleFile(), licences()],
  resolve: { alias: { "cardsmith-wasm": path("../build/wasm/engine.mjs") } },
  build: { outDir: "../build/web", emptyOutDir: true, target: "es2022", modulePreload: false },
});
