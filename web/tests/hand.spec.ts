// Taps, drags and keys on a patience's cards.
import type { Locator, Page } from "@playwright/test";
import { native, solvePatience } from "./native";
import { pointOn, movesIn } from "./patience";
import { expect, PHONE, test } from "./table";

const FREECELL = "game=freecell&deal=ms1";

async function dragWithMouse(page: Page, from: Locator, to: Locator): Promise<void> {
  const [start, end] = [await pointOn(from), await pointOn(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

async function dragWithFinger(page: Page, from: Locator, to: Locator): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const [start, end] = [await pointOn(from), await pointOn(to)];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

for (const [name, drag, device] of [
  ["mouse", dragWithMouse, {}],
  ["finger", dragWithFinger, PHONE],
] as const) {
  test.describe(`with a ${name}`, () => {
    test.use(device);
    test("a card is dragged to the very place chosen, or told why not", async ({ table, page }) => {
      await table.open(FREECELL);
      await drag(page, table.card("3D"), table.stack("Cell 3"));
      await table.expectLink(`${FREECELL}&moves=3D-cell3`);
      await page.reload();
      await expect(table.stack("Cell 3")).toHaveAccessibleName("Cell 3: 3 of diamonds");
      await drag(page, table.card("2C"), table.card("9C"));
      await expect(table.status).toContainText(/2 of clubs cannot go on .*9 of clubs/);
      await drag(page, table.card("2C"), table.card("3D"));
      await table.expectLink(`${FREECELL}&moves=3D-cell3+2C-cell`);
    });
  });
}

test("a card with several moves waits for a choice, or for a double tap", async ({
  table,
  page,
}) => {
  await table.open(`${FREECELL}&moves=2H-cell`);
  await table.card("8D").click();
  await expect(table.button(/can go here/)).toHaveCount(4);
  await page.keyboard.press("Escape");
  await expect(table.button(/can go here/)).toHaveCount(0);
  await table.card("8D").dblclick();
  await table.expectLink(`${FREECELL}&moves=2H-cell+8D-9C`);
});

test("a wrong place says why, and moves no card", async ({ table }) => {
  await table.open("game=freecell&deal=3");
  for (const card of ["4S", "5C"]) await table.card(card).click();
  await expect(table.status).toContainText(/4 of spades cannot go on .*5 of clubs/);
  await table.expectLink("game=freecell&deal=3");
});

test.describe("a double tap", () => {
  test.use(PHONE);
  test("moves one card, but draws twice", async ({ table, page }) => {
    await table.delayReplies(50);
    await table.open("game=klondike&deal=3");
    const session = await page.context().newCDPSession(page);
    for (const spot of [table.card("AD"), table.stack("Talon")]) {
      const { x, y } = await pointOn(spot);
      // With their times given, a loaded machine cannot part the two taps.
      const start = Date.now() / 1000;
      for (const [i, type] of (
        ["touchStart", "touchEnd", "touchStart", "touchEnd"] as const
      ).entries()) {
        const touchPoints = type === "touchStart" ? [{ x, y: y - 15 }] : [];
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp: start + i * 0.06,
        });
      }
      await table.settled();
    }
    await table.expectLink("game=klondike&deal=3&moves=AD-home+draw+draw");
  });
});

test("in Pyramid, the talon's card is drawn by a drag to the waste", async ({ table, page }) => {
  await table.open("game=pyramid&deal=3");
  await dragWithMouse(page, table.card("AC"), table.stack("Waste"));
  await table.expectLink("game=pyramid&deal=3&moves=draw");
});

test("a card that is put back, or let go after Escape, is not played", async ({ table, page }) => {
  await table.open("game=klondike&deal=3");
  const home = await pointOn(table.stack("Home of diamonds"));
  for (const spot of [table.card("AD"), table.stack("Talon")]) {
    for (const escapes of [false, true]) {
      const start = await pointOn(spot);
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(home.x, home.y, { steps: 3 });
      if (escapes) await page.keyboard.press("Escape");
      else await page.mouse.move(start.x + 4, start.y + 4, { steps: 3 });
      await page.mouse.up();
      await table.settled();
      await expect(page.locator(".dragged")).toHaveCount(0);
      expect(movesIn(page)).toEqual([]);
    }
  }
  await dragWithMouse(page, table.card("AD"), table.stack("Home of diamonds"));
  await table.expectLink("game=klondike&deal=3&moves=AD-home");
});

test("a tap on the felt puts a card down", async ({ table }) => {
  await table.open(`${FREECELL}&moves=2H-cell`);
  await table.card("8D").click();
  await expect(table.status).toContainText("You picked up");
  await table.region("Table").click({ position: { x: 3, y: 300 } });
  await expect(table.button(/can go here/)).toHaveCount(0);
});

test("after Hint, quick taps make move after move", async ({ table, page }) => {
  const { moves } = JSON.parse(native("tripeaks advise --to-end --json --number 1")) as {
    moves: string[];
  };
  await table.delayReplies(50);
  await table.open("game=tripeaks&deal=1");
  const { x, y } = await pointOn(table.button("Hint"));
  await page.mouse.click(x, y);
  await table.button("Make the move").waitFor();
  for (let clickCount = 2; clickCount <= 11; clickCount++) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
  // The first is taken for the second half of a double click on Hint.
  await table.expectLink(`game=tripeaks&deal=1&moves=${moves.slice(0, 9).join("+")}`);
});

test("a hint in Pyramid stays for both its taps, and a king goes at once", async ({
  table,
  page,
}) => {
  await table.open("game=pyramid&deal=3&moves=draw");
  await expect(table.stack("Draw")).toHaveAccessibleName("Pass 1 of 3, draw");
  await expect(page.locator(".outline.turner")).toContainText("Pass 1 of 3");
  await table.card("7C").click();
  await table.card("KS").click();
  await table.expectLink("game=pyramid&deal=3&moves=draw+KS");

  await table.button("Hint").click();
  const hinted = page.locator("[data-mark=hint]");
  await hinted.waitFor();
  while (!/^Hint: remove.* and /s.test(await table.status.innerText())) {
    const made = movesIn(page).length;
    await table.button("Make the move").press("Enter");
    await expect.poll(() => movesIn(page)).toHaveLength(made + 1);
    await hinted.waitFor();
  }
  const first = (await hinted.getAttribute("data-card")) ?? "";
  await hinted.click();
  await expect(table.status).toContainText(/You picked up.*Hint: remove/);
  await expect(hinted).not.toHaveAttribute("data-card", first);
  await hinted.click();
  await expect.poll(() => movesIn(page).at(-1)).toContain(first);
  await expect(hinted).toHaveCount(0);
});

test("a lost table stays lost when it is touched, and offers the review", async ({ table }) => {
  const { moves } = solvePatience("black-hole", "--number 1");
  await table.open(`game=black-hole&deal=1&moves=${moves.join("+")}`);
  await table
    .button(/^Column \d+: \w+ of \w+$/)
    .first()
    .click();
  await table.settled();
  await expect(table.status).toContainText("You lost");
  await expect(table.region("Table")).toHaveClass(/lost/);
  await expect(table.button("Where did I go wrong?")).toHaveClass(/primary/);
  await table.expectSound();
});

test("an arrow goes straight to the cards, and H to the hinted one", async ({ table, page }) => {
  for (const [game, focus] of Object.entries({ helani: ".head", clock: "input", golf: ".spot" })) {
    await table.open(`game=${game}&deal=2`);
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(`${focus}:focus`)).toHaveCount(1);
  }
  await table.open(FREECELL);
  const [move] = solvePatience("freecell", "--number ms1 --shorten").moves;
  await page.keyboard.press("h");
  await expect(table.card(move?.slice(0, 2) ?? "")).toBeFocused();
  await expect(async () => {
    if (movesIn(page).length === 0) await page.keyboard.press("Enter");
    await table.settled();
    expect(movesIn(page)).toEqual([move]);
  }).toPass({ timeout: 30_000 });
});
