#!/usr/bin/env node
const { existsSync, readFileSync } = require("node:fs");
const { Script } = require("node:vm");

/** Tries the game's bundle for scripted runs, with the bytecode that the build kept. Another Node compiles it again. */
function runIfScripted(args) {
  const bundle = `${__dirname}/../dist/quick/${args[0]}`;
  if (!/^\w+$/.test(args[0]) || !existsSync(`${bundle}.cache`)) return false;
  const script = new Script(readFileSync(`${bundle}.js`, "latin1"), {
    cachedData: readFileSync(`${bundle}.cache`),
  });
  return script.runInThisContext()(require).runIfScripted(args);
}

const args = process.argv.slice(2);
if (!runIfScripted(args)) import("../dist/main.js").then(({ main }) => main(args));
