import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import manifest from "./package.json";
import { replyTo, type Wasm } from "./src/engine/wasm";

const ENGINE = new URL("../build/wasm/engine.mjs", import.meta.url);
const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** The page is passed around alone, so it carries the licences of the packages inside it. */
function licences(): Plugin {
  const folders = ["..", ...Object.keys(manifest.dependencies).map((it) => `node_modules/${it}`)];
  const texts = folders.map((folder) => readFileSync(path(`${folder}/LICENSE`), "utf8"));
  texts.push(
    "Also under the MIT licence: {fmt}, by Victor Zverovich and contributors; JSON for Modern C++,\n" +
      "by Niels Lohmann; toml++, by Mark Gillard; and the runtime of Emscripten, by its authors.\n",
  );
  const comment = `<!--\n${texts.join("\n\n").replace(/-{2,}/g, "")}-->\n`;
  return { name: "licences", transformIndexHtml: (html) => html + comment };
}

/** The engine is built for a worker, so it is lent the one name that it looks for. */
async function askForCatalogue(): Promise<unknown> {
  Object.assign(globalThis, { self: { location: ENGINE } });
  const { default: instantiate } = (await import(ENGINE.href)) as { default: () => Wasm };
  const reply = replyTo(instantiate(), JSON.stringify({ ask: "catalogue" }));
  return (JSON.parse(reply) as { answer: unknown }).answer;
}

export default defineConfig({
  define: { ENGINE_CATALOGUE: JSON.stringify(await askForCatalogue()) },
  plugins: [viteSingleFile(), licences()],
  resolve: { alias: { "cardsmith-wasm": fileURLToPath(ENGINE) } },
  build: { outDir: "../build/web", emptyOutDir: true, target: "es2022", modulePreload: false },
});
