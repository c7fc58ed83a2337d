import { expect, test } from "vitest";
import { colorName } from "../../../games/gridworld/view/color-names.js";

test.each([
  [0xffc800, "gold"],
  [0xc09600, "gold"],
  [0x600000, "dark red"],
  [0x100000, "black"],
  [0x808080, "grey"],
  [0x6ee63c, "lime"],
])("colour %i is called %s", (color, name) => {
  expect(colorName(color)).toBe(name);
});
