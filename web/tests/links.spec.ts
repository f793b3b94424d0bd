// How links are read, shared and refused. Those that must work for ever are in released.spec.ts.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname } from "node:path";
import { fromRoot } from "./native";
import { expect, PAGE, SAMPLE, test } from "./table";

const DECK =
  "game=clock&deck=TS-QC-8S-8D-QH-2D-3H-KH-9H-2H-TH-KS-KC-9D-JH-7H-JD-2S-QS-TD-2C-4H-5H-AD-4D-5D-" +
  "6D-4S-9S-5S-7S-JS-8H-3D-8C-3S-4C-6S-9C-AS-7C-AH-6H-KD-JC-7D-AC-5C-TC-QD-6C-3C";

test("every link in the manual opens", async ({ table }) => {
  const links =
    readFileSync(fromRoot("docs/web.md"), "utf8").match(/(?<=index\.html#)[^\s`]+/g) ?? [];
  expect(links).not.toEqual([]);
  for (const link of links) {
    await table.follow(link);
    await expect(table.tally).toBeVisible();
  }
});

test("a link typed by hand may spell cards freely and stop on Helani's turn", async ({ table }) => {
  await table.visit(`moves=10d-ts&${SAMPLE}&v=1`);
  await table.expectLink(`${SAMPLE}&moves=S10-H10`);
});

test("Share copies the link", async ({ table, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open("game=clock&deal=5&step=3");
  await table.button("Share").click();
  await table.button("Copy link").click();
  await expect(page.getByText("The link was copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  await expect(page.getByRole("dialog")).toContainText("the link works only here");
});

const DAMAGED: [hash: string, cause: string][] = [
  ["nonsense", "may be cut short"],
  ["v=2&game=clock&deal=1", "only v=1 links"],
  ["v=1&game=poker&deal=1", 'no game called "poker"'],
  ["v=1&game=clock", 'it has no "deal"'],
  ["v=1&game=clock&deal=1&deal=2", '"deal" twice'],
  ["v=1&game=clock&deal=0", "not a deal number"],
  ["v=1&game=clock&deal=%E2%9", "not a deal number"],
  ["v=1&game=helani&deal=18446744073709551616", "not a deal number"],
  ["v=1&game=clock&deal=1&step=-1", '"step" cannot be read'],
  ["v=1&game=clock&deal=1&step=50", "49 steps, not 50"],
  ["v=1&game=clock&deal=1&draw=2", "the classic rules have no draw"],
  ["v=1&game=clock&deal=1&rules=relaxed&draw=K", "no card face down"],
  ["v=1&game=clock&deal=1&rules=relaxed&draw=Z", "not a pile"],
  ["v=1&game=clock&deal=1&moves=S2", '"moves" does not belong'],
  [`v=1&${DECK.slice(0, -3)}`, "3C"],
  [`v=1&${DECK}&deal=1`, '"deal" does not belong'],
  [`v=1&${SAMPLE.slice(0, 80)}`, 'it has no "start"'],
  [`v=1&${SAMPLE.replace("-74-", "--74-")}`, '"costs" cannot be read'],
  [`v=1&${SAMPLE}&moves=S10-SJ`, "Helani would take H10"],
  [`v=1&${SAMPLE}&moves=S1`, "not a card"],
  ["v=1&game=golf&deal=1&rules=easy", "must be one of classic, dead-king, relaxed"],
  ["v=1&game=spider&deal=1&from-home=yes", "these rules do not go together"],
  ["v=1&game=own&deal=1", 'it has no "rules"'],
  ["v=1&game=own&deal=1&rules=name+%3D+7", "name takes some words in quotes"],
  ["v=1&game=golf&deal=1&moves=draw+KS", "move 2: KS"],
  ["v=1&game=golf&deal=1&moves=draw&undone=xx", 'move 2: "xx" is not a move'],
  ["v=1&game=freecell&deal=ms1&moves=6S-cell5", "move 1: this game has no cell 5"],
  ["v=1&game=tripeaks&deal=1&rules=classic", '"rules" does not belong'],
  ["v=1&game=pyramid&board=KS", "missing"],
];

test("a damaged link says what is wrong, stays in the address, and offers a way on", async ({
  table,
  page,
}) => {
  await table.open(SAMPLE);
  for (const [hash, cause] of DAMAGED) {
    await table.follow(hash);
    await expect(table.alert).toContainText(cause);
    await expect(table.title).toHaveText("This link is damaged");
    expect(new URL(page.url()).hash).toBe(`#${hash}`);
  }
  await table.button("New deal of Pyramid").click();
  await expect(table.tally).toHaveText("28");
});

for (const fields of [
  "game=helani&deal=811506&opponent=none",
  "game=clock&deal=32000&title=Page+12&rules=relaxed&draw=2&step=52",
  "game=klondike&deal=3&draw=1&moves=AD-home+draw&undone=draw",
]) {
  test(`a link that is cut anywhere is seen to be damaged: ${fields}`, async ({ table, page }) => {
    await table.visit(`v=1&${fields}`);
    await table.expectLink(fields);
    const written = new URL(page.url()).hash.slice(1);
    for (let length = 1; length < written.length; length++) {
      await table.follow(written.slice(0, length));
      await expect(table.alert).toContainText("may be cut short");
    }
  });
}

const SALVAGED: [damaged: string, sound: string][] = [
  ["game=helani&deal=811506&opp", "game=helani&deal=811506"],
  ["game=helani&deal=7&moves=CQ-CK&v", "game=helani&deal=7&moves=CQ-CK"],
  [
    "game=helani&deal=7&opponent=none&moves=CQ-HQ-H1",
    "game=helani&deal=7&opponent=none&moves=CQ-HQ",
  ],
  [
    "game=clock&deal=32000&rules=relaxed&draw=2&step=5",
    "game=clock&deal=32000&rules=relaxed&draw=2",
  ],
  ["v=1&step=50&game=clock&deal=1&colour=red&title=A", "game=clock&deal=1&title=A"],
  [
    "game=golf&deal=1&rules=dead-king&moves=draw+draw+KS+draw&v=1",
    "game=golf&deal=1&rules=dead-king&moves=draw+draw",
  ],
  ["game=klondike&deal=3&draw=0&moves=draw&v=1", "game=klondike&deal=3"],
  ["game=klondike&deal=3&moves=draw&v=1.", "game=klondike&deal=3&moves=draw"],
  ["game=klondike&deal=3&moves=AD-home+AS-ho", "game=klondike&deal=3&moves=AD-home"],
];

test("a damaged link offers what is sound in it, and nothing else", async ({ table }) => {
  for (const [damaged, sound] of SALVAGED) {
    await table.follow(damaged);
    await table.button("Open what is sound").click();
    await table.expectLink(sound);
  }
  await table.follow("game=clock&deal=811");
  await expect(table.button("New deal of Clock")).toBeVisible();
  await expect(table.button("Open what is sound")).toBeHidden();
});

test("the page is one small file, and asks a static host for nothing else", async ({
  table,
  page,
}) => {
  expect(readdirSync(dirname(PAGE))).toEqual(["index.html"]);
  expect(readFileSync(PAGE).length).toBeLessThan(2_500_000);
  const asked: unknown[] = [];
  const host = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE));
  });
  await new Promise<void>((listening) => host.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(
      `http://127.0.0.1:${(host.address() as AddressInfo).port}/cards/#v=1&${SAMPLE}`,
    );
    await table.pick("S10", "H9");
    await expect(table.status).toContainText("You score 100");
    await table.button("Share").click();
    await expect(page.getByRole("dialog")).not.toContainText("works only here");
    expect(asked).toEqual(["/cards/"]);
  } finally {
    host.close();
  }
});
