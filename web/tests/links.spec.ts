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

test("a reload, and a visit to the other game, lose nothing", async ({ table, page }) => {
  await table.open(SAMPLE);
  await table.pick("DJ");
  await expect(table.tally).toHaveText("45");
  await page.reload();
  await expect(table.tally).toHaveText("45");
  await table.button("Clock Patience").click();
  await expect(table.button("Play")).toBeVisible();
  await table.button("Helani’s Card Game").click();
  await table.expectLink(`${SAMPLE}&moves=DJ-CJ`);
});

test("Share copies the link", async ({ table, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open("game=clock&deal=5&step=3");
  await table.button("Share").click();
  await table.button("Copy link").click();
  await expect(page.getByText("The link was copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

const DAMAGED: [hash: string, cause: string][] = [
  ["nonsense", 'it has no "v"'],
  ["v=2&game=clock&deal=1", "only v=1 links"],
  ["v=1&game=poker&deal=1", "must be helani or clock"],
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
  await table.button("Start a new game").click();
  await expect(table.tally).toHaveText("0");
});

test("the page is one file, and asks a static host for nothing else", async ({ table, page }) => {
  expect(readdirSync(dirname(PAGE))).toEqual(["index.html"]);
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
    expect(asked).toEqual(["/cards/"]);
  } finally {
    host.close();
  }
});
