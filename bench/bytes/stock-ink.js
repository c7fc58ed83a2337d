// A plain Ink app with Ink's default renderer. Each key shows the next frame from a file.
import { readFileSync } from "node:fs";
import { Box, render, Text, useInput } from "ink";
import { createElement, useState } from "react";

const frames = JSON.parse(readFileSync(process.argv[2], "utf8"));

function Show() {
  const [index, setIndex] = useState(0);
  useInput(() => setIndex((shown) => shown + 1));
  const rows = frames[index].map((runs, row) =>
    createElement(
      Text,
      { key: row },
      runs.map(({ text, ...style }, key) => createElement(Text, { key, ...style }, text)),
    ),
  );
  return createElement(Box, { flexDirection: "column" }, rows);
}

render(createElement(Show));
