// A played game is never lost: only the player's own action replaces it.
import type { Page } from "@playwright/test";
import { expect, Table, test } from "./table";

const hashOf = (page: Page): string => new URL(page.url()).hash;

async function draw(table: Table): Promise<void> {
  await table.page.keyboard.press("d");
  await table.settled();
}

test("Back past a new deal does not bring the unplayed one back", async ({ table, page }) => {
  await table.visit("");
  await table.choose("Klondike");
  const first = page.url();
  await table.button("New deal").click();
  await expect(page).not.toHaveURL(first);
  await draw(table);
  const played = page.url();
  await page.goBack();
  await page.reload();
  await table.settled();
  await table.choose("Klondike");
  await expect(page).toHaveURL(played);
});

test("other people's links leave a player's game alone", async ({ table, context }) => {
  await table.open("game=golf&deal=2");
  await draw(table);
  const tab = new Table(await context.newPage());
  await tab.open("game=golf&deal=5&moves=draw+draw");
  await tab.open("game=golf&deal=2&moves=AC+draw+draw+draw");
  await tab.follow("game=golf&deal=7&moves=draw+dr");
  await tab.button("Open what is sound").click();
  await tab.choose("Golf");
  await tab.expectLink("game=golf&deal=2&moves=draw");
});

test("Helani's reply to an old position does not replace the later game", async ({ table }) => {
  await table.open("game=helani&deal=7&moves=CQ-CK");
  await table.follow("game=helani&deal=8&v=1");
  await table.page.locator("[data-card][data-open=player]").first().click();
  await expect(table.page).toHaveURL(/moves=\w+-\w+&/);
  const later = table.page.url();
  await table.follow("game=helani&deal=7&moves=CQ&v=1");
  await table.expectLink("game=helani&deal=7&moves=CQ-CK");
  await table.choose("Helani’s Card Game");
  await expect(table.page).toHaveURL(later);
});

test("a game that a release stored stays within reach after a new deal", async ({
  table,
  page,
}) => {
  await table.visit("");
  await page.evaluate(() =>
    localStorage.setItem("cardsmith.game.golf", "#game=golf&deal=2&moves=AC+draw&v=1"),
  );
  await table.choose("Golf");
  await table.button("New deal").click();
  await expect(table.title).not.toHaveText("Deal 2");
  await table.button("All games").click();
  await table.expectSound();
  await table.button("Golf Deal 2, 2 moves").click();
  await table.expectLink("game=golf&deal=2&moves=AC+draw");
});

test("a random walk in two tabs loses no played game", async ({ table, context }) => {
  let state = 1;
  const below = (limit: number): number => (state = (state * 48271) % 2147483647) % limit;
  const tabs = [table, new Table(await context.newPage())];
  const friendsLink = (): string =>
    `game=klondike&deal=${1 + below(3)}${below(2) ? "&moves=draw+draw+draw" : ""}&v=1`;
  for (const tab of tabs) await tab.visit(friendsLink());

  /** Each game as the player last left it, and the one that was played or dealt last. */
  const played = new Set<string>();
  let toResume: string | undefined;
  const own = async (tab: Table, key: string): Promise<void> => {
    const before = hashOf(tab.page);
    await tab.page.keyboard.press(key);
    await tab.settled();
    if (hashOf(tab.page) === before) return;
    played.delete(before);
    played.add((toResume = hashOf(tab.page)));
  };
  const travel = async (tab: Table, steps: number): Promise<void> => {
    await (steps < 0 ? tab.page.goBack() : tab.page.goForward());
    if (tab.page.url() === "about:blank") await tab.page.goForward();
  };
  const actions: ((tab: Table) => Promise<unknown>)[] = [
    (tab) => own(tab, "d"),
    (tab) => own(tab, "d"),
    (tab) => own(tab, "u"),
    (tab) => travel(tab, -1),
    (tab) => travel(tab, -1),
    (tab) => travel(tab, 1),
    (tab) => tab.page.reload(),
    (tab) => tab.follow(friendsLink()),
    async (tab) => {
      await tab.choose("Klondike");
      if (toResume) expect(hashOf(tab.page)).toBe(toResume);
      const before = tab.page.url();
      if (below(2)) return;
      await tab.button("New deal").press("Enter");
      await expect(tab.page).not.toHaveURL(before);
      toResume = undefined;
    },
  ];
  for (let step = 0; step < 70; step++) {
    const tab = tabs[below(2)] ?? table;
    await actions[below(actions.length)]?.(tab);
    await expect(tab.title).toBeVisible();
    await tab.settled();
  }

  await table.visit("");
  await table.button(/^Show all/).click();
  const rows = table.region("Recent games").getByRole("listitem");
  const reached = new Set<string>();
  // Each game that is opened goes to the top of the list.
  for (let left = await rows.count(); left > 0; left--) {
    await rows.last().getByRole("button").press("Enter");
    await table.button("All games").waitFor();
    reached.add(hashOf(table.page));
    await table.button("All games").press("Enter");
    await table.button(/^Show all/).press("Enter");
  }
  expect(played.size).toBeGreaterThan(4);
  expect([...played].filter((hash) => !reached.has(hash))).toEqual([]);
});
