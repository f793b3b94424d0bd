/** "1,000,000". */
export const grouped = (number: number): string => number.toLocaleString("en");

/** "1 move", "2 moves". */
export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export const countOfCards = (count: number): string => counted(count, "card");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b or c". */
export const either = (items: readonly string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);
