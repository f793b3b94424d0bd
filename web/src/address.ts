// The browser's address, which both the page and the player change.

const RETRY_MS = 1000;

let retry: ReturnType<typeof setTimeout> | undefined;
/** The last that the page read or wrote. */
let known = "";

export function readAddress(): string {
  clearTimeout(retry);
  return (known = location.hash);
}

/** Whether the player has gone to another address. The event that says so may be still to come. */
export const hasMoved = (): boolean => location.hash !== known;

/** Browsers ration these calls: past the ration some throw, and some do nothing. */
export function writeAddress(how: "pushState" | "replaceState", hash: string): void {
  if (hasMoved() || readAddress() === hash) return;
  try {
    history[how](null, "", hash || "#");
  } catch {
    // The check below covers both.
  }
  if (readAddress() !== hash) retry = setTimeout(() => writeAddress(how, hash), RETRY_MS);
}
