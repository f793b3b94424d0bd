// What the page shows, and every way to change it. Changes are made one at a time, and each reaches
// the screen, the address and storage only once the engine has accepted it. So the page cannot
// write a link that it would refuse, however late the engine answers.
import { hasMoved, readAddress, writeAddress } from "./address";
import { SLOW_MS } from "./engine/client";
import type { Change, Game, Link, Shown } from "./game";
import { formatLink, opening, parseLink } from "./link";
import { salvage, type Salvage } from "./salvage";
import { isOn, recall, remember } from "./storage";
import { ignoreSecondClick } from "./ui/double-click";

export type Screen =
  | { kind: "front" }
  | { kind: "table"; shown: Shown; visit: number }
  | ({ kind: "damaged"; cause: string } & Salvage);

export interface PageState {
  screen?: Screen;
  /** How many changes are waiting for the engine. */
  waiting: number;
  notice?: { text: string; dismiss: "Cancel" | "Close" };
}

type How = Parameters<typeof writeAddress>[0];
type Destination = [Screen, hash: string];
/** Resolves to nothing if there is no change. */
type Step = () => Promise<Destination | undefined>;

const DEALS_AT_A_TIME = 50;

/** Picked by chance, and short enough to read out. */
const anyNumber = (): string => String(1 + Math.floor(Math.random() * 999_999));

function tableOf(shown: Shown, visit: number): Destination {
  return [{ kind: "table", shown, visit }, formatLink(shown.link)];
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
    this.#enqueue("replaceState", () => this.#restore(hash), true);
  }

  showFront(): void {
    this.#push(() => this.#restore(""));
  }

  /** Starts another game, so that Back returns to this one. */
  open<Play extends object>(link: Link<Play>): void {
    this.#push(() => this.#play(link, ++this.#visits));
  }

  savedLink(game: Game): Link | undefined {
    return parseLink(recall(`game.${game.name}`) ?? "", [game]).answer;
  }

  resume(game: Game): void {
    const hash = recall(`game.${game.name}`);
    if (hash) this.#push(() => this.#restore(hash));
    else this.dealAnew(game);
  }

  /** Keeps the settings that the game last had. */
  dealAnew(game: Game): void {
    ignoreSecondClick();
    this.dismiss();
    const { signal } = this.#dealing;
    const slow = setTimeout(() => {
      if (!signal.aborted) this.#tell("Looking for a deal that can be won…", "Cancel");
    }, SLOW_MS);
    void this.#queue.then(() => this.#deal(game, signal)).then(() => clearTimeout(slow));
  }

  update(game: Game, change: (now: Shown) => Change<object> | Promise<Change<object>>): void {
    this.#enqueue("replaceState", async () => {
      const { screen } = this.#state;
      if (screen?.kind !== "table" || screen.shown.link.game !== game) return undefined;
      const changed = await change(screen.shown);
      return changed ? this.#play({ ...screen.shown.link, ...changed }, screen.visit) : undefined;
    });
  }

  /** Takes the notice away, and ends any search for a deal. */
  dismiss(): void {
    this.#dealing.abort();
    this.#dealing = new AbortController();
    this.#set({ notice: undefined });
  }

  async #deal(game: Game, signal: AbortSignal): Promise<void> {
    const { screen } = this.#state;
    const onTable = screen?.kind === "table" && screen.shown.link.game === game;
    const play = game.opening(onTable ? screen.shown.link : this.savedLink(game));
    while (!signal.aborted) {
      const numbers = Array.from({ length: DEALS_AT_A_TIME }, anyNumber);
      const { answer: number, error } =
        game.winnable && isOn("winnable")
          ? await game.winnable(play, numbers, signal)
          : { answer: anyNumber() };
      if (number) this.open(opening(game, { deal: { number } }, play));
      if (error) this.#tell(`No deal could be found: ${error.cause}.`);
      if (number !== null) return;
    }
  }

  async #restore(hash: string): ReturnType<Step> {
    if (!hash) return [{ kind: "front" }, hash];
    const { answer: link, error: fault } = parseLink(hash, this.games);
    const { answer: shown, error } = fault ? { error: fault } : await link.game.show(link);
    if (shown) return tableOf(shown, ++this.#visits);
    return [{ kind: "damaged", cause: error.cause, ...(await salvage(hash, this.games)) }, hash];
  }

  async #play(link: Link, visit: number): ReturnType<Step> {
    const { answer: shown, error } = await link.game.show(link);
    if (shown) return tableOf(shown, visit);
    this.#tell(`That cannot be played: ${error.cause}.`);
    return undefined;
  }

  #push(step: Step): void {
    ignoreSecondClick();
    this.dismiss();
    this.#enqueue("pushState", step);
  }

  #enqueue(how: How, step: Step, isArrival = false): void {
    const era = this.#era;
    this.#set({ waiting: this.#state.waiting + 1 });
    const isWanted = (): boolean => era === this.#era && !hasMoved();
    this.#queue = this.#queue.then(async () => {
      const next = isWanted() ? await step().catch(reportError) : undefined;
      if (next && isWanted()) {
        const [screen, hash] = next;
        writeAddress(how, hash);
        if (screen.kind === "table") this.#save(screen.shown.link, hash, isArrival);
        this.#set({ screen });
      }
      this.#set({ waiting: this.#state.waiting - 1 });
    });
  }

  /** An old address of the saved deal, as Back or another tab may show, must not undo its moves. */
  #save(link: Link, hash: string, isArrival: boolean): void {
    const saved = isArrival ? this.savedLink(link.game) : undefined;
    const isSameDeal = JSON.stringify(saved?.deal) === JSON.stringify(link.deal);
    if (saved && isSameDeal && formatLink(saved).length > hash.length) return;
    remember(`game.${link.game.name}`, hash);
  }

  #tell(text: string, dismiss: "Cancel" | "Close" = "Close"): void {
    this.#set({ notice: { text, dismiss } });
  }

  #set(part: Partial<PageState>): void {
    this.#state = { ...this.#state, ...part };
    this.onChange(this.#state);
  }
}
