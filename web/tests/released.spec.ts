// People keep links, so each of these must mean the same game in every release.
// They are never edited, only added to.
import { expect, test } from "./table";

/** `card` is the first that the status names: the last one played, or else the start card. */
type Shown = [title: string, setting: string, tally: string, card: string];

const RELEASED: [hash: string, ...Shown][] = [
  ["v=1&game=helani&deal=7&moves=CQ-CK", "Deal 7", "greedy", "100", "king of clubs"],
  ["v=1&game=helani&deal=7&opponent=none&moves=CQ-HQ-HJ", "Deal 7", "none", "96", "jack of hearts"],
  [
    "v=1&game=helani&deal=18446744073709551615&opponent=perfect",
    "Deal 18446744073709551615",
    "perfect",
    "0",
    "5 of diamonds",
  ],
  [
    "v=1&game=helani&costs=61-74-78-62-34-83-85-66-21-1-2-6-35-56-46-99-22-95-82-58-84-25-53-43-10-38-33-57-87-80-75-37-88-77-7-11-4-3-72-100-39-23-101-67-41-42-44-8-49-9-12-85&start=D10&end=H9&title=Page+12+%E2%99%A0+%26+more&moves=S10-H10-H9",
    "Page 12 ♠ & more",
    "greedy",
    "67",
    "9 of hearts",
  ],
  [
    "v=1&game=helani&costs=61-74-78-62-34-83-85-66-21-1-2-6-35-56-46-99-22-95-82-58-84-25-53-43-10-38-33-57-87-80-75-37-88-77-7-11-4-3-72-100-39-23-101-67-41-42-44-8-49-9-12-85&start=D10&end=H9&title=Alone&opponent=none&moves=DJ-SJ",
    "Alone",
    "none",
    "11",
    "jack of spades",
  ],
  ["v=1&game=clock&deal=1", "Deal 1", "classic", "0", ""],
  ["v=1&game=clock&deal=12&step=52", "Deal 12", "classic", "52", "king of spades"],
  [
    "v=1&game=clock&deal=32000&title=Saved+by+the+draw&rules=relaxed&draw=2&step=52",
    "Saved by the draw",
    "relaxed",
    "52",
    "2 of clubs",
  ],
  [
    "v=1&game=clock&deck=TS-QC-8S-8D-QH-2D-3H-KH-9H-2H-TH-KS-KC-9D-JH-7H-JD-2S-QS-TD-2C-4H-5H-AD-4D-5D-6D-4S-9S-5S-7S-JS-8H-3D-8C-3S-4C-6S-9C-AS-7C-AH-6H-KD-JC-7D-AC-5C-TC-QD-6C-3C&rules=relaxed&draw=7&step=51",
    "Your deal",
    "relaxed",
    "51",
    "7 of diamonds",
  ],
  [
    "v=1&game=clock&deck=TS-QC-8S-8D-QH-2D-3H-KH-9H-2H-TH-KS-KC-9D-JH-7H-JD-2S-QS-TD-2C-4H-5H-AD-4D-5D-6D-4S-9S-5S-7S-JS-8H-3D-8C-3S-4C-6S-9C-AS-7C-AH-6H-KD-JC-7D-AC-5C-TC-QD-6C-3C&title=Figure+1&step=2",
    "Figure 1",
    "classic",
    "2",
    "8 of diamonds",
  ],
];

test("a released link shows the same game, and Share gives it back", async ({ table, page }) => {
  for (const [hash, title, setting, tally, card] of RELEASED) {
    await test.step(hash, async () => {
      await table.follow(hash);
      await expect(table.title).toHaveText(title);
      await expect(page.getByRole("combobox")).toHaveValue(setting);
      await expect(table.tally).toHaveText(tally);
      const cards = await table.status.locator(".chip .spoken").allTextContents();
      expect(cards[0] ?? "").toBe(card);

      await table.button("Share").click();
      const shared = await page.getByLabel("Link to this deal").inputValue();
      // The fields may come in any order, and the page puts the version last.
      expect(new URL(shared).hash).toBe(`#${hash.replace("v=1&", "")}&v=1`);
      await page.keyboard.press("Escape");
    });
  }
});

/** `rules` is "" in a game with no menu. `tops` gives the top card of some stacks. */
type Lying = [title: string, rules: string, left: string, tops: Record<string, string>];

const PATIENCES_1_1: [hash: string, ...Lying][] = [
  [
    "game=golf&deal=2&moves=AC+draw&undone=draw&v=1",
    "Deal 2",
    "classic",
    "34",
    { Foundation: "3S" },
  ],
  [
    "game=golf&deal=1&rules=relaxed&moves=draw+draw+3S+4D+5C+4H+3C+2S+AS+KH&v=1",
    "Deal 1",
    "relaxed",
    "27",
    { Foundation: "KH" },
  ],
  [
    "game=golf&board=Talon%3A+3S+TS+9H+2H+3H+AD+7H+3D+5H+8D+KH+7D+AS+5S+TH+JH%0AFoundations%3A+2S%0AQD+5C+2D+4S+6S%0AQC+4D+9C+5D+4H%0AKC+JD+TD+QH+AC%0A3C+JS+JC+7S+8H%0A4C+6H+8C+9D+AH%0A2C+QS+6C+KS+9S%0AKD+6D+8S+7C+TC&title=Caf%C3%A9+%26+more&rules=dead-king&moves=AH&v=1",
    "Café & more",
    "dead-king",
    "34",
    { Foundation: "AH" },
  ],
  ["game=tripeaks&deal=1&moves=5C&v=1", "Deal 1", "", "27", { Foundation: "5C" }],
  ["game=black-hole&deal=1&moves=2H+3D&v=1", "Deal 1", "", "49", { Foundation: "3D" }],
  ["game=all-in-a-row&deal=3&moves=2C&v=1", "Deal 3", "", "51", { Foundation: "2C" }],
  ["game=pyramid&deal=3&passes=1&moves=KS+draw+6D%2B7C&v=1", "Deal 3", "1", "26", { Waste: "AC" }],
  [
    "game=freecell&deal=ms1&moves=6S-cell3+9C-cell+9C-cell4+2H-cell&v=1",
    "Deal ms1",
    "4",
    "52",
    { "Cell 1": "2H", "Cell 3": "6S", "Cell 4": "9C" },
  ],
  [
    "game=freecell&deal=2&cells=2&moves=JH-cell2&undone=AS-home&v=1",
    "Deal 2",
    "2",
    "52",
    { "Cell 2": "JH" },
  ],
  [
    "game=freecell&board=Foundations%3A+D-T+C-T+H-T+S-T%0AFreecells%3A+-+-+-+-%0A%3A+JC+KD+QS+JD%0A%3A+JH+KC+QH%0A%3A%0A%3A%0A%3A+QD+KS+JS%0A%3A+QC+KH%0A%3A%0A%3A&moves=QS-space8+QH-space+JS-space7&v=1",
    "Your deal",
    "4",
    "12",
    { "Column 3": "QH", "Column 7": "JS", "Column 8": "JD" },
  ],
  [
    "game=klondike&deal=3&draw=1&moves=AD-home+7C-8D+draw&undone=draw&v=1",
    "Deal 3",
    "1",
    "51",
    { Waste: "AC", "Home of diamonds": "AD" },
  ],
  [
    "game=klondike&board=Talon%3A+6S+4H+AC+8H+AH+9S+TC+2S+3S+TS+9H+2H+3H+AD+7H+3D+5H+8D+KH+7D+AS+5S+TH+JH%0A7C%0A%3C2C%3E+KS%0A%3C4C%3E+%3CJS%3E+9D%0A%3C3C%3E+%3CJD%3E+%3C2D%3E+7S%0A%3CKC%3E+%3C4D%3E+%3C6D%3E+%3CJC%3E+QH%0A%3CQC%3E+%3C5C%3E+%3CQS%3E+%3CTD%3E+%3C6C%3E+5D%0A%3CQD%3E+%3CKD%3E+%3C6H%3E+%3C9C%3E+%3C8C%3E+%3C8S%3E+4S&moves=draw&v=1",
    "Your deal",
    "3",
    "52",
    { Waste: "AC" },
  ],
];

test("a patience's released link shows the same table, and is kept as it is", async ({
  table,
  page,
}) => {
  for (const [hash, title, rules, left, tops] of PATIENCES_1_1) {
    await test.step(hash, async () => {
      await table.follow(hash);
      await expect(table.title).toHaveText(title);
      await expect(table.tally).toHaveText(left);
      const menu = page.getByRole("combobox", { name: "Rules" });
      await (rules ? expect(menu).toHaveValue(rules) : expect(menu).toHaveCount(0));
      for (const [stack, card] of Object.entries(tops))
        await expect(table.stack(stack)).toHaveAttribute("data-card", card);
      expect(new URL(page.url()).hash).toBe(`#${hash}`);
    });
  }
});

/** The button for each game, with the name and the value that were stored for it. */
const STORED_1_1: [button: string, name: string, value: string][] = [
  [
    "Helani’s Card Game",
    "cardsmith.game.helani",
    "#game=helani&deal=7&opponent=none&moves=CQ-HQ&v=1",
  ],
  [
    "Clock Patience",
    "cardsmith.game.clock",
    "#game=clock&deal=32000&rules=relaxed&draw=2&step=40&v=1",
  ],
  [
    "Golf",
    "cardsmith.game.golf",
    "#game=golf&deal=1&rules=relaxed&moves=draw+draw+3S+4D+5C+4H+3C+2S+AS+KH&v=1",
  ],
  ["TriPeaks", "cardsmith.game.tripeaks", "#game=tripeaks&deal=1&moves=5C&v=1"],
  ["Black Hole", "cardsmith.game.black-hole", "#game=black-hole&deal=1&moves=2H+3D&v=1"],
  ["All in a Row", "cardsmith.game.all-in-a-row", "#game=all-in-a-row&deal=3&moves=2C&v=1"],
  ["Pyramid", "cardsmith.game.pyramid", "#game=pyramid&deal=3&passes=1&moves=KS+draw+6D%2B7C&v=1"],
  [
    "FreeCell",
    "cardsmith.game.freecell",
    "#game=freecell&board=Foundations%3A+D-T+C-T+H-T+S-T%0AFreecells%3A+-+-+-+-%0A%3A+JC+KD+QS+JD%0A%3A+JH+KC+QH%0A%3A%0A%3A%0A%3A+QD+KS+JS%0A%3A+QC+KH%0A%3A%0A%3A&moves=QS-space8+QH-space+JS-space7&v=1",
  ],
  [
    "Klondike",
    "cardsmith.game.klondike",
    "#game=klondike&deal=3&draw=1&moves=AD-home+7C-8D+draw&undone=draw&v=1",
  ],
];

test("what a release kept in the browser is still used", async ({ table, page }) => {
  const kept = { "cardsmith.winnable": "off", "cardsmith.hints": "on" };
  for (const [, name, value] of STORED_1_1) Object.assign(kept, { [name]: value });
  await page.addInitScript((values) => void Object.assign(localStorage, values), kept);
  await table.visit("");
  for (const [button, , value] of STORED_1_1) {
    await table.button(button).click();
    await expect.poll(() => page.evaluate(() => location.hash)).toBe(value);
    await table.button("All games").click();
  }
  await table.button("Helani’s Card Game").click();
  await expect(table.button("Hints")).toHaveAttribute("aria-pressed", "true");
  await table.choose("Golf");
  await table.button("Choose deal").click();
  await expect(page.getByRole("checkbox")).not.toBeChecked();
});
