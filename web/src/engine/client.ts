import type { Answer, Ask, Fields, Reply } from "./protocol";
import EngineWorker from "./worker?worker&inline";

/** The cause given when a worker dies, as opposed to refusing a request. */
export const ENGINE_FAILED = "the engine stopped; it needs WebAssembly and up to 128 MB of memory";

/** A search that ends sooner than this is not worth a Cancel button. */
export const SLOW_MS = 400;

interface Job {
  request: string;
  settle: (reply: string) => void;
}

/** Half a surrogate pair has no form in UTF-8. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

/** One worker, started on demand, which takes requests in turn. */
export class Engine {
  #worker: Worker | undefined;
  /** The first is the one at work. */
  #jobs: Job[] = [];

  /** Never rejects. Once `signal` aborts, the work stops and the promise never settles. */
  ask<A extends Ask>(ask: A, fields: Fields<A>, signal?: AbortSignal): Promise<Reply<A>> {
    return new Promise((resolve) => {
      const job: Job = {
        request: JSON.stringify({ ask, ...fields }, wellFormed),
        settle: (reply) => resolve(JSON.parse(reply) as { answer: Answer<A> }),
      };
      signal?.addEventListener("abort", () => this.#drop(job));
      if (this.#jobs.push(job) === 1) this.#startNext();
    });
  }

  #startNext(): void {
    const job = this.#jobs[0];
    if (job) (this.#worker ??= this.#spawn()).postMessage(job.request);
  }

  #spawn(): Worker {
    const worker = new EngineWorker();
    const finish = (reply: string): void => {
      this.#jobs.shift()?.settle(reply);
      this.#startNext();
    };
    worker.onmessage = ({ data }: MessageEvent<string>) => finish(data);
    worker.onerror = () => {
      this.#kill();
      finish(JSON.stringify({ error: { cause: ENGINE_FAILED } }));
    };
    return worker;
  }

  /** A busy worker reads no messages, so the only way to stop it is to end it. */
  #drop(job: Job): void {
    const atWork = job === this.#jobs[0];
    this.#jobs = this.#jobs.filter((other) => other !== job);
    if (!atWork) return;
    this.#kill();
    this.#startNext();
  }

  #kill(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}

/** Reads deals, applies the rules and draws. It never searches, so it always answers at once. */
export const dealer = new Engine();
/** Searches, and keeps what it learns about a deal from turn to turn. */
export const searcher = new Engine();
/** Looks for a deal that can be won, without waiting for the searcher. */
export const finder = new Engine();
