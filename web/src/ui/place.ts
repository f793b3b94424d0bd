/** Where a word lies in some text, as offsets fit for `setSelectionRange`. */
export interface Span {
  lineStart: number;
  start: number;
  end: number;
  lineEnd: number;
}

// The same sets as in text/characters.hpp. A text box has already made each CR LF one LF.
const LINE_END = /[\n\r\v\x85\u2028\u2029]/;
const INVISIBLE = String.raw`[\uFEFF\u00AD\u2060\uFE0E\uFE0F\u200B-\u200F\u202A-\u202E\u2066-\u2069]`;

/** The word at the engine's line and column, which count from 1. */
export function spanAt(text: string, line: number, column: number): Span {
  const lines = text.split(LINE_END, line);
  const own = lines.pop() ?? "";
  const lineStart = lines.reduce((offset, earlier) => offset + earlier.length + 1, 0);
  const skipped = new RegExp(`^${INVISIBLE}*(?:.${INVISIBLE}*){0,${column - 1}}`, "u");
  const before = skipped.exec(own)?.[0].length ?? 0;
  const word = /^.?[^\s,;"]*/u.exec(own.slice(before))?.[0] ?? "";
  const start = lineStart + before;
  return { lineStart, start, end: start + word.length, lineEnd: lineStart + own.length };
}
