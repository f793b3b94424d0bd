import { example, nativeError } from "./native";
import { expect, SAMPLE, test } from "./table";

const HELANI = example("helani");
const CLOCK = example("clock");

test("a new deal keeps the rules, and Back returns to the old one", async ({ table, page }) => {
  await table.open("game=clock&deal=1000000&rules=relaxed&step=4");
  await table.button("New deal").click();
  await expect(page).toHaveURL(/deal=\d{1,6}&rules=relaxed$/);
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
});

const MISTAKES: [game: string, text: string, word: string][] = [
  ["helani", HELANI.replace("95", "9x5"), "9x5"],
  ["helani", HELANI.replace("H9", "10♦"), "10♦"],
  ["helani", `🂡 Chapter one\n\n${HELANI.replace("101", "1000001")}`, "1000001"],
  ["clock", CLOCK.replace("6H", "9H"), "9H"],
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

for (const game of ["helani", "clock"]) {
  test(`${game}: a heading stays text on the page and in the diagram`, async ({ table, page }) => {
    const heading = `Chapter <b>one</b> & "more" <img src=x> of the book`;
    await table.open(`game=${game}&deal=1`);
    await table.paste(`${heading}\n${example(game)}`);
    await expect(table.title).toHaveText(heading);
    await page.reload();
    await expect(table.title).toHaveText(heading);
    expect((await table.download("deal")).text).toBe(example(game));

    const diagram = await table.download("diagram");
    expect(diagram.name).toBe(`${game}-deal.svg`);
    await page.goto(`data:image/svg+xml;charset=utf-8,${encodeURIComponent(diagram.text)}`);
    await expect(page.locator("svg")).toContainText(heading);
    await expect(page.locator("b, img, parsererror")).toHaveCount(0);
  });
}
