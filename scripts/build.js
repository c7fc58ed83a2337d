// Builds dist/. With --types it also writes the library's declarations, which only a package needs.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildQuick } from "./build-quick.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const require = createRequire(import.meta.url);
const common = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };

const entryPoints = {
  main: "src/cli/main.ts",
  library: "src/library.ts",
  gridworld: "games/gridworld/library.ts",
  "solver-worker": "src/thinking/worker.ts",
  "script-worker": "src/ssh/worker.ts",
};

rmSync("dist", { recursive: true, force: true });
await buildQuick(common);
await build({ ...common, entryPoints, outdir: "dist", format: "esm", splitting: true, packages: "external" });

if (process.argv.includes("--types")) {
  execFileSync(
    process.execPath,
    [require.resolve("typescript/bin/tsc"), "-p", "scripts/tsconfig.types.json"],
    { stdio: "inherit" },
  );
}
