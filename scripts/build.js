// Builds dist/. With --types it also writes the library's declarations, which only a package needs.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const require = createRequire(import.meta.url);
const common = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };

const entryPoints = Object.fromEntries(
  Object.entries({
    main: "src/cli/main.ts",
    library: "src/library.ts",
    gridworld: "games/gridworld/library.ts",
    "solver-worker": "src/thinking/worker.ts",
    "script-worker": "src/ssh/worker.ts",
  }).filter(([, path]) => existsSync(path)),
);

/** A scripted run reaches no dynamic import, and never starts a child process, which is slow to load. */
const scriptedOnly = {
  name: "scripted-only",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "dynamic-import" || path === "node:child_process"
        ? { path: "unused", namespace: "unused" }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = {};" }));
  },
};

const licenceOf = (name, file) => `/*! ${name}\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}*/`;

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  build({ ...common, entryPoints, outdir: "dist", format: "esm", splitting: true, packages: "external" }),
  build({
    ...common,
    entryPoints: ["src/cli/quick.ts"],
    outfile: "dist/quick.cjs",
    format: "cjs",
    minify: true,
    plugins: [scriptedOnly],
    footer: { js: `${licenceOf("commander", "LICENSE")}\n${licenceOf("env-paths", "license")}` },
  }),
]);

if (process.argv.includes("--types")) {
  execFileSync(
    process.execPath,
    [require.resolve("typescript/bin/tsc"), "-p", "scripts/tsconfig.types.json"],
    { stdio: "inherit" },
  );
}
