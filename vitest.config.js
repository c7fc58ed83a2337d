import { defineConfig } from "vitest/config";

// Generous, because many tests start real processes; speed is judged by `npm run bench`.
const shared = { testTimeout: 120_000, hookTimeout: 120_000, setupFiles: ["test/support/setup.ts"] };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: "self-contained",
          include: ["test/**/*.test.ts"],
          exclude: ["test/reference/**"],
        },
      },
      {
        test: {
          ...shared,
          name: "reference",
          include: ["test/reference/**/*.test.ts"],
          testTimeout: 900_000,
        },
      },
    ],
  },
});
