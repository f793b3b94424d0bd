// Real searches end too soon to cancel reliably, so these tests hold them back from the worker.
import type { Page } from "@playwright/test";
import { expect, SAMPLE, test } from "./table";

async function holdSearches(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(request: string): void {
        const isSearch = /"ask":"\w+\.(reply|hints|review|solve|blame|decide|advise|weigh)"/.test(
          request,
        );
        if (!isSearch || "released" in window) super.postMessage(request);
      }
    };
  });
}

const release = (page: Page): Promise<void> =>
  page.evaluate(() => void Object.assign(window, { released: true }));

test("a cancelled search ends its worker and can be resumed", async ({ table, page }) => {
  await holdSearches(page);
  await table.open(SAMPLE);
  await table.pick("S10");
  await expect(table.status).toContainText("Searching");
  await expect.poll(() => page.workers().length).toBe(2);
  await table.button("Cancel").click();
  await expect(table.status).toContainText("The search was cancelled.");
  await expect.poll(() => page.workers().length).toBe(1);

  await release(page);
  await table.button("Resume").click();
  await table.pick("H9");
  await expect(table.status).toContainText("You score 100");
});

test("the page works during a search, and a move abandons it", async ({ table, page }) => {
  await holdSearches(page);
  await table.open(`${SAMPLE}&opponent=none`);
  await table.button("Hints").click();
  await expect(table.button("Cancel")).toBeVisible();
  expect((await table.download("diagram")).text).toContain("<svg");

  await release(page);
  await table.pick("DJ");
  await expect(table.card("SJ")).toHaveAccessibleName(/leads to 33 in 6 cards, best/);
  await expect(table.button("Cancel")).toBeHidden();
});

test("an engine that cannot start is reported", async ({ table, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(): void {
        this.dispatchEvent(new Event("error"));
      }
    };
  });
  await table.open(SAMPLE);
  await expect(table.alert).toContainText(/The table could not open.*WebAssembly/);
});

test("a patience's searches can be cancelled, and do not hold up the play", async ({
  table,
  page,
}) => {
  await holdSearches(page);
  await table.open("game=golf&deal=1&moves=draw");
  for (const name of ["Hint", "Solution", "New deal"]) {
    await table.button(name).click();
    await expect.poll(() => page.workers().length).toBe(2);
    await table.button("Cancel").click();
    await expect.poll(() => page.workers().length).toBe(1);
  }
  await table.button("Where did I go wrong?").click();
  await expect.poll(() => page.workers().length).toBe(3);
  for (const name of ["Cancel", "Stop the review"]) await table.button(name).click();
  await expect.poll(() => page.workers().length).toBe(1);
  await table.button("Hint").click();
  await expect(table.status).toContainText("Searching");
  await table.stack("Talon").click();
  await table.expectLink("game=golf&deal=1&moves=draw+draw");
  await expect(table.button("Cancel")).toBeHidden();
});
