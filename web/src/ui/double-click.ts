// A click that changes what is under the pointer must not be followed by its double.

/** Not every browser counts taps as it counts clicks. These limits are in ms and in pixels. */
const DOUBLE_TAP = { time: 400, distance: 16 };

let last: MouseEvent | undefined;
let isSecond = false;
let isIgnoring = false;

function follows(event: MouseEvent, before?: MouseEvent): boolean {
  // A key's click has no detail.
  if (event.detail !== 1) return event.detail > 1;
  if (!before || matchMedia("(pointer: fine)").matches) return false;
  const distance = Math.hypot(event.x - before.x, event.y - before.y);
  return event.timeStamp - before.timeStamp < DOUBLE_TAP.time && distance < DOUBLE_TAP.distance;
}

addEventListener(
  "click",
  (event) => {
    isSecond = follows(event, last);
    last = event;
    // A third click is meant: the player has seen what the first one did.
    const isIgnored = isIgnoring && isSecond;
    isIgnoring = false;
    if (!isIgnored) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/** Whether the click now being handled is the second of a double click or a double tap. */
export const isSecondClick = (): boolean => isSecond;

/** If the latest click turns out to be the first of two, the second does nothing. */
export function ignoreSecondClick(): void {
  isIgnoring = true;
}
