import { readdirSync } from "node:fs";
import js from "@eslint/js";
import typescript from "typescript-eslint";

const gameNames = readdirSync(new URL("games", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const layers = (...names) => ({ regex: `(^|/)(${names.join("|")})/`, message: "Imports point down." });
const platform = { regex: "^(node:|react|ink)", message: "No I/O or React here." };
const oneGame = { regex: "games/[^/]+/", message: "Reach games through games/index.ts." };
const clockAndChance = {
  "no-restricted-globals": [
    "error",
    "Date",
    "performance",
    "process",
    "setTimeout",
    "setInterval",
    "console",
  ],
  "no-restricted-properties": ["error", { object: "Math", property: "random" }],
};

export default typescript.config(
  { ignores: ["dist"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["**/*.js"],
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
  },
  {
    files: ["bin/*.js"],
    rules: { "@typescript-eslint/no-require-imports": "off" },
    languageOptions: { sourceType: "commonjs", globals: { __dirname: "readonly" } },
  },
  {
    files: ["{src,games,bench}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "max-lines": ["error", 400],
    },
  },
  { files: ["test/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  // Terminal code has to name control characters.
  { rules: { "no-control-regex": "off" } },
  { files: ["src/**"], rules: forbid(oneGame) },
  { files: ["src/session/**"], rules: forbid(oneGame, layers("cli", "ui", "terminal", "ssh", "grade")) },
  {
    files: ["src/view/**"],
    rules: {
      ...forbid(platform, layers("games", "session", "cli", "ui", "terminal", "ssh")),
      ...clockAndChance,
    },
  },
  {
    files: ["src/core/**"],
    rules: {
      ...forbid({ regex: "^(?!\\./)", message: "The core imports nothing else." }),
      ...clockAndChance,
    },
  },
  gameNames.map((name) => ({
    files: [`games/${name}/**`],
    rules: {
      ...forbid(
        platform,
        layers("src/session", "src/cli", "src/ui", "src/terminal", "src/ssh", "src/grade"),
        {
          regex: `\\.\\./(${gameNames.filter((other) => other !== name).join("|")})/`,
          message: "No game imports another.",
        },
      ),
      ...clockAndChance,
    },
  })),
);
