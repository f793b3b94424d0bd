import { expect, SAMPLE, test } from "./table";

test("a newcomer is given a deal and told what to do", async ({ table, page }) => {
  await table.visit("");
  await table.button("Helani’s Card Game").click();
  await expect(table.status).toContainText("Pick a glowing card");
  await expect(page.getByRole("gridcell")).toHaveCount(52);
  await expect(table.button(/you can pick it/)).toHaveCount(4);
  await expect(page).toHaveURL(/#game=helani&deal=\d+&v=1$/);
});

test("the best path scores 100", async ({ table }) => {
  await table.open(SAMPLE);
  await table.pick("S10");
  await expect(table.status).toContainText(/Helani took .*10 of hearts/);
  await table.pick("H9");
  await expect(table.status).toContainText("It cost 67 in 4 cards. You score 100.");
  await expect(table.region("Result")).toContainText("A perfect game");
  await table.expectLink(`${SAMPLE}&moves=S10-H10-H9`);
});

test("a worse path gets its score, its first mistake and the best path", async ({ table }) => {
  await table.open(`${SAMPLE}&opponent=none`);
  await table.pick("DJ", "SJ", "S10", "H10", "H9");
  const result = table.region("Result");
  await expect(result).toContainText("100 × (2,570 − 45) ÷ 2,570 = 98.2");
  await expect(result).toContainText("98.2 out of 100");
  await expect(result).toContainText(
    /On pick 3 you took .*10 of spades.* 75 in 6 cards.*jack of hearts/,
  );
  await expect(result).toContainText("The best path: 33 in 6 cards");

  await table.button("Show it on the table").click();
  await expect(table.card("HJ")).toHaveAccessibleName(/pick 3, taken/);
  await table.button("Try again from there").click();
  await table.expectLink(`${SAMPLE}&opponent=none&moves=DJ-SJ`);
  await expect(table.card("SJ")).toBeFocused();
});

test("a dead end is hinted at, and scores 0", async ({ table }) => {
  await table.open(`${SAMPLE}&opponent=none&moves=D9-S9-S8-H8-C8-C9-C10`);
  await table.pick("H10");
  await table.button("Hints").click();
  await expect(table.card("HJ")).toHaveAccessibleName(/leads to a dead end/);
  await table.pick("HJ");
  await expect(table.status).toContainText("This is a dead end.");
  await expect(table.region("Result")).toContainText("0 out of 100");
});

test("hints give exact values, and the best is told by cost and then by cards", async ({
  table,
}) => {
  await table.open(SAMPLE);
  await table.button("Hints").click();
  await expect(table.card("S10")).toHaveAccessibleName(/leads to 67 in 4 cards, best$/);
  await expect(table.card("DJ")).toHaveAccessibleName(/leads to 67 in 6 cards$/);
});

test("undo takes back her reply with the player's pick", async ({ table }) => {
  await table.open(`${SAMPLE}&moves=DJ-CJ-CQ-CK`);
  await table.button("Undo").click();
  await table.expectLink(`${SAMPLE}&moves=DJ-CJ`);
  await expect(table.tally).toHaveText("45");
  await table.button("Undo").click();
  await table.expectLink(SAMPLE);
  await expect(table.button("Undo")).toBeDisabled();
});

test("a card that cannot be laid says why", async ({ table }) => {
  await table.open(SAMPLE);
  await table.card("C3").click();
  await expect(table.status).toContainText(/3 of clubs is not a neighbour of .*10 of diamonds/);
  await table.card("D10").click();
  await expect(table.status).toContainText("is already on the path");
  await table.expectLink(SAMPLE);
});

test("another opponent restarts the deal, and Back returns", async ({ table, page }) => {
  await table.open(`${SAMPLE}&moves=DJ-CJ`);
  await page.getByLabel("Opponent").selectOption("No opponent");
  await table.button("Make the change").click();
  await table.expectLink(`${SAMPLE}&opponent=none`);
  await page.goBack();
  await expect(table.tally).toHaveText("45");
});

test("U and H work wherever the focus is, but not in a dialog", async ({ table, page }) => {
  await table.open(`${SAMPLE}&moves=DJ-CJ-CQ-CK`);
  for (const key of ["u", "h"]) await page.keyboard.press(key);
  await table.expectLink(`${SAMPLE}&moves=DJ-CJ`);
  await expect(table.status).toContainText("best");
  await table.button("Choose deal").click();
  await page.keyboard.press("u");
  await expect(page.getByLabel("Deal number")).toHaveValue("u");
  await table.expectLink(`${SAMPLE}&moves=DJ-CJ`);
});

test("the result offers to play again", async ({ table }) => {
  await table.open(`${SAMPLE}&moves=S10-H10-H9`);
  await table.button("Play again").click();
  await table.expectLink(SAMPLE);
});
