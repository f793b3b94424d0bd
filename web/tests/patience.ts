// Plays the moves that the command line prints, as a player would.
import type { Locator, Page } from "@playwright/test";
import type { Table } from "./table";

/** One game for each way of playing. The engine's own tests cover every game. */
export const FAMILIES = ["golf", "pyramid", "freecell", "klondike"];

const SUITS: Record<string, string> = { D: "diamonds", C: "clubs", H: "hearts", S: "spades" };

const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** "queen of hearts", from "QH". */
export const spokenOf = ([rank = "", suit = ""]: string): string =>
  `${RANKS[rank] ?? rank} of ${SUITS[suit] ?? ""}`;

export function movesIn(page: Page): string[] {
  return new URLSearchParams(new URL(page.url()).hash.slice(1)).get("moves")?.split(" ") ?? [];
}

export async function pointOn(spot: Locator): Promise<{ x: number; y: number }> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await spot.boundingBox()) ?? {};
  // Of cards that are spread sideways, only the left half shows.
  return { x: x + width / 3, y: y + height / 2 };
}

/** What to touch first, and what to touch next if the table asks. */
function spotsFor(table: Table, move: string): [Locator, Locator?] {
  if (move === "draw" || move === "redeal") return [table.button(new RegExp(`, ${move}$`))];
  const [card = "", to] = move.split(/[-+]/);
  const places: Record<string, Locator> = {
    home: table.stack(`Home of ${SUITS[card.charAt(1)] ?? ""}`),
    cell: table.button(/^Cell \d: empty/).first(),
    space: table.button(/^Column \d: empty/).first(),
  };
  return [table.card(card), to === undefined ? undefined : (places[to] ?? table.card(to))];
}

/** Stops when the table starts to finish by itself. Gives the number of moves that it made. */
export async function playLine(
  table: Table,
  line: string[],
  touch: (spot: Locator) => Promise<void>,
): Promise<number> {
  for (const [made, move] of line.entries()) {
    const [from, to] = spotsFor(table, move);
    for (const spot of [from, to]) {
      const status = await table.status.innerText();
      if (spot === from && /You won|Nothing is left/.test(status)) return made;
      if (!spot || (spot === to && !status.includes("picked up"))) continue;
      await touch(spot);
      await table.settled();
    }
  }
  return line.length;
}

/** Peeks, and makes each move by hand, until the game is won or starts to finish by itself. */
export async function followHints(
  table: Table,
  touch: (spot: Locator) => Promise<void>,
): Promise<void> {
  const hinted = table.page.locator("[data-mark=hint]");
  for (let status = ""; !/You won|Nothing is left/.test(status);) {
    if (!status.includes("picked up")) await table.page.keyboard.press("p");
    await hinted.waitFor();
    await touch(hinted);
    await table.settled();
    status = await table.status.innerText();
  }
}

/** Goes to a spot with the arrow keys alone, and presses Enter. */
export async function pressOn(page: Page, spot: Locator): Promise<void> {
  const target = await spot.elementHandle();
  for (let presses = 0; presses < 60; presses++) {
    const key = await page.evaluate((wanted) => {
      const focus = document.activeElement as HTMLElement;
      if (focus === wanted) return "Enter";
      const below = (wanted?.getBoundingClientRect().y ?? 0) - focus.getBoundingClientRect().y;
      if (focus.dataset.stack !== wanted?.dataset.stack || below === 0) return "ArrowRight";
      return below < 0 ? "ArrowUp" : "ArrowDown";
    }, target);
    await page.keyboard.press(key);
    if (key === "Enter") return;
  }
  throw new Error("the arrow keys do not reach it");
}
