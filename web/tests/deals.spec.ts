import { example, native, nativeError } from "./native";
import { FAMILIES } from "./patience";
import { expect, SAMPLE, test } from "./table";

const HELANI = example("helani");
const CLOCK = example("clock");

test("a new deal keeps the rules, and Back returns to the old one", async ({ table, page }) => {
  await table.open("game=clock&deal=1000000&rules=relaxed&step=4");
  await table.button("New deal").click();
  await expect(page).toHaveURL(/deal=\d{1,6}&rules=relaxed&v=1$/);
  await page.goBack();
  await expect(table.tally).toHaveText("4");
});

test("a deal number is checked where it is typed", async ({ table, page }) => {
  await table.open(SAMPLE);
  await table.button("Choose deal").click();
  const box = page.getByLabel("Deal number");
  for (const bad of ["0", "-1", "1.5", "12a", "18446744073709551616"]) {
    await box.fill(bad);
    await box.press("Enter");
    await expect(table.alert).toContainText(`"${bad}" is not a deal number`);
  }
  await table.expectLink(SAMPLE);
  await box.fill(" 018446744073709551615 ");
  await box.press("Enter");
  await table.expectLink("game=helani&deal=18446744073709551615");
  await table.button("Choose deal").click();
  await box.fill("1,000,000");
  await box.press("Enter");
  await table.expectLink("game=helani&deal=1000000");
});

const MISTAKES: [game: string, text: string, word: string][] = [
  ["helani", HELANI.replace("95", "9x5"), "9x5"],
  ["helani", HELANI.replace("H9", "10♦"), "10♦"],
  ["helani", `🂡 Chapter one\n\n${HELANI.replace("101", "1000001")}`, "1000001"],
  ["clock", CLOCK.replace("6H", "9H"), "9H"],
  ["golf", native("golf deal --number 1").replace("AS", "AX"), "AX"],
  ["clock", CLOCK.replace("TS QC 8S", "10♠\uFE0F Q♣ 🂡"), "🂡"],
  ["clock", `\uFEFF${CLOCK.replace("8S", "8X")}`, "8X"],
];

test("a bad paste gets the program's message, with the word selected", async ({ table, page }) => {
  for (const [i, [game, text, word]] of MISTAKES.entries()) {
    await table.follow(`v=1&game=${game}&deal=${i + 1}`);
    await table.paste(text);
    const { line, column, cause } = nativeError(game, text);
    await expect(table.alert).toContainText(`Line ${line}, column ${column}: ${cause}`);
    const box = page.getByLabel("Or paste a deal");
    await expect(box).toBeFocused();
    const selected = await box.evaluate((it: HTMLTextAreaElement) =>
      it.value.slice(it.selectionStart, it.selectionEnd),
    );
    expect(selected).toBe(word);
  }
});

test("an empty paste is refused, and Escape loses nothing typed", async ({ table, page }) => {
  await table.open(SAMPLE);
  await table.paste(" \n");
  await expect(table.alert).toHaveText("There is no deal here yet.");
  await table.paste("D10");
  await page.keyboard.press("Escape");
  await table.button("Choose deal").click();
  await expect(page.getByLabel("Or paste a deal")).toHaveValue("D10");
});

test("a paste of several deals asks which", async ({ table, page }) => {
  await table.open("game=helani&deal=1");
  await table.paste(`${HELANI.replace("H9", "H8").repeat(200)}The sample\n${HELANI}`);
  await page.getByLabel("Which deal? Found 201.").selectOption("201. The sample");
  await table.button("Play this deal").click();
  await table.expectLink(`${SAMPLE}&title=The+sample`);
});

test("cards after the closing # draw a warning", async ({ table }) => {
  await table.open("game=clock&deal=1");
  await table.paste(CLOCK + CLOCK);
  await expect(table.alert).toContainText("paste:6:1:");
  await table.button("Play this deal").click();
  await expect(table.title).toHaveText("Your deal");
});

for (const game of ["helani", "clock", "golf"]) {
  test(`${game}: a heading stays text on the page and in the diagram`, async ({ table, page }) => {
    const heading = `Chapter <b>one</b> & "more" <img src=x> of the book`;
    await table.open(`game=${game}&deal=1`);
    const text = native(`${game} deal --number 5`);
    await table.paste(`${heading}\n${text}`);
    await expect(table.title).toHaveText(heading);
    await page.reload();
    await expect(table.title).toHaveText(heading);
    expect((await table.download("deal")).text).toBe(`## ${heading}\n${text}`);

    const diagram = await table.download("diagram");
    expect(diagram.name).toBe(`${game}-deal.svg`);
    await page.goto(`data:image/svg+xml;charset=utf-8,${encodeURIComponent(diagram.text)}`);
    await expect(page.locator("svg")).toContainText(heading);
    await expect(page.locator("b, img, parsererror")).toHaveCount(0);
  });
}

test("a downloaded title reads back, even if it looks like cards", async ({ table }) => {
  await table.open("game=clock&deal=5&title=7H+8S%0A9C");
  const { text } = await table.download("deal");
  expect(JSON.parse(native("clock solve --json", text))).toMatchObject({ label: "7H 8S 9C" });
});

test("the forms start empty after each deal that they open", async ({ table, page }) => {
  await table.open("game=clock&deal=1");
  for (const number of ["7", "12"]) {
    await table.button("Choose deal").click();
    await page.keyboard.type(`${number}\n`);
    await table.expectLink(`game=clock&deal=${number}`);
  }
  await table.paste(CLOCK);
  await expect(table.title).toHaveText("Your deal");
  await table.button("Choose deal").click();
  await expect(page.getByLabel("Or paste a deal")).toHaveValue("");
});

test("a paste of several boards stays, for the next of them", async ({ table, page }) => {
  await table.open("game=golf&deal=1");
  await table.paste(
    `## First\n${native("golf deal --number 5")}## Second\n${native("golf deal --number 6")}`,
  );
  await table.button("Play this deal").click();
  await expect(table.title).toHaveText("First");
  await table.button("Choose deal").click();
  await page.getByLabel("Which deal?").selectOption({ index: 1 });
  await table.button("Play this deal").click();
  await expect(table.title).toHaveText("Second");
});

test("Share says when the deal's file gives away cards", async ({ table, page }) => {
  for (const [game, count] of Object.entries({ klondike: 1, clock: 1, freecell: 0 })) {
    await table.follow(`game=${game}&deal=1&v=1`);
    await table.button("Share").click();
    await expect(table.button("Download deal")).toBeVisible();
    await expect(
      page
        .getByText("even those that are face down.", { exact: false })
        .and(page.locator("dialog[open] p")),
    ).toHaveCount(count);
    await page.keyboard.press("Escape");
  }
});

test("a mistake after many tabs is scrolled into sight", async ({ table, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await table.open("game=clock&deal=1");
  await table.paste(CLOCK.replace("KC", "KX").replaceAll(" ", "\t"));
  await expect(table.alert).toContainText("KX");
  const box = page.getByLabel("Or paste a deal");
  // The word ends the longest line.
  const beyond = await box.evaluate((it) => it.scrollWidth - it.clientWidth - it.scrollLeft);
  expect(beyond).toBeLessThan(2);
  expect(await box.evaluate((it) => it.scrollLeft)).toBeGreaterThan(300);
});

const GAMES = ["helani", "clock", ...FAMILIES];

for (const game of GAMES) {
  test(`${game}: another game's deal is recognised, and opens there`, async ({ table, page }) => {
    for (const other of GAMES.filter((name) => name !== game)) {
      await table.follow(`game=${game}&deal=1&v=1`);
      const text = native(`${other} deal --number 5`);
      await table.paste(text);
      await expect(table.alert).toContainText("This looks like a deal of");
      await table
        .button(/^Play it in /)
        .first()
        .click();
      await expect(page).toHaveURL(new RegExp(`#game=${other}&`));
    }
    const own = native(`${game} deal --number 5`);
    await table.follow(`game=${game}&deal=1&v=1`);
    await table.paste(own);
    await expect(table.title).toHaveText("Your deal");
    expect((await table.download("deal")).text).toBe(own);
  });
}

test("a double click adds one entry to the history", async ({ table, page }) => {
  await table.open("game=clock&deal=1");
  const entries = (): Promise<number> => page.evaluate(() => history.length);
  let count = await entries();
  for (const name of ["New deal", "All games", "Klondike", "New deal", "All games", "Golf"]) {
    await table.button(name).dblclick();
    await expect.poll(entries).toBeGreaterThan(count);
    await table.settled();
    expect(await entries()).toBe(++count);
  }
});

test("no game plays on behind a dialog", async ({ table, page }) => {
  await page.clock.install();
  for (const [fields, start] of [
    ["game=clock&deal=1", () => table.button("Play").click()],
    [SAMPLE, () => table.pick("S10")],
    ["game=golf&deal=1", () => table.button("Solution").click()],
  ] as const) {
    await table.follow(`${fields}&v=1`);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await start();
    await table.button("How to play").click();
    await table.settled();
    const before = page.url();
    await page.clock.runFor(5000);
    await table.settled();
    expect(page.url()).toBe(before);
    await page.keyboard.press("Escape");
    await page.clock.resume();
    await expect(page).not.toHaveURL(before);
  }
});
