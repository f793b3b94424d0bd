// The built page as a player meets it. Every test also fails on a script error or a request.
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { fromRoot } from "./native";

export const PAGE = fromRoot("build/web/index.html");

/** The statement's sample, as a link spells it. */
export const SAMPLE =
  "game=helani&costs=61-74-78-62-34-83-85-66-21-1-2-6-35-56-46-99-22-95-82-58-84-25-53-43-10-38-" +
  "33-57-87-80-75-37-88-77-7-11-4-3-72-100-39-23-101-67-41-42-44-8-49-9-12-85&start=D10&end=H9";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

export class Table {
  constructor(readonly page: Page) {}

  get status(): Locator {
    return this.page.getByRole("status");
  }
  get title(): Locator {
    return this.page.getByRole("heading", { level: 1 });
  }
  get tally(): Locator {
    return this.page.locator(".tally strong");
  }
  get alert(): Locator {
    return this.page.getByRole("alert").filter({ hasText: /./ });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }
  region(name: string): Locator {
    return this.page.getByRole("region", { name });
  }
  stack(name: string): Locator {
    return this.page.locator(`[data-stack="${name}"]`).last();
  }
  card(name: string): Locator {
    return this.page.locator(`[data-card="${name}"]`);
  }

  /** Loads the page afresh from disk, with this after its "#". */
  async visit(hash: string): Promise<void> {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(`${pathToFileURL(PAGE).href}#${hash}`);
    await expect(this.title).toBeVisible();
  }

  async open(fields: string): Promise<void> {
    await this.visit(`${fields}&v=1`);
  }

  /** Goes to another address without loading the page again, which costs far less than a visit. */
  async follow(hash: string): Promise<void> {
    if (this.page.url() === "about:blank") return this.visit(hash);
    if (new URL(this.page.url()).hash === `#${hash}`) return;
    await this.page.evaluate(
      (to) =>
        new Promise<void>((changed) => {
          addEventListener("hashchange", () => changed(), { once: true });
          location.hash = to;
        }),
      hash,
    );
    await this.settled();
  }

  /** Waits until the page has acted on all that was asked of it. */
  async settled(): Promise<void> {
    await this.page.locator("main[aria-busy=false]").waitFor();
  }

  /** Makes every reply of the engine late, in the pages that are loaded after this. */
  async delayReplies(ms: number): Promise<void> {
    await this.page.addInitScript((delay) => {
      window.Worker = class extends Worker {
        override postMessage(request: string): void {
          setTimeout(() => super.postMessage(request), delay);
        }
      };
    }, ms);
  }

  /** The pause before each move that the page makes adds up over a long game. */
  async shortenPauses(): Promise<void> {
    await this.page.addInitScript(() => {
      const wait = window.setTimeout.bind(window);
      Object.assign(window, { setTimeout: (action: () => void, ms = 0) => wait(action, ms / 20) });
    });
  }

  async expectSound(): Promise<void> {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate<axe.AxeResults>(
      "axe.run({ resultTypes: ['violations'] })",
    );
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(
      0,
    );
  }

  async expectLink(fields: string): Promise<void> {
    await expect.poll(() => this.page.evaluate(() => location.hash)).toBe(`#${fields}&v=1`);
  }

  /** Opens a game by way of the front page. */
  async choose(game: string): Promise<void> {
    if (await this.button("All games").isVisible()) await this.button("All games").click();
    await this.button(game).click();
    await this.button("All games").waitFor();
  }

  /** Lays each card as soon as it is open to the player. */
  async pick(...cards: string[]): Promise<void> {
    for (const card of cards) {
      await this.page.locator(`[aria-busy=false] [data-card=${card}][data-open=player]`).click();
    }
  }

  async paste(text: string): Promise<void> {
    if (!(await this.page.getByRole("dialog").isVisible()))
      await this.button("Choose deal").click();
    // `fill` takes seconds over a long text.
    await this.page.getByLabel("Or paste a deal").evaluate((box: HTMLTextAreaElement, value) => {
      box.value = value;
      box.dispatchEvent(new Event("input"));
    }, text);
    await this.button("Play pasted deal").click();
  }

  async download(what: "deal" | "diagram"): Promise<{ name: string; text: string }> {
    await this.button("Share").click();
    const waiting = this.page.waitForEvent("download");
    await this.button(`Download ${what}`).click();
    const file = await waiting;
    await this.button("Close").click();
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }
}

export const test = base.extend<{ table: Table }>({
  table: async ({ page }, provide) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    // A request that the page's security policy blocks shows up here.
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const local = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!local) faults.push(`requested ${request.url()}`);
    });
    await provide(new Table(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
