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
