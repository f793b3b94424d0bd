// The front page, and every table that it leads to.
import { allGames } from "./native";
import { expect, test } from "./table";

test("it shows every game with a picture, and the popular ones first", async ({ table, page }) => {
  await table.visit("");
  const tiles = page.locator(".tiles li");
  await expect(tiles).toHaveCount(allGames().length + 1);
  await expect(page.locator(".tiles li:has(g:nth-child(10))")).toHaveCount(allGames().length + 1);
  await expect(table.region("Popular").getByRole("button")).toContainText([
    "Helani’s Card Game",
    "Clock Patience",
    "Klondike",
    "Spider",
  ]);
  await expect(table.region("Two packs")).toContainText("Forty Thieves");
  await table.button("TriPeaks").click();
  await expect(table.tally).toHaveText("28");
  await expect(page.getByRole("banner").getByRole("button")).toHaveText([
    "Help me with my game",
    "All games",
  ]);
  await page.goBack();
  await expect(tiles.filter({ hasText: "Continue: Deal" })).toHaveText(/TriPeaks/);
});

test("a game is found by its name or its kind", async ({ table, page }) => {
  await table.visit("");
  for (const [query, titles] of Object.entries({
    bakers: ["Baker's Game", "Baker's Dozen"],
    "Tri Peaks solitaire": ["TriPeaks"],
    yukon: ["Yukon", "Russian Solitaire"],
    poker: [],
  })) {
    await page.getByRole("searchbox").fill(query);
    await expect(page.locator(".tiles button")).toHaveText(titles);
  }
  await expect(table.status).toHaveText("No game matches “poker”.");
});

for (const [width, height] of [
  [1280, 800],
  [375, 553],
  [667, 300],
] as const) {
  test(`every table fits ${width} by ${height}, whatever it says`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    const felt = table.region("Table");
    for (const game of allGames().slice(2)) {
      await table.follow(`game=${game}&deal=123456&v=1`);
      const box = await felt.boundingBox();
      await page
        .locator(".spot[data-stack^=Column], .spot[data-stack^=Row]")
        .first()
        .press("Enter");
      await table.settled();
      await table.status.evaluate((status) => status.append("A long message. ".repeat(30)));
      expect(await felt.boundingBox(), game).toEqual(box);
      const outside = await page.evaluate(() =>
        [...document.querySelectorAll(".spot, .buttons .button, .toolbar > * > .button")]
          .map((element) => element.getBoundingClientRect())
          .filter(({ x, right, bottom }) => x < 0 || right > innerWidth || bottom > innerHeight),
      );
      expect(outside, game).toEqual([]);
    }
  });
}

test("a long column of Spider can be read and reached on a phone", async ({ table, page }) => {
  const ranks = "KQJT98765432A".split("");
  const suit = (letter: string): string => ranks.map((rank) => rank + letter).join(" ");
  const columns = [["S", "H", "S"], ["H"], ["C", "C"], ["D", "D"]].map((it) =>
    it.map(suit).join(" "),
  );
  // With one suit upside down, the game does not finish by itself.
  columns[1] = suit("H").split(" ").reverse().join(" ");
  const board = encodeURIComponent(`Foundations: -\n${columns.join("\n")}${"\n-".repeat(6)}`);
  await page.setViewportSize({ width: 360, height: 640 });
  await table.open(`game=spider&board=${board}`);
  await expect(table.status).toContainText("A suit is complete.");
  const strip = await table.card("QS").first().boundingBox();
  const index = await page.locator(".tile.column .index").first().boundingBox();
  expect(index?.height).toBeGreaterThan(12);
  expect(strip?.height).toBeGreaterThan(0.95 * (index?.height ?? Infinity));
  await expect(table.stack("Column 1")).not.toBeInViewport();
  await table.expectSound();
  await table.card("KS").last().click();
  await expect(table.tally).toHaveText("91");
});
