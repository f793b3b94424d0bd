// A click that changes what is under the pointer must not be followed by its double.

let isIgnoring = false;

addEventListener(
  "click",
  (event) => {
    isIgnoring &&= event.detail > 1;
    if (!isIgnoring) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/** If the latest click turns out to be the first of a double click, the second does nothing. */
export function ignoreSecondClick(): void {
  isIgnoring = true;
}

const DOUBLE_TAP_MS = 450;

let last = { target: "", time: -Infinity };

/** Call it for each tap: says whether the one before was on the same target, a moment ago. */
export function isDoubleTap(target: string): boolean {
  const [before, time] = [last, performance.now()];
  last = { target, time };
  return before.target === target && time - before.time < DOUBLE_TAP_MS;
}
