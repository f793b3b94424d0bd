/** "1,000,000". */
export const grouped = (number: number): string => number.toLocaleString("en");

/** "1 card", "2 cards". */
export const countOfCards = (count: number): string => `${count} card${count === 1 ? "" : "s"}`;

/** "a, b or c". */
export const either = (items: string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);
