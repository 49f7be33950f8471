import { defineConfig } from "@playwright/test";

import { launchOptions } from "./launch.js";

export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 1280, height: 800 } },
});
