// One small script for each game, holding only what src/cli/quick.ts needs to play it.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const BUNDLED_LICENCES = ["@noble/hashes/LICENSE", "env-paths/license"];

function trimmedTo(game) {
  return {
    name: "one-game",
    setup(bundler) {
      // A scripted run reaches neither commander nor any dynamic import.
      bundler.onResolve({ filter: /./ }, ({ kind, path }) => {
        if (kind === "dynamic-import" || path === "commander") return { path: "unused", namespace: "unused" };
        return path.endsWith("/sha256.js") ? { path: resolve("src/system/sha256-cold.ts") } : undefined;
      });
      bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = {};" }));
      bundler.onLoad({ filter: /games[\\/]index\.ts$/ }, () => ({
        contents: `import * as exported from "./${game}/game.js";
          export const games = Object.values(exported).filter(({ name }) => name === "${game}");`,
      }));
    },
  };
}

export async function buildQuick(common) {
  const games = readdirSync("games").filter((name) => !name.includes("."));
  const licences = BUNDLED_LICENCES.map(
    (path) => `/*! ${path}\n${readFileSync(`node_modules/${path}`, "utf8")}*/`,
  );
  const bundle = (game) =>
    build({
      ...common,
      entryPoints: ["src/cli/quick.ts"],
      outfile: `dist/quick/${game}.js`,
      format: "iife",
      globalName: "quick",
      minify: true,
      plugins: [trimmedTo(game)],
      banner: { js: "(function (require) {" },
      footer: { js: `return quick; })\n${licences.join("\n")}` },
    });
  await Promise.all(games.map(bundle));
  execFileSync(process.execPath, ["scripts/warm-up.js"], { stdio: "pipe" });
}
