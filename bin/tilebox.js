#!/usr/bin/env node
const args = process.argv.slice(2);
if (!require("../dist/quick.cjs").runIfScripted(args))
  import("../dist/main.js").then(({ main }) => main(args));
