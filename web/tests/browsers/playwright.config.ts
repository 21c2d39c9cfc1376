import { defineConfig } from "@playwright/test";

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: "list",
  outputDir: "../../test-results",
});
