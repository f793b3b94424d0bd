import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

const chromium = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/web-tests",
  forbidOnly: true,
  fullyParallel: true,
  reporter: "list",
  // Generous, for a loaded machine: no test measures speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: { executablePath: chromium }, viewport: { width: 1280, height: 800 } },
});
