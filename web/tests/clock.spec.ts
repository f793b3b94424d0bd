import { example } from "./native";
import { expect, test } from "./table";

test("the sample is played to its fourth king, and the loss explained", async ({ table }) => {
  await table.open("game=clock&deal=1");
  await table.paste(example("clock"));
  await expect(table.title).toHaveText("Your deal");
  await table.button("Step").click();
  await expect(table.status).toContainText("10 of spades goes to 10 o’clock");
  await table.button(/^10 o’clock: 4 face down, 10 of spades/).click();
  await expect(table.status).toContainText("8 of diamonds goes to 8 o’clock");
  await expect(table.region("The chances")).toContainText("So far: 2");

  await table.button("Skip to the end").click();
  await expect(table.status).toContainText(/You lost, with 8 cards face down.*king of diamonds/);
  await expect(table.region("Why you lost").getByRole("listitem")).toHaveText([
    /5 of clubs under 5 o’clock leads to its own pile/,
    /7 of diamonds under 7 o’clock leads to its own pile/,
  ]);
  // C(43, 3) / C(52, 4), and 1 / 13.
  await expect(table.region("The chances")).toContainText(
    /This deal: 44.*4.6% stop at 44 and 7.7% win/,
  );
});

test("play, pause, step back and rewind", async ({ table, page }) => {
  await page.clock.install();
  await table.open("game=clock&deal=12");
  await page.clock.pauseAt(Date.now() + 600_000);
  const tick = async (turned: number): Promise<void> => {
    // The wait for the next step begins only when the engine has answered the last.
    await table.settled();
    await page.clock.runFor(650);
    await table.settled();
    await expect(table.tally).toHaveText(String(turned));
  };
  await table.button("Play").click();
  await tick(2);
  await tick(3);
  await table.button("Pause").click();
  await tick(3);
  await table.button("Step back").click();
  await table.expectLink("game=clock&deal=12&step=2");
  await table.button("Back to the start").click();
  await table.expectLink("game=clock&deal=12");

  await table.button("Play").click();
  for (let turned = 2; turned <= 52; turned++) await tick(turned);
  await expect(table.status).toContainText("You won!");
  await expect(table.button("Replay")).toBeVisible();
  await expect(table.region("Why you lost")).toBeHidden();
});

test("the relaxed draw is chosen, played out and changed", async ({ table, page }) => {
  await table.open("game=clock&deal=32000&step=33");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Relaxed rules");
  await expect(table.status).toContainText("You have one draw left");
  await expect(table.region("Your draw")).not.toContainText("wins");
  await table.button("Hints").click();
  await table.button("2 o’clock wins").click();
  await expect(table.button("Pause")).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect(table.status).toContainText("You won!");
  await table.expectLink("game=clock&deal=32000&rules=relaxed&draw=2&step=52");

  await page.getByRole("slider").fill("33");
  await expect(table.status).toContainText("Your draw is from 2 o’clock");
  await table.button(/^9 o’clock: 2 face down/).click();
  await table.button("Skip to the end").click();
  await expect(table.region("The chances")).toContainText("Fourth king: 33");
  await expect(table.status).toContainText("went to a pile with no card left to turn");
  await expect(table.region("Why you lost").getByRole("listitem")).toHaveCount(6);
  await expect(table.region("Why you lost")).toContainText(
    /Your draw left a loop.*This deal can be won, with a draw from 2 o’clock, .* or 11 o’clock\./,
  );
});

test("the hints stay at hand once a draw is chosen, and a draw is played in sight", async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await table.open("game=clock&deal=32000&rules=relaxed&draw=2&step=33");
  await table.button("Hints").click();
  await expect(page.locator(".draw-hint.best")).toHaveCount(6);
  await table.region("Your draw").getByRole("button").last().click();
  await expect(table.region("Table")).toBeInViewport({ ratio: 0.99 });
});

test("Replay keeps the draw", async ({ table }) => {
  await table.open("game=clock&deal=32000&rules=relaxed&draw=2&step=52");
  await table.button("Replay").click();
  await table.button("Skip to the end").click();
  await table.expectLink("game=clock&deal=32000&rules=relaxed&draw=2&step=52");
});

test("a double tap on the fourth king's pile does not spend the draw", async ({ table, page }) => {
  await table.open("game=clock&deal=32000&rules=relaxed&step=32");
  const label = await page.locator(".pile[aria-disabled=false]").getAttribute("aria-label");
  const pile = table.button(new RegExp(`^${label?.split(":")[0] ?? ""}:`));
  await pile.dblclick();
  await table.settled();
  await table.expectLink("game=clock&deal=32000&rules=relaxed&step=33");
  await expect(pile).toBeEnabled();
});
