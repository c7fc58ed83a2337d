import { expect, test } from "vitest";
import { playInPty } from "../../support/pty.js";

test("a hint, a move and auto-solve end a game in a real terminal", async () => {
  const pty = playInPty(["slide", "--board", "1 2 3/0 5 6/4 7 8"]);
  await pty.sees("In place");
  pty.type("h");
  await pty.sees("Press Down to slide 4.");
  pty.type("sg");
  expect(await pty.sees("Perfect!")).toMatch(/assisted.*Steps 3/);
});
