// The page and the native program share their source. These check that they share their results.
import { native, solveClock, solveHelani } from "./native";
import { FAMILIES } from "./patience";
import { expect, test } from "./table";

const NUMBERS = ["1", "31999", "32000", "9007199254740993", "18446744073709551615"];
const PILES = "A23456789TJQ";

for (const game of ["helani", "clock", ...FAMILIES]) {
  test(`${game}: numbered deals are the same`, async ({ table }) => {
    for (const number of NUMBERS) {
      await table.follow(`v=1&game=${game}&deal=${number}`);
      expect(await table.download("deal")).toEqual({
        name: `${game}-${number}.txt`,
        text: native(`${game} deal --number ${number}`),
      });
    }
  });
}

test("clock: PySolFC's longest numbers and Microsoft's can be typed", async ({ table, page }) => {
  await table.open("game=clock&deal=1");
  for (const [typed, number] of [
    ["98804262199142645760", "98804262199142645760"],
    [" #MS040000", "ms40000"],
  ] as const) {
    await table.button("Choose deal").click();
    await page.getByLabel("Deal number").fill(typed);
    await table.button("Play this number").click();
    await expect(page).toHaveURL(new RegExp(`&deal=${number}&v=1$`));
    await page.reload();
    expect((await table.download("deal")).text).toBe(native(`clock deal --number ${number}`));
  }
});

test("clock: answers are the same", async ({ table }) => {
  for (const number of NUMBERS) {
    await table.follow(`v=1&game=clock&deal=${number}&rules=relaxed`);
    await table.button("Skip to the end").click();
    await expect(table.tally).toHaveText(String(solveClock(`--number ${number}`).exposed));
    const { draw, won, exposed } = solveClock(`--number ${number} --rules relaxed`);
    if (!draw) continue;
    await table.button("Hints").click();
    await expect(table.button(/(wins|best)$/).first()).toHaveText(
      `${PILES.indexOf(draw) + 1} o’clock ${won ? "wins" : `${exposed} cards, best`}`,
    );
  }
});

for (const opponent of ["greedy", "perfect", "none"]) {
  test(`helani: following the hints against ${opponent} gives the same path`, async ({
    table,
    page,
  }) => {
    const number = "18446744073709551615";
    const { cost, cards, path } = solveHelani(`--number ${number} --opponent ${opponent}`);
    await table.shortenPauses();
    await table.open(`game=helani&deal=${number}&opponent=${opponent}`);
    await table.button("Hints").click();
    const own = path.slice(1).filter((_, turn) => opponent === "none" || turn % 2 === 0);
    const total = `${cost.toLocaleString("en")} in ${cards} cards`;
    for (const card of own) {
      await expect(table.card(card)).toHaveAccessibleName(new RegExp(`leads to ${total}, best$`));
      await table.pick(card);
    }
    await expect(table.status).toContainText(`It cost ${total}. You score 100.`);
    expect(page.url()).toContain(`&moves=${path.slice(1).join("-")}`);
  });
}
