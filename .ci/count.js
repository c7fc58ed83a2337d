// Adds up vitest's JSON reports.
import { readFileSync } from "node:fs";

const files = process.argv.slice(2).flatMap((path) => JSON.parse(readFileSync(path, "utf8")).testResults);
const tests = files.flatMap((file) => file.assertionResults);
const count = (status) => tests.filter((test) => test.status === status).length;
// A file that fails outside its tests, as when it cannot load, counts as one failure.
const brokenFiles = files.filter(
  (file) => file.status === "failed" && !file.assertionResults.some((test) => test.status === "failed"),
);
const skipped = tests.length - count("passed") - count("failed");
console.log(
  `${count("passed")} passed, ${count("failed") + brokenFiles.length} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`,
);
