// Plays each game's quick bundle, and keeps the bytecode of every function that this compiled.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Script } from "node:vm";

for (const game of readdirSync("dist/quick").map((file) => basename(file, ".js"))) {
  const script = new Script(readFileSync(`dist/quick/${game}.js`, "latin1"));
  const { runIfScripted } = script.runInThisContext()(createRequire(import.meta.url));
  for (const output of [[], ["--json"]]) {
    runIfScripted([game, "--seed", "1", "--input", "wasd.uy".repeat(20), ...output]);
    await setImmediate();
  }
  writeFileSync(`dist/quick/${game}.cache`, script.createCachedData());
}
