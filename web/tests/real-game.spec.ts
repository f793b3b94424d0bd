// "Help me with my game": a position is set up by touch, and gets the command line's advice.
import type { Locator } from "@playwright/test";
import { readFileSync } from "node:fs";
import { advise, example, native, type Advice } from "./native";
import { movesIn, pointOn, spokenOf } from "./patience";
import { expect, PHONE, test, type Table } from "./table";

test.use(PHONE);

const editor = (table: Table): Locator => table.page.getByRole("dialog");
const tool = (table: Table, name: string): Promise<void> =>
  editor(table).getByRole("button", { name, exact: true }).tap();
const inPicker = (table: Table, card: string): Locator =>
  table.page.getByRole("group", { name: "The pack" }).getByLabel(spokenOf(card), { exact: true });

async function pick(table: Table, cards: string[]): Promise<void> {
  for (const card of cards) await inPicker(table, card).tap();
}

async function tapStack(table: Table, name: string): Promise<void> {
  await editor(table)
    .locator(`[data-stack="${name}"]`)
    .last()
    .tap({ position: { x: 8, y: 6 } });
}

async function begin(table: Table, game: string): Promise<void> {
  await table.visit("");
  await table.button("Help me with my game").tap();
  await table.button(game).tap();
}

/** The words of a board's line that has this label, or else of its unlabelled lines. */
const labelled = (board: string, label: string): string[] =>
  new RegExp(`^${label}:(.*)`, "m").exec(board)?.[1]?.match(/[\w?]+/g) ?? [];
const linesOf = (board: string): string[][] =>
  board.split("\n").flatMap((line) => (line && !line.includes(":") ? [line.split(" ")] : []));

async function expectAdvice(table: Table, { options }: Advice): Promise<void> {
  const percents = options.map(({ chance }) => `about ${Math.round(100 * chance)}%`);
  await expect(table.status).toContainText(`Chance of a win: ${percents[0] ?? ""}.`);
  await table.button("Other moves").tap();
  const rows = table.page.locator(".chances button");
  await expect(rows).toContainText(percents);
  for (const [i, { move }] of options.entries())
    await expect(rows.nth(i)).toContainText(move === "draw" ? "Draw" : spokenOf(move.slice(0, 2)));
  await table.expectSound();
  await table.button("Close").tap();
}

const OPENING = linesOf(example("unseen")).map((column) => column.at(-1) ?? "");

test("a Klondike opening takes seven taps, and the page asks for each card that turns up", async ({
  table,
  page,
}) => {
  await begin(table, "Klondike");
  await pick(table, OPENING);
  await expect(inPicker(table, "8D")).toBeDisabled();
  await table.expectSound();
  await tool(table, "Advise me");
  await expectAdvice(table, advise("klondike", example("unseen")));

  await table.stack("Talon").tap();
  await expect(editor(table)).toContainText("Waste, 2 under the top: which card is it?");
  await table.expectSound();
  await pick(table, ["5H", "9C"]);
  await table.settled();
  await page.reload();
  await expect(editor(table)).toContainText("Waste: which card is it?");
  await expect(inPicker(table, "9C")).toBeDisabled();
  await pick(table, ["KD"]);
  const drawn = example("unseen").replace("??*24", "??*21\nWaste: 5H 9C KD");
  await expectAdvice(table, advise("klondike", drawn));
  await expect(table.button("Solution")).toBeDisabled();
  await table.choose("Klondike");
  await expect(table.stack("Waste")).toHaveAttribute("data-card", "KD");
});

test("a half-played Klondike is set up by touch", async ({ table }) => {
  const board = native("klondike deal --seen --number 3 --after AD-home,AS-home,7C-8D,draw");
  await begin(table, "Klondike");
  await editor(table).getByLabel("Start from").selectOption("An empty table");
  for (const [i, column] of linesOf(board).entries()) {
    await tapStack(table, `Column ${i + 1}`);
    await pick(
      table,
      column.filter((card) => /\w/.test(card)),
    );
    for (const card of column) if (card === "??") await tool(table, "Add under");
  }
  await tool(table, "Advise me");
  await expect(editor(table)).toContainText("There is no place for 2 cards.");
  await tapStack(table, "Home of hearts");
  await pick(table, labelled(board, "Foundations"));
  await tapStack(table, "Waste");
  await pick(table, labelled(board, "Waste"));
  await tool(table, "Advise me");
  await expectAdvice(table, advise("klondike", board));
  expect((await table.download("deal")).text).toBe(board);
});

test("a half-played TriPeaks is set up by touch", async ({ table }) => {
  const { moves } = JSON.parse(native("tripeaks advise --to-end --json --number 1")) as {
    moves: string[];
  };
  const board = native(`tripeaks deal --seen --number 1 --after ${moves.slice(0, 14).join()}`);
  const places = linesOf(board).flatMap((row, y) =>
    row.map((card, x) => ({ card, name: `Row ${y + 1}, place ${x + 1}` })),
  );
  await begin(table, "TriPeaks");
  for (const { card, name } of places.reverse()) {
    if (card === "??") continue;
    await tapStack(table, name);
    await (card === "-" ? tool(table, "Remove") : pick(table, [card]));
  }
  await tapStack(table, "Talon");
  for (let left = 23; left > labelled(board, "Talon").length; left--) await tool(table, "Remove");
  // The cards that are gone lie under the foundation's top.
  await tapStack(table, "Foundation");
  await tool(table, "Remove");
  await pick(table, [...labelled(board, "Gone"), ...labelled(board, "Foundations")]);
  await tool(table, "Advise me");
  await expectAdvice(table, advise("tripeaks", board));
  expect((await table.download("deal")).text).toBe(board);
});

test("a Canfield opening ends with the card that starts the homes", async ({ table }) => {
  await begin(table, "Canfield");
  await pick(table, ["JD", "2D", "9H", "JC", "2S", "KS"]);
  await tool(table, "Advise me");
  await expect(table.title).toHaveText("Your deal");
  expect((await table.download("deal")).text).toBe(native("canfield deal --seen --number 1"));
});

test("a wrong card is corrected, and the moves stay", async ({ table, page }) => {
  const board = encodeURIComponent(example("unseen").replace("7C", "7S"));
  await table.open(`game=klondike&board=${board}&named=44:2C&moves=7S-8D`);
  await table.button("Wrong card?").tap();
  const { x, y } = await pointOn(table.card("7S"));
  await page.touchscreen.tap(x, y);
  await pick(table, ["7C"]);
  await expect.poll(() => movesIn(page)).toEqual(["7C-8D"]);
  await expect(table.stack("Column 6")).toHaveAttribute("data-card", "2C");

  await table.button("Wrong card?").tap();
  await table.card("2C").tap();
  await pick(table, ["4H"]);
  await expect(table.stack("Column 4")).toHaveAttribute("data-card", "2C");
  expect(movesIn(page)).toEqual(["7C-8D"]);

  await table.button("Wrong card?").tap();
  await table.button("Edit the whole table").tap();
  await expect(editor(table).locator("[data-card]")).toHaveCount(8);
});

test("a puzzle is composed, downloaded and solved exactly", async ({ table, page }) => {
  await begin(table, "FreeCell");
  await editor(table).getByLabel("Start from").selectOption("An empty table");
  await tapStack(table, "Home of spades");
  await pick(table, ["KS", "KD", "KC", "TH"]);
  await expect(inPicker(table, "KH")).toBeEnabled();
  await tapStack(table, "Column 2");
  await pick(table, ["JH", "QH", "KH"]);
  await expect(inPicker(table, "9H")).toBeDisabled();

  const saved = async (name: string): Promise<string> => {
    const waiting = page.waitForEvent("download");
    await tool(table, name);
    return readFileSync(await (await waiting).path(), "utf8");
  };
  expect(native("freecell solve --shorten", await saved("Text"))).toMatch(/^won\n/);
  expect(await saved("Figure")).toContain("<svg");
  await tool(table, "Advise me");
  await expect(table.status).toContainText(/Hint: move .*king of hearts.*This deal can be won/);
  await table.button("Solution").tap();
  await expect(table.status).toContainText("You won!");
});
