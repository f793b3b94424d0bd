import { readFileSync } from "node:fs";
import { after, example, native, solvePatience } from "./native";
import { movesIn, FAMILIES } from "./patience";
import { expect, SIDEWAYS, test } from "./table";

const FREECELL = "game=freecell&deal=ms1";

test("the cards of the longest columns can still be read", async ({ table, page }) => {
  const run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H";
  const rest = "KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S".split(" ");
  const columns = [`JD QD KD JC QC KC ${run}`, rest.slice(0, 6).join(" "), rest.slice(6).join(" ")];
  await table.open(FREECELL);
  await table.paste(`Foundations: H-A S-A C-T D-T\n: ${columns.join("\n: ")}\n`);
  await page.setViewportSize(SIDEWAYS.viewport);
  await expect(async () => {
    const strip = await table.card("QD").boundingBox();
    const index = await page.locator(".tile.column .index").first().boundingBox();
    expect(strip?.height).toBeGreaterThan(0.95 * (index?.height ?? Infinity));
    expect(strip?.height).toBeLessThan(20);
  }).toPass({ timeout: 30_000 });
});

const STUCK: [fields: string, card: string, why: RegExp][] = [
  ["game=golf&deal=1", "4H", /4 of hearts cannot go on .*10 of hearts: it must be one rank/],
  ["game=golf&deal=1", "JD", /jack of diamonds is covered by .*5 of hearts/],
  ["game=klondike&deal=3&moves=draw", "AC", /ace of clubs is under the top of the waste/],
  ["game=pyramid&deal=3", "4H", /4 of hearts has no partner: no 9 is free/],
  [FREECELL, "6D", /6 of diamonds does not start a run/],
  [
    "game=klondike&deal=3",
    "4H",
    /no column ends with .*5 of clubs or .*5 of spades, and .*3 of hearts/,
  ],
];

test("a card that cannot move says why", async ({ table }) => {
  for (const [fields, card, why] of STUCK) {
    await table.follow(`${fields}&v=1`);
    await table.card(card).click({ position: { x: 8, y: 8 } });
    await expect(table.status).toContainText(why);
    await table.expectLink(fields);
  }
});

test("cards glide, unless motion is reduced", async ({ table, page }) => {
  await table.open("game=golf&deal=1");
  await page.evaluate(() => addEventListener("transitionrun", () => (document.title = "glided")));
  await table.stack("Talon").click();
  await table.expectLink("game=golf&deal=1&moves=draw");
  await expect(page).not.toHaveTitle("glided");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.stack("Talon").click();
  await expect(page).toHaveTitle("glided");
});

test("face-down cards are not in the page or its diagram, and a peek owns up", async ({
  table,
  page,
}) => {
  await table.open("game=klondike&deal=3&title=Deal+number+3");
  await expect(page.locator(".tile .index")).toHaveCount(7);
  await expect(
    table.button(/ of (clubs|diamonds|hearts|spades)$/).filter({ hasNotText: /./ }),
  ).toHaveCount(7);
  await table.button("Column 7: face down").first().click();
  await expect(table.status).toContainText("That card is face down.");
  await page.keyboard.press("p");
  await expect(table.status).toContainText(/Hint: .*This hint looks at the hidden cards/);
  const figure = test.info().outputPath("figure.svg");
  native(`klondike explain --number 3 --svg ${figure} --at 0 --backs`);
  expect((await table.download("diagram")).text).toBe(readFileSync(figure, "utf8"));
});

test("undo, redo and restart lose nothing until another move is made", async ({ table }) => {
  const deal = "game=klondike&deal=3";
  await table.open(`${deal}&moves=AD-home+AS-home+draw`);
  await table.button("Undo").click();
  await table.expectLink(`${deal}&moves=AD-home+AS-home&undone=draw`);
  await table.button("Restart").click();
  await table.button("Redo").click();
  await table.card("AS").click();
  await table.expectLink(`${deal}&moves=AD-home+AS-home&undone=draw`);
  await table.card("7C").click();
  await table.expectLink(`${deal}&moves=AD-home+AS-home+7C-8D`);
  await expect(table.button("Redo")).toBeDisabled();
});

test("a game finishes card by card, and waits after an undo", async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const { moves } = solvePatience("freecell", "--number ms1 --shorten");
  await table.open(`${FREECELL}&moves=${moves.slice(0, -8).join("+")}`);
  await expect(table.status).toContainText("You won!");
  await page.clock.install();
  await table.button("Undo").click();
  await expect(table.tally).toHaveText("1");
  await page.clock.runFor(2000);
  await table.settled();
  await expect(table.tally).toHaveText("1");
  for (const name of ["Undo", "Undo", "Redo"]) await table.button(name).click();
  await expect(table.status).toContainText("You won!");
});

for (const game of FAMILIES) {
  test(`${game}: the solution plays out the command line's best line`, async ({ table, page }) => {
    const { result, moves } = JSON.parse(native(`${game} explain --json --number 2`)) as ReturnType<
      typeof solvePatience
    >;
    await table.shortenPauses();
    await table.open(`game=${game}&deal=2`);
    await table.button("Solution").click();
    await expect(table.status).toContainText(
      result === "won" ? "You won!" : /No move (is left|can clear)/,
    );
    // Near its end, a game that builds finishes in its own order.
    const shared = moves.length > 60 ? 40 : moves.length;
    expect(movesIn(page).slice(0, shared)).toEqual(moves.slice(0, shared));
  });

  test(`${game}: new deals can be won`, async ({ table, page }) => {
    const rules = { freecell: "cells=1", golf: "rules=dead-king", pyramid: "passes=1" }[game];
    await table.open(`game=${game}&deal=1${rules ? `&${rules}` : ""}`);
    for (let round = 0; round < 4; round++) {
      const before = page.url();
      await table.button("New deal").click();
      await expect(page).not.toHaveURL(before);
      const number = (await table.title.innerText()).replace("Deal", "--number");
      expect(page.url()).toContain(rules ?? game);
      // A loaded machine may run out of time, and must then say so.
      if (await table.alert.filter({ hasText: "not proved" }).isVisible()) continue;
      expect(solvePatience(game, `${number}${rules ? ` --${rules}` : ""}`).result).toBe("won");
    }
  });
}

test("a new deal that is not proved in time says so", async ({ table, page }) => {
  // Every number picked is then 982, which is too hard for the page.
  await page.addInitScript(() => (Math.random = () => 981.5 / 999_999));
  await table.open("game=freecell&deal=1&cells=2");
  await table.button("New deal").click();
  await expect(table.alert).toContainText("This deal is not proved");
  await table.expectLink("game=freecell&deal=982&cells=2");
});

test("winnable deals can be turned off, and stay off", async ({ table, page }) => {
  // Every number picked is then 1, which Golf loses.
  await page.addInitScript(() => (Math.random = () => 0));
  await table.open("game=golf&deal=2");
  await table.button("Choose deal").click();
  await page.getByRole("checkbox").uncheck();
  await page.reload();
  await table.button("New deal").click();
  await table.expectLink("game=golf&deal=1");
  await page.keyboard.press("p");
  await expect(table.status).toContainText("This deal cannot be won.Best play leaves 6 cards");
});

test("a solution can be paused, and then followed a move at a time", async ({ table, page }) => {
  const { moves } = solvePatience("tripeaks", "--number 1");
  await page.clock.install();
  await table.open("game=tripeaks&deal=1");
  await page.clock.pauseAt(Date.now() + 600_000);
  await table.button("Solution").dblclick();
  await table.button("Pause").click();
  await page.clock.runFor(2000);
  for (const count of [1, 2]) {
    await table.button("Make the move").click();
    await table.expectLink(`game=tripeaks&deal=1&moves=${moves.slice(0, count).join("+")}`);
  }
});

test("a lost game goes back to the move that lost it, and shows a better one", async ({
  table,
  page,
}) => {
  const draws = Array<string>(7).fill("draw");
  expect(after("golf explain --number 2", draws)).toMatchObject({
    mistake: { move: 5, better: "AH" },
  });
  await table.open(`game=golf&deal=2&moves=${draws.join("+")}`);
  await page.keyboard.press("p");
  await expect(table.status).toContainText("The game cannot be won from here.");
  await table.status.evaluate((status) =>
    new MutationObserver(() => {
      if (/,\s+instead/.test(status.textContent)) console.error("a sentence lacks its move");
    }).observe(status, { subtree: true, childList: true, characterData: true }),
  );
  await table.button("Where did I go wrong?").click();
  await expect(table.status).toContainText(
    /Move 5 lost the game, by bad \w+.You chose to draw. To win, take .*ace of hearts instead/,
  );
  await table.expectLink("game=golf&deal=2&moves=draw+draw+draw+draw&undone=draw+draw+draw");
  await expect(table.card("AH")).toHaveAttribute("data-mark", "hint");
  await table.button("Where did I go wrong?").press("Enter");
  await table.settled();
  await expect(table.status).toContainText("Move 5 lost the game");
  await table.button("Make the move").click();
  await expect(table.status).toContainText("The game can still be won.");
  await table.button("Where did I go wrong?").click();
  await expect(table.status).toContainText("No move was a mistake.");
});

test("a deal that never could be won is not blamed on the player", async ({ table, page }) => {
  await table.open("game=golf&deal=3&moves=2S");
  await page.keyboard.press("p");
  await expect(table.status).toContainText("This deal cannot be won.Best play");
  await table.button("Where did I go wrong?").click();
  await expect(table.status).toContainText("This deal cannot be won.No move was a mistake");
});

test("a search that runs out of room says so", async ({ table, page }) => {
  await table.open("game=freecell&deal=982&cells=2");
  await page.keyboard.press("p");
  await expect(table.status).toContainText("undecided");
});

test("the help gives the rules that were chosen, in the command line's words", async ({
  table,
  page,
}) => {
  await table.open("game=klondike&deal=3&draw=1");
  await table.button("How to play").click();
  const opening = native("klondike play --number 3 --draw 1").replaceAll("\n", " ");
  const rules = page.getByRole("dialog").locator("p:has(b)").first();
  expect(opening).toContain(await rules.innerText());
  await expect(page.getByRole("dialog")).toContainText("Each draw turns one card.");
});

test("a pasted game of FreeCell goes on, under any rules that it fits", async ({ table, page }) => {
  await table.open(FREECELL);
  await table.paste(example("freecell"));
  await expect(table.tally).toHaveText("49");
  await page.reload();
  const { text } = await table.download("deal");
  expect(native("freecell solve", text)).toBe(native("freecell solve", example("freecell")));
  const rules = page.getByRole("combobox", { name: "Rules" });
  await rules.selectOption("2 cells");
  await expect(table.alert).toContainText("8C is in cell 3, but the game has only 2");
  await expect(rules).toHaveValue("4");
});

test("a pasted position of any patience is played from where it stands", async ({
  table,
  page,
}) => {
  const puzzles: [game: string, text: string, left: string][] = [
    ["golf", "Talon: 9C\nFoundations: 5H\n6D 4C\n-\n8S\n-\n-\n-\n-\n", "3"],
    ["all-in-a-row", `Foundations: -\n6D 5C\n${"-\n".repeat(12)}`, "2"],
    ["pyramid", "Talon: 2C\nWaste: 4D\nPass: 2\nKS\n- JS\n", "2"],
    ["klondike", "Waste: QS\nHome: JS KH KD QC\n<KC> KS\n-\n-\n-\n-\n-\n-\n", "3"],
  ];
  for (const [game, text, left] of puzzles) {
    await table.follow(`game=${game}&deal=1&v=1`);
    await table.paste(text);
    await expect(table.tally).toHaveText(left);
    await page.reload();
    const saved = await table.download("deal");
    expect(native(`${game} solve`, saved.text)).toBe(native(`${game} solve`, text));
  }
});
