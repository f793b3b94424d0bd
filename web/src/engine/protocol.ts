// The requests that src/wasm/ answers.

/** A number is a string because it may have 21 digits, or be one such as "ms12". */
export type DealSource = { number: string } | { text: string };

/** Where a word and its line lie in some text, as offsets fit for `setSelectionRange`. */
export interface Span {
  lineStart: number;
  start: number;
  end: number;
  lineEnd: number;
}

export interface Fault {
  cause: string;
  /** Both count from 1, and a column counts characters. */
  line?: number;
  column?: number;
  /** That place in the request's `text`. */
  span?: Span;
}

export interface Paste {
  /** Each with its heading, or "", and in the statement's exact format. */
  deals: { title: string; text: string }[];
  warning?: string;
}

/** Each request's fields, and its answer. A game adds its own from protocol.ts in its folder. */
export interface Protocol {
  [read: `${string}.read`]: [{ text: string; options?: object }, Paste];
}

export type Ask = keyof Protocol;
export type Fields<A extends Ask> = Protocol[A][0];
export type Answer<A extends Ask> = Protocol[A][1];
export type Result<T> = { answer: T; error?: undefined } | { answer?: undefined; error: Fault };
export type Reply<A extends Ask> = Result<Answer<A>>;
