import { FAMILIES } from "./patience";
import { expect, PHONE, SAMPLE, SIDEWAYS, test } from "./table";

const MOST_EXPENSIVE = `game=helani&costs=${Array(52).fill(1_000_000).join("-")}&start=DK&end=H9&opponent=none`;

test.use({ contextOptions: { reducedMotion: "no-preference" } });

for (const [colorScheme, viewport] of [
  ["light", { width: 1280, height: 800 }],
  ["dark", { width: 320, height: 568 }],
  ["light", SIDEWAYS.viewport],
] as const) {
  test(`axe finds nothing, and nothing overflows: ${colorScheme}, ${viewport.width} px`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await table.open(`${SAMPLE}&title=${"Long".repeat(30)}&moves=DJ-CJ`);
    await table.button("Hints").click();
    await expect(table.status).toContainText("best");
    await table.expectSound();
    await table.paste("D10 X9");
    await expect(table.alert).toBeVisible();
    await table.expectSound();
    await page.keyboard.press("Escape");

    await table.follow(`v=1&${SAMPLE}&opponent=none&moves=S10-H10-H9`);
    await expect(table.region("Result")).toBeVisible();
    await table.expectSound();

    await table.follow("v=1&game=clock&deal=1&rules=relaxed&draw=2&step=50");
    await table.expectSound();
    for (const dialog of ["Share", "How to play"]) {
      await table.button(dialog).click();
      await table.expectSound();
      await page.keyboard.press("Escape");
    }
    await table.follow("v=1&game=clock&deal=1&rules=relaxed&step=49");
    await table.button("Hints").click();
    await table.expectSound();
    for (const hash of ["game=golf&deal=1&moves=draw+dr", ""]) {
      await table.follow(hash);
      await table.expectSound();
    }
  });

  test(`axe finds nothing in the patiences: ${colorScheme}, ${viewport.width} px`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const game of [...FAMILIES, "spider", "flower-garden", "canfield"]) {
      await table.follow(`game=${game}&deal=3&v=1`);
      for (const name of ["Hint", "Make the move", "Make the move", "Undo", "Hint"]) {
        await table.button(name).click();
        await table.settled();
      }
      await expect(table.button("Make the move")).toBeVisible();
      await table.expectSound();
    }
    await table.follow("game=freecell&deal=ms1&moves=2H-cell&v=1");
    await table.card("8D").click();
    await table.expectSound();
    for (const dialog of ["Choose deal", "How to play"]) {
      await table.button(dialog).click();
      await table.expectSound();
      await page.keyboard.press("Escape");
    }
  });
}

test("Helani's game is played by keyboard alone", async ({ table, page }) => {
  await table.open(SAMPLE);
  await table.button("Hints").focus();
  await page.keyboard.press("Tab");
  await expect(table.card("D10")).toBeFocused();
  for (const key of ["ArrowLeft", "ArrowDown", "Home", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expect(table.card("CJ")).toBeFocused();
  await page.keyboard.press("u");
  await expect(table.card("D10")).toBeFocused();
  for (const key of ["h", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(":focus")).toHaveAccessibleName(
    "10 of spades, cost 49, you can pick it, leads to 67 in 4 cards, best",
  );
  await page.keyboard.press("Space");
  await expect(table.card("H10")).toBeFocused();
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(table.status).toContainText("You score 100");
});

test("Clock is played by keyboard alone", async ({ table, page }) => {
  await table.open("game=clock&deal=1&rules=relaxed");
  await table.button("How to play").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "ArrowLeft"])
    await page.keyboard.press(key);
  await expect(table.tally).toHaveText("1");
  await page.keyboard.press("End");
  await expect(table.tally).toHaveText("49");
  // Past the six buttons, to the first draw.
  for (const key of [...Array<string>(7).fill("Tab"), "Enter"]) await page.keyboard.press(key);
  await expect(table.status).toContainText("You lost, with 2 cards face down");
});

test("the focus stays in the game when its button leaves the page", async ({ table, page }) => {
  await table.open("game=clock&deal=32000&rules=relaxed&step=33");
  await table.button("2 o’clock").focus();
  await page.keyboard.press("u");
  await expect(page.getByRole("main")).toBeFocused();
});

test("reduced motion stops every animation", async ({ table, page }) => {
  const animationOfLaidCard = async (): Promise<string> => {
    await table.open(`${SAMPLE}&moves=DJ-CJ`);
    return table.card("CJ").evaluate((card) => getComputedStyle(card).animationName);
  };
  expect(await animationOfLaidCard()).toBe("turn-over");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationOfLaidCard()).toBe("none");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the grid stands on its side, and a neighbour across the edge is tapped on the rim", async ({
    table,
    page,
  }) => {
    await table.open(SAMPLE);
    await expect(page.getByRole("row")).toHaveCount(13);
    await expect(table.card("D10")).toBeInViewport();
    await expect(page.getByRole("banner")).toBeInViewport({ ratio: 1 });
    await page.locator("[data-echo=S10][data-open]").tap();
    await expect(table.card("H9")).toHaveAccessibleName(/you can pick it/);
    await expect(table.status).toBeInViewport();
    await table.card("H9").tap();
    await expect(table.region("Result")).toBeInViewport();
    await table.button("Play a new deal").tap();
    await expect(table.title).toHaveText(/Deal \d/);
    await expect(page.getByRole("banner")).toBeInViewport({ ratio: 1 });
  });
});

for (const [name, phone] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
  test.describe(`on a phone held ${name}`, () => {
    test.use(phone);

    test("Helani's status stays in sight to the end of the game", async ({ table }) => {
      await table.open(`${SAMPLE}&opponent=none`);
      for (const card of ["DJ", "SJ", "S10", "H10", "H9"]) {
        await expect(table.status).toBeInViewport({ ratio: 1 });
        await table.card(card).tap();
        await table.settled();
      }
      await expect(table.status).toContainText("You score 98.2");
    });

    test("Clock is tapped through, and its hints are in sight at the draw", async ({
      table,
      page,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await table.open("game=clock&deal=32000&rules=relaxed");
      for (let turned = 1; turned <= 33; turned++) {
        await page.locator(".pile[aria-disabled=false]").tap();
        await expect(table.tally).toHaveText(String(turned));
      }
      await table.button("Hints").tap();
      await expect(page.locator(".draw-hint.best")).toHaveCount(6);
      for (const hint of await page.locator(".draw-hint").all())
        await expect(hint).toBeInViewport({ ratio: 0.99 });
      await table.button(/^2 o’clock: /).tap();
      await table.button("Skip to the end").tap();
      await expect(table.status).toContainText("You won!");
    });
  });
}

test("seven-digit costs and their hints fit on the cards at any width", async ({ table, page }) => {
  await table.open(MOST_EXPENSIVE);
  await table.button("Hints").click();
  await expect(page.locator(".card .value")).toHaveCount(4);
  for (const width of [320, 360, 701, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.getByRole("row")).toHaveCount(width > 700 ? 4 : 13);
    const spilling = await page
      .locator(".card .cost, .card .value")
      .evaluateAll(
        (all) =>
          all.filter((it) => it.scrollWidth > (it.closest("button")?.clientWidth ?? 0)).length,
      );
    expect(spilling).toBe(0);
  }
});
