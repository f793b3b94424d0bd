// What the page shows, and every way to change it. Changes are made one at a time, and each reaches
// the screen, the address and storage only once the engine has accepted it. So the page cannot
// write a link that it would refuse, however late the engine answers.
import { hasMoved, readAddress, writeAddress } from "./address";
import { SLOW_MS } from "./engine/client";
import type { Game, Link, Shown, Update } from "./game";
import { formatLink, opening, parseLink } from "./link";
import { newDeal } from "./new-deal";
import { salvage, type Salvage } from "./salvage";
import { noteFollowed, notePlayed, noteSeen, savedHash, savedLink } from "./shelf";
import { ignoreSecondClick } from "./ui/double-click";

export type Screen =
  | { kind: "front"; isHelping?: boolean }
  | { kind: "table"; shown: Shown; visit: number; isHelping?: boolean }
  | ({ kind: "damaged"; cause: string } & Salvage);

/** A change that would cost moves, and so waits for the player's word. */
export interface Proposal {
  from: Link;
  to: Link;
}

export interface PageState {
  screen?: Screen;
  /** How many changes are waiting for the engine. */
  waiting: number;
  notice?: { text: string; dismiss: "Cancel" | "Close" };
  proposal?: Proposal;
}

type How = Parameters<typeof writeAddress>[0];
/** How the shelf is told of a game. */
type Note = (link: Link) => void;
type Destination = [Screen, hash: string, Note?];
/** Resolves to nothing if there is no change. */
type Step = () => Promise<Destination | undefined>;

function tableOf(shown: Shown, visit: number, note: Note): Destination {
  return [{ kind: "table", shown, visit }, formatLink(shown.link), note];
}

export class Navigation {
  #state: PageState = { waiting: 0 };
  #queue = Promise.resolve();
  /** Back and Forward start a new era, and drop the changes that were asked for before. */
  #era = 0;
  #visits = 0;
  #dealing = new AbortController();

  constructor(
    readonly games: readonly Game[],
    readonly onChange: (state: PageState) => void,
  ) {}

  /** Shows what the address holds. A damaged link stays there, so that it can be mended. */
  followAddress(): void {
    const hash = readAddress();
    this.#era++;
    this.dismiss();
    this.#enqueue("replaceState", () => this.#restore(hash));
  }

  /** With `isHelping`, the game that is chosen there will be set up. */
  showFront(isHelping = false): void {
    this.#push(() => Promise.resolve([{ kind: "front", isHelping }, ""]));
  }

  /** Goes to a game's table only to set up a position there, so no game is saved. */
  setUp(game: Game): void {
    this.#push(async () => {
      const { answer: shown } = await game.show(
        opening(game, { deal: { number: "1" } }, savedLink(game)),
      );
      const visit = ++this.#visits;
      return shown && [{ kind: "table", shown, visit, isHelping: true }, formatLink(shown.link)];
    });
  }

  /** Starts another game, so that Back returns to this one. */
  open<Play extends object>(link: Link<Play>): void {
    this.#push(() => this.#play(link, ++this.#visits, notePlayed));
  }

  /** The same, for a game that may not be the player's own. */
  look(link: Link): void {
    this.#push(() => this.#play(link, ++this.#visits, noteSeen));
  }

  resume(game: Game): void {
    const hash = savedHash(game);
    if (hash) this.#push(() => this.#restore(hash));
    else this.dealAnew(game);
  }

  /** With the settings of `like`, or else those that the game last had. */
  dealAnew(game: Game, like?: object): void {
    ignoreSecondClick();
    this.dismiss();
    const { signal } = this.#dealing;
    const slow = setTimeout(() => {
      if (!signal.aborted) this.#tell("Looking for a deal…", "Cancel");
    }, SLOW_MS);
    void this.#queue.then(() => this.#deal(game, like, signal)).then(() => clearTimeout(slow));
  }

  /** Makes a player's move or, with `isOwn` false, one of the page's. */
  update(game: Game, change: Parameters<Update>[0], isOwn: boolean): void {
    if (isOwn && this.#state.notice?.dismiss === "Close") this.#set({ notice: undefined });
    this.#enqueue("replaceState", async () => {
      const table = this.#tableFor(game);
      const changed = table && (await change(table.shown));
      if (!changed) return undefined;
      const before = table.shown.link;
      const note: Note = (link) => (isOwn ? notePlayed : noteFollowed)(link, before);
      return this.#play({ ...before, ...changed }, table.visit, note);
    });
  }

  /** Changes a rule or a card. It keeps the moves if they stay legal, and otherwise asks first. */
  amend<Play extends object>(game: Game<Play>, change: Partial<Play>): void {
    this.#push(async () => {
      const from = this.#tableFor(game)?.shown.link;
      if (!from) return undefined;
      const wanted = { ...from, ...change };
      const start = opening(game, wanted, wanted);
      const { error } = await from.game.show(start);
      if (error) {
        this.#tell(`This deal does not fit those rules, so try a new one: ${error.cause}.`);
        return undefined;
      }
      const to = (await salvage(formatLink(wanted), [game])).link ?? start;
      if (from.game.progress(to) >= from.game.progress(from))
        return this.#play(to, ++this.#visits, (link) => notePlayed(link, from));
      this.#set({ proposal: { from, to } });
      return undefined;
    });
  }

  accept({ from, to }: Proposal): void {
    notePlayed(from);
    this.open(to);
  }

  /** Takes away the notice and the proposal, and ends any search for a deal. */
  dismiss(): void {
    this.#dealing.abort();
    this.#dealing = new AbortController();
    this.#set({ notice: undefined, proposal: undefined });
  }

  #tableFor(game: Game): Extract<Screen, { kind: "table" }> | undefined {
    const { screen } = this.#state;
    return screen?.kind === "table" && screen.shown.link.game === game ? screen : undefined;
  }

  async #deal(game: Game, like: object | undefined, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    like ??= this.#tableFor(game)?.shown.link ?? savedLink(game);
    const { answer: found, error } = await newDeal(game, like, signal);
    if (signal !== this.#dealing.signal) return;
    if (error) this.#tell(`No deal could be found: ${error.cause}.`);
    else this.open(found.link);
    if (found?.warning) this.#tell(found.warning);
  }

  async #restore(hash: string): ReturnType<Step> {
    if (!hash) return [{ kind: "front" }, hash];
    const { answer: link, error: fault } = parseLink(hash, this.games);
    const { answer: shown, error } = fault ? { error: fault } : await link.game.show(link);
    if (shown) return tableOf(shown, ++this.#visits, noteSeen);
    return [{ kind: "damaged", cause: error.cause, ...(await salvage(hash, this.games)) }, hash];
  }

  async #play(link: Link, visit: number, note: Note): ReturnType<Step> {
    const { answer: shown, error } = await link.game.show(link);
    if (shown) return tableOf(shown, visit, note);
    this.#tell(`That cannot be played: ${error.cause}.`);
    return undefined;
  }

  #push(step: Step): void {
    ignoreSecondClick();
    this.dismiss();
    this.#enqueue("pushState", step);
  }

  #enqueue(how: How, step: Step): void {
    const era = this.#era;
    this.#set({ waiting: this.#state.waiting + 1 });
    const isWanted = (): boolean => era === this.#era && !hasMoved();
    this.#queue = this.#queue.then(async () => {
      const next = isWanted() ? await step().catch(reportError) : undefined;
      if (next && isWanted()) {
        const [screen, hash, note] = next;
        writeAddress(how, hash);
        if (screen.kind === "table") note?.(screen.shown.link);
        this.#set({ screen });
      }
      this.#set({ waiting: this.#state.waiting - 1 });
    });
  }

  #tell(text: string, dismiss: "Cancel" | "Close" = "Close"): void {
    this.#set({ notice: { text, dismiss } });
  }

  #set(part: Partial<PageState>): void {
    this.#state = { ...this.#state, ...part };
    this.onChange(this.#state);
  }
}
