import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

const chromium = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();

const DISABLED_FEATURES = [
  // Each test's window would otherwise spend about a second on drawing its address bar's menus.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, so it repeats those that affect navigation.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "PaintHolding",
  "RenderDocument",
];

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/web-tests",
  forbidOnly: true,
  fullyParallel: true,
  reporter: "list",
  // Generous, for a loaded machine: no test measures speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: {
      executablePath: chromium,
      args: [`--disable-features=${DISABLED_FEATURES.join()}`],
    },
    actionTimeout: 30_000,
    // Animations are costly without a graphics card. access.spec.ts runs with them.
    contextOptions: { reducedMotion: "reduce" },
    viewport: { width: 1280, height: 800 },
  },
});
