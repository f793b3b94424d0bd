// Each family of patiences is won along the command line's own line.
import { after, native, solvePatience } from "./native";
import { centreOf, FAMILIES, movesIn, playLine, pressOn } from "./patience";
import { expect, PHONE, SIDEWAYS, test, type Table } from "./table";
import type { Locator } from "@playwright/test";

async function win(
  table: Table,
  game: string,
  touch: (spot: Locator) => Promise<void>,
): Promise<void> {
  const { number } = JSON.parse(native(`${game} deal --won --number 1 --json`)) as {
    number: string;
  };
  await table.open(`game=${game}&deal=${number}`);
  await table.button("How to play").focus();
  await table.page.keyboard.press("Tab");
  const shorten = ["freecell", "klondike"].includes(game) ? " --shorten" : "";
  const { moves } = solvePatience(game, `--number ${number}${shorten}`);
  const made = await playLine(table, moves, touch);
  await expect(table.status).toContainText("You won!");
  const played = movesIn(table.page);
  expect(played.slice(0, made)).toEqual(moves.slice(0, made));
  expect(made < played.length).toBe(shorten !== "");
  expect(after(`${game} solve --number ${number}`, played)).toEqual({
    number,
    result: "won",
    left: 0,
    moves: [],
  });
}

// Black Hole's table is cut in two on an upright phone, and TriPeaks' is the widest that is not.
for (const [name, phone, games] of [
  ["upright", PHONE, ["black-hole", "pyramid", "klondike"]],
  ["sideways", SIDEWAYS, ["tripeaks", "freecell"]],
] as const) {
  for (const game of games) {
    test.describe(name, () => {
      test.use(phone);
      test(`${game} is won by touch, with no scrolling`, async ({ table, page }) => {
        let last = { x: 0, y: 0 };
        await win(table, game, async (spot) => {
          const at = await centreOf(spot);
          // Two quick taps at one place would be a double tap.
          const isDraw = /draw|redeal/.test((await spot.getAttribute("aria-label")) ?? "");
          if (!isDraw && Math.hypot(at.x - last.x, at.y - last.y) < 32)
            await page.waitForTimeout(450);
          last = at;
          await page.touchscreen.tap(at.x, at.y);
        });
        expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(
          0,
        );
      });
    });
  }
}

for (const game of FAMILIES) {
  test(`${game} is won by keyboard alone`, async ({ table, page }) => {
    await win(table, game, (spot) => pressOn(page, spot));
  });
}
