// Hints that do not peek, the review, and deals of one grade.
import { advise, after, native } from "./native";
import { movesIn } from "./patience";
import { expect, test } from "./table";

for (const game of ["golf", "tripeaks", "klondike", "spider"]) {
  test(`${game}: a hint is the command line's advice, which does not peek`, async ({
    table,
    page,
  }) => {
    const { move, options } = advise(game, native(`${game} deal --seen --number 3`));
    await table.open(`game=${game}&deal=3`);
    await table.button("Hint").click();
    await expect(table.status).toContainText(/Chance of a win: (about|under) \d+%/);
    const percent = Math.round(100 * (options[0]?.chance ?? 0));
    await expect(table.status).toContainText(`${Math.max(1, percent)}%`);
    await table.button("Make the move").press("Enter");
    await expect.poll(() => movesIn(page)).toEqual([move]);
    await table.button("Peek").click();
    await expect(table.status).toContainText("This hint looks at the hidden cards.");
  });
}

test("a move is made from the list of chances", async ({ table, page }) => {
  await table.open("game=klondike&deal=3");
  await table.button("Hint").click();
  await table.button("Other moves").click();
  await page.getByRole("dialog").getByRole("button", { name: /^Draw/ }).click();
  await table.expectLink("game=klondike&deal=3&moves=draw");
});

test("the review marks bad play and bad luck, and a tap goes to the move", async ({
  table,
  page,
}) => {
  const moves = ["TC", ...Array<string>(8).fill("draw")];
  expect(after("tripeaks explain --number 303", moves)).toMatchObject({
    mistake: { move: 1, luck: true },
  });
  await table.open(`game=tripeaks&deal=303&moves=${moves.join("+")}`);
  await table.button("Where did I go wrong?").click();
  await expect(table.status).toContainText("Move 1 lost the game, by bad luck.");
  await expect(table.region("Review")).toHaveAttribute("aria-busy", "false");
  const graph = page.getByRole("slider");
  expect((await graph.locator("polyline").getAttribute("points"))?.split(" ")).toHaveLength(10);
  await table.expectSound();

  await graph.locator(".mark.play").first().click({ force: true });
  await expect(table.status).toContainText(/was bad play.You chose to draw.* better to take/);
  const turn = movesIn(page).length;
  expect(advise("tripeaks --number 303 --after " + moves.slice(0, turn).join()).move).not.toBe(
    "draw",
  );
  await graph.press("Home");
  await expect(table.status).toContainText("Move 1 was bad luck.");
  await graph.press("End");
  await table.expectLink(`game=tripeaks&deal=303&moves=${moves.join("+")}`);
});

test("the review fills in as it goes, and can be stopped", async ({ table, page }) => {
  await table.delayReplies(200);
  await table.open(`game=golf&deal=2&moves=${Array<string>(16).fill("draw").join("+")}`);
  const count = async (): Promise<number> =>
    (await page.locator("polyline").getAttribute("points"))?.split(" ").length ?? 0;
  await table.button("Where did I go wrong?").click();
  await expect.poll(count).toBeGreaterThan(1);
  await table.button("Stop the review").press("Enter");
  await expect(table.region("Review")).toHaveAttribute("aria-busy", "false");
  expect(await count()).toBeLessThan(17);
  await table.button("Go on with the review").press("Enter");
  await expect.poll(count).toBe(17);
  await table.button("Close the review").click();
  await expect(table.region("Review")).toBeHidden();
});

test("new deals have the grade that was chosen, even after a reload", async ({ table, page }) => {
  await table.open("game=tripeaks&deal=1");
  for (const grade of ["easy", "hard"]) {
    await page.getByLabel("Difficulty of new deals").selectOption(grade);
    await page.reload();
    const before = page.url();
    await table.button("New deal").click();
    await expect(page).not.toHaveURL(before, { timeout: 60_000 });
    const number = (await table.title.innerText()).replace("Deal", "--number");
    expect(JSON.parse(native(`tripeaks grade --json ${number}`))).toMatchObject({
      difficulty: grade,
    });
  }
});
