// Writes the browser's address, however often the game changes.

const RETRY_MS = 1000;

let retry: ReturnType<typeof setTimeout> | undefined;

/** Browsers ration these calls: past the ration some throw, and some do nothing. */
export function writeAddress(how: "pushState" | "replaceState", hash: string): void {
  stopWriting();
  if (location.hash === hash) return;
  try {
    history[how](null, "", hash || "#");
  } catch {
    // The check below covers both.
  }
  if (location.hash !== hash) retry = setTimeout(() => writeAddress(how, hash), RETRY_MS);
}

/** For when the player has gone to another address. */
export function stopWriting(): void {
  clearTimeout(retry);
}
