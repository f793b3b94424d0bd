// House rules, and games of the player's own.
import { fromRoot, native } from "./native";
import { expect, test } from "./table";

const PLAYED = "game=klondike&deal=3&moves=AD-home+draw+draw";

test("a change of rules keeps the moves that stay legal", async ({ table, page }) => {
  await table.open("game=freecell&deal=ms1&moves=6S-cell+6D-cell&undone=9C-cell");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("3 cells");
  await table.expectLink("game=freecell&deal=ms1&cells=3&moves=6S-cell+6D-cell&undone=9C-cell");
});

test("rules that are allowed only together are kept together", async ({ table, page }) => {
  await table.open("game=yukon&deal=1&suits=2&move=run");
  await table.button("House rules").click();
  await page.getByLabel("How many cells there are").selectOption("1");
  await table.button("Keep this deal").click();
  await table.expectLink("game=yukon&deal=1&suits=2&move=run&cells=1");
});

const COSTLY: [fields: string, choice: string, says: string, changed: string][] = [
  [
    "game=freecell&deal=ms1&moves=6S-cell+6D-cell",
    "1 cell",
    "only the first 1 of your 2 moves",
    "game=freecell&deal=ms1&cells=1&moves=6S-cell",
  ],
  [
    "game=spider&deal=1&moves=7D-8D",
    "1 suit",
    "starts this deal again",
    "game=spider&deal=1&suits=1",
  ],
  [
    "game=helani&deal=7&moves=CQ-CK",
    "No opponent",
    "starts this deal again",
    "game=helani&deal=7&opponent=none",
  ],
  [
    "game=clock&deal=32000&rules=relaxed&draw=2&step=40",
    "Classic rules",
    "only the first 33 of your 40 moves",
    "game=clock&deal=32000&step=33",
  ],
];

test("a change of rules that costs moves asks first, and keeps the old game", async ({
  table,
  page,
}) => {
  const menu = page.locator(".settings > select");
  // With this one saved, the next game of FreeCell is known only from its link.
  await table.open("game=freecell&deal=ms1&moves=2H-cell");
  for (const [fields, choice, says, changed] of COSTLY) {
    await table.follow(`${fields}&v=1`);
    const before = await menu.inputValue();
    await menu.selectOption(choice);
    await expect(page.getByRole("dialog")).toContainText(says);
    await page.keyboard.press("Escape");
    await expect(menu).toHaveValue(before);
    await table.expectLink(fields);
    await menu.selectOption(choice);
    await table.button("Make the change").click();
    await table.expectLink(changed);
    expect(await page.evaluate(() => Object.keys(localStorage))).toContain(
      `cardsmith.recent.#${fields}&v=1`,
    );
  }
});

test("each house rule has a menu, and the help follows them", async ({ table, page }) => {
  await table.open(PLAYED);
  await table.button("House rules").click();
  await page.getByLabel("What goes home").selectOption("suits");
  await expect(table.alert).toContainText("These rules do not go together");
  await expect(table.button("Keep this deal")).toBeDisabled();
  await table.expectSound();
  await table.button("Usual rules").click();
  await page.getByLabel("How many cards each draw turns").selectOption("2");
  await page.getByLabel("Times through the talon").selectOption("3");
  await table.button("Keep this deal").click();
  await table.expectLink(PLAYED.replace("&moves", "&draw=2&passes=3&moves"));
  await expect(table.status).toContainText("Pass 1 of 3.");
  await expect(page.getByRole("combobox", { name: "Rules" })).toHaveValue("2");
  await table.button("How to play").click();
  await expect(page.getByRole("dialog")).toContainText("Each draw turns two cards.");
});

test("a pasted board is read under the house rules", async ({ table }) => {
  await table.open("game=spider&deal=1&suits=1");
  const text = native("spider deal --suits 1 --number 7");
  await table.paste(text);
  await expect(table.title).toHaveText("Your deal");
  expect((await table.download("deal")).text).toBe(text);
});

test("a rules file is checked as it is typed, and its link plays it", async ({
  table,
  page,
  browser,
}) => {
  await table.visit("");
  await table.button("Your own game").click();
  const box = page.getByLabel("Rules file");
  const ladder = native(`${fromRoot("examples/ladder.toml")} rules --toml`);
  await expect(box).toHaveValue(ladder);
  await box.fill(ladder.replace('"run"', '"rum"'));
  await expect(page.getByRole("dialog")).toContainText(/Line 4, column 8: move takes .*run/);
  await expect(table.button("Play a new deal")).toBeDisabled();
  await page.getByText("What you can write").click();
  await table.expectSound();
  await table.button("Go to the mistake").click();
  await expect(box).toHaveJSProperty("selectionStart", ladder.indexOf('"run"'));

  const name = "<b>Tom & Co</b>";
  await box.fill(ladder.replace("Ladder", name));
  await expect(page.getByRole("dialog")).toContainText("The table has 6 columns.");
  await table.button("Keep this deal").click();
  await expect(page.getByRole("banner")).toContainText(name);
  const number = (await table.title.innerText()).replace("Deal ", "");
  const deal = native(`${fromRoot("examples/ladder.toml")} deal --number ${number}`);
  expect((await table.download("deal")).text).toBe(deal);

  await table.stack("Talon").click();
  await expect(page).toHaveURL(/&moves=draw&v=1$/);
  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expect(friend.getByRole("banner")).toContainText(name);
  await expect(friend.getByRole("status")).toContainText("Move 1: draw.");
  await friend.close();
});

test("the editor starts from any game, or from what was last typed", async ({ table, page }) => {
  await table.visit("");
  await table.button("Your own game").click();
  const box = page.getByLabel("Rules file");
  await box.fill("name = ");
  await page.reload();
  await page.getByLabel("Start from").selectOption("Spider");
  await expect(box).toHaveValue(native("spider rules --toml"));
  await page.getByLabel("Start from").selectOption("What you last typed");
  await expect(box).toHaveValue("name = ");
});
