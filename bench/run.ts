// Runs each bench/*.bench.ts in a process of its own, or only those named: `npm run bench -- maze`.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

// Node reads these certificates at start-up, which would triple the baseline and flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const args = process.argv.slice(2);
const flags = args.filter((arg) => arg.startsWith("--"));
const wanted = args.filter((arg) => !arg.startsWith("--"));
const names = readdirSync(new URL(".", import.meta.url)).flatMap(
  (file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? [],
);

const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`no benchmark named ${unknown}; there are ${names.join(", ")}`);
  process.exit(2);
}

for (const name of wanted.length > 0 ? wanted : names) {
  console.log(name);
  const file = fileURLToPath(new URL(`${name}.bench.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, ["--expose-gc", "--import", "tsx", file, ...flags], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
