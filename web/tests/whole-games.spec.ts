// Each family of patiences is won by touch and by keyboard.
import type { Locator, Page } from "@playwright/test";
import { after, native, solvePatience } from "./native";
import { followHints, movesIn, playLine, pointOn, pressOn } from "./patience";
import { expect, PHONE, SIDEWAYS, test, type Table } from "./table";

type Touch = (spot: Locator) => Promise<void>;

/** Where cards repeat, a written move does not say which card to touch. A peek does. */
const BY_HINTS: Record<string, [deal: string, rules: string]> = {
  spider: ["1", "suits=1"],
  gypsy: ["4", "packs=2"],
};

async function win(table: Table, game: string, touch: Touch): Promise<void> {
  const [number, rules] = BY_HINTS[game] ?? [
    (JSON.parse(native(`${game} deal --won --number 1 --json`)) as { number: string }).number,
  ];
  const deal = `--number ${number}${rules ? ` --${rules}` : ""}`;
  await table.open(`game=${game}&deal=${number}${rules ? `&${rules}` : ""}`);
  await table.page.keyboard.press("ArrowDown");
  if (rules) {
    await followHints(table, touch);
  } else {
    const { moves } = solvePatience(game, `${deal} --shorten`);
    const made = await playLine(table, moves, touch);
    expect(movesIn(table.page).slice(0, made)).toEqual(moves.slice(0, made));
  }
  await expect(table.status).toContainText("You won!");
  expect(after(`${game} solve ${deal}`, movesIn(table.page))).toMatchObject({ left: 0, moves: [] });
}

function finger(page: Page): Touch {
  let last = { x: 0, y: 0 };
  return async (spot) => {
    await spot.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    const at = await pointOn(spot);
    // Two quick taps at one place would be a double tap.
    const isDraw = /draw|redeal/.test((await spot.getAttribute("aria-label")) ?? "");
    if (!isDraw && Math.hypot(at.x - last.x, at.y - last.y) < 32) await page.waitForTimeout(450);
    last = at;
    await page.touchscreen.tap(at.x, at.y);
  };
}

// Black Hole's table is cut in two on an upright phone, and TriPeaks' is the widest that is not.
for (const [name, phone, games] of [
  ["upright", PHONE, ["black-hole", "pyramid", "klondike", "flower-garden", "spider", "gypsy"]],
  ["sideways", SIDEWAYS, ["tripeaks", "freecell", "yukon"]],
] as const) {
  for (const game of games) {
    test.describe(name, () => {
      test.use(phone);
      test(`${game} is won by touch, and the page does not scroll`, async ({ table, page }) => {
        const touch = finger(page);
        await win(table, game, touch);
        expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(
          0,
        );
      });
    });
  }
}

for (const game of "golf pyramid freecell canfield king-albert yukon spider gypsy".split(" ")) {
  test(`${game} is won by keyboard alone`, async ({ table, page }) => {
    await win(table, game, (spot) => pressOn(page, spot));
  });
}
