// Playwright drives only its own build of Firefox, so this test uses WebDriver BiDi.
import { expect, test } from "@playwright/test";
import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { PAGE } from "./table";

test("Firefox deals, taps, drags, searches and resumes", async () => {
  const executablePath =
    process.env.FIREFOX ?? execSync("command -v firefox-esr").toString().trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    const hash = (): Promise<string> => page.evaluate(() => location.hash);
    const press = (text: string): Promise<void> =>
      page.locator(`::-p-xpath(//button[normalize-space()="${text}"])`).click();
    const pointOn = (card: string): Promise<[number, number]> =>
      page.$eval(`[data-card="${card}"]`, (it): [number, number] => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      });

    await page.goto(`${pathToFileURL(PAGE).href}#game=klondike&deal=3&v=1`);
    await page.locator("[data-card=AD]").click();
    await expect.poll(hash).toContain("AD-home");
    await page.mouse.move(...(await pointOn("7C")));
    await page.mouse.down();
    await page.mouse.move(...(await pointOn("8D")), { steps: 4 });
    await page.mouse.up();
    await expect.poll(hash).toContain("7C-8D");
    await press("Hint");
    await page.locator("::-p-text(Chance of a win)").wait();

    await press("All games");
    await press("FreeCell");
    await expect.poll(hash).toMatch(/^#game=freecell&deal=\d+&v=1$/);
    await page.reload();
    await press("All games");
    await press("Klondike");
    await expect.poll(hash).toBe("#game=klondike&deal=3&moves=AD-home+7C-8D&v=1");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
