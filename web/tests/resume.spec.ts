// What the page remembers, and how it bears an engine that answers late.
import { chromium } from "@playwright/test";
import { expect, SAMPLE, Table, test } from "./table";

const LEFT_AT: [button: string, fields: string][] = [
  ["Helani’s Card Game", "game=helani&deal=7&opponent=none&moves=CQ-HQ"],
  ["Clock Patience", "game=clock&deal=32000&rules=relaxed&draw=2&step=40"],
  ["Klondike", "game=klondike&deal=3&draw=1&moves=AD-home+draw&undone=draw"],
];

test("each game resumes after the browser is closed", async ({ launchOptions }, { outputDir }) => {
  const inBrowser = async (visit: (table: Table) => Promise<void>): Promise<void> => {
    const browser = await chromium.launchPersistentContext(outputDir, launchOptions);
    await visit(new Table(await browser.newPage())).finally(() => browser.close());
  };
  await inBrowser(async (table) => {
    for (const [, fields] of LEFT_AT) await table.follow(`${fields}&v=1`);
    await table.choose("Helani’s Card Game");
    await table.button("Hints").click();
    await table.follow("game=helani&deal=8&moves=XX&v=1");
  });
  await inBrowser(async (table) => {
    await table.visit("");
    for (const [button, fields] of LEFT_AT) {
      await table.choose(button);
      await table.expectLink(fields);
    }
    await table.choose("Helani’s Card Game");
    await expect(table.button("Hints")).toHaveAttribute("aria-pressed", "true");
  });
});

test("what is stored under the manual's names is used", async ({ table, page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("cardsmith.game.golf", "#game=golf&deal=2&rules=relaxed&moves=draw&v=1");
    localStorage.setItem("cardsmith.game.pyramid", "#game=pyramid&deal=3&moves=KS+2&v=1");
    localStorage.setItem("cardsmith.winnable", "off");
  });
  await table.visit("");
  await table.choose("Golf");
  await table.expectLink("game=golf&deal=2&rules=relaxed&moves=draw");
  await table.button("Choose deal").click();
  await expect(page.getByRole("checkbox")).not.toBeChecked();
  await page.keyboard.press("Escape");
  await table.choose("Pyramid");
  await table.button("Open what is sound").click();
  await table.expectLink("game=pyramid&deal=3&moves=KS");
});

test("Back to an earlier address of a deal does not undo the saved game", async ({
  table,
  page,
}) => {
  await table.open("game=golf&deal=3");
  await table.choose("Golf");
  await table.stack("Talon").click();
  await table.expectLink("game=golf&deal=3&moves=draw");
  await page.evaluate(() => history.go(-2));
  await expect(table.button("Undo")).toBeDisabled();
  await table.choose("Golf");
  await table.expectLink("game=golf&deal=3&moves=draw");
});

test("a link that comes just before a move is written is not overwritten", async ({
  table,
  page,
}) => {
  await table.open("game=clock&deal=1");
  // The address changes in the same task as the reply, so the page has had no event for it.
  await page.evaluate(() => {
    const parse = JSON.parse.bind(JSON);
    JSON.parse = (text: string): unknown => {
      if (text.includes("classicMoves")) location.hash = "game=golf&deal=2&v=1";
      return parse(text);
    };
  });
  await table.button("Step").click();
  await expect(table.title).toHaveText("Deal 2");
});

test("if storage is refused, the games last until the page is closed", async ({ table, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    }),
  );
  for (const [, fields] of LEFT_AT) await table.follow(`${fields}&v=1`);
  for (const [button, fields] of LEFT_AT) {
    await table.choose(button);
    await table.expectLink(fields);
  }
});

test.describe("when the engine answers late", () => {
  test.beforeEach(({ table }) => table.delayReplies(250));

  test("Clock's slider goes home and at once to the end", async ({ table, page }) => {
    await table.open("game=clock&deal=32000&rules=relaxed&draw=2&step=52");
    await page.getByRole("slider").focus();
    for (const key of ["Home", "End", "ArrowLeft"]) await page.keyboard.press(key);
    await table.settled();
    await table.expectLink("game=clock&deal=32000&rules=relaxed&draw=2&step=51");
  });

  test("a step that follows a new deal is made in the new deal", async ({ table, page }) => {
    await table.open("game=clock&deal=12&step=51");
    await table.button("New deal").click();
    await table.button("Skip to the end").click();
    await table.settled();
    await page.reload();
    await expect(table.status).toContainText(/You (won|lost)/);
  });

  test("Helani takes quick picks and undos in order", async ({ table, page }) => {
    await table.open(`${SAMPLE}&opponent=none`);
    for (const card of ["DJ", "SJ", "S10", "H10"]) await table.card(card).click();
    for (const key of ["u", "u"]) await page.keyboard.press(key);
    await table.settled();
    await table.expectLink(`${SAMPLE}&opponent=none&moves=DJ-SJ`);
  });

  test("a patience loses no quick tap or key", async ({ table, page }) => {
    await table.open("game=pyramid&deal=3");
    await table.card("KS").click();
    for (const key of ["d", "d", "d", "u", "u", "r", "d", "h"]) await page.keyboard.press(key);
    await expect(table.status).toContainText("Hint: ");
    await table.settled();
    await table.expectLink("game=pyramid&deal=3&moves=KS+draw+draw+draw");
  });

  test("Back drops what was still waiting", async ({ table, page }) => {
    await table.open("game=golf&deal=1");
    await table.follow("game=golf&deal=2&v=1");
    for (const key of ["d", "d"]) await page.keyboard.press(key);
    await page.goBack();
    await expect(table.title).toHaveText("Deal 1");
    await table.settled();
    await table.expectLink("game=golf&deal=1");
  });
});
