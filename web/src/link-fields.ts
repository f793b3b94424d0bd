// The fields of a link, whatever the game.
import { either } from "./ui/words";

export const WORD = /^\w+$/;
const WORDS = /^\w+(-\w+)*$/;

/** Fields to write, in order. One that is empty, zero or false is left out. */
export type FieldValues = Record<string, string | number | false | undefined>;

export function writeFields(fields: FieldValues): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, String(value));
  return `#${query.toString()}`;
}

function mustBe(name: string, choices: readonly string[]): never {
  throw new Error(`its "${name}" must be ${either(choices)}`);
}

/** The words of a deal's text, for a list. */
export const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];

/** A link's fields. Each is taken once, so that any left over can be reported. */
export class FieldReader {
  readonly #query: URLSearchParams;

  constructor(hash: string) {
    this.#query = new URLSearchParams(hash.slice(1));
  }

  optional(name: string, form = /^/): string | undefined {
    const [value, repeat] = this.#query.getAll(name);
    if (repeat !== undefined) throw new Error(`it has "${name}" twice`);
    if (value !== undefined && !form.test(value)) throw new Error(`its "${name}" cannot be read`);
    this.#query.delete(name);
    return value;
  }

  required(name: string, form?: RegExp): string {
    const value = this.optional(name, form);
    if (value === undefined) throw new Error(`it has no "${name}"`);
    return value;
  }

  /** Words with "-" between them. */
  list(name: string): string[] | undefined {
    return this.optional(name, WORDS)?.split("-");
  }

  choice<T extends string>(name: string, choices: readonly T[], fallback: T): T {
    const value = this.optional(name) ?? fallback;
    return choices.find((each) => each === value) ?? mustBe(name, choices);
  }

  finish(): void {
    for (const name of this.#query.keys()) throw new Error(`"${name}" does not belong in it`);
  }
}
