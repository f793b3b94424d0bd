// Keys that need no particular control to have the focus.
import { useContext, useLayoutEffect } from "preact/hooks";
import { OpenDialog } from "./context";

const isPlain = (event: KeyboardEvent): boolean =>
  !event.ctrlKey && !event.metaKey && !event.altKey;

/** Keys that work wherever the focus is, except in a dialog. Letters are given in lower case. */
export function useKeys(actions: Record<string, () => void>): void {
  const [dialog] = useContext(OpenDialog);
  useLayoutEffect(() => {
    const act = (event: KeyboardEvent): void => {
      const action = actions[event.key.toLowerCase()];
      if (!action || dialog || !isPlain(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", act);
    return () => removeEventListener("keydown", act);
  });
}

/** Gives the focus to the part of the table that `data-arrows` marks, if that lists this arrow. */
export function focusTable(arrow = "ArrowRight"): boolean {
  const part = document.querySelector<HTMLElement>(`[data-arrows~="${arrow}"]`);
  (part?.querySelector<HTMLElement>("[tabindex='0']") ?? part)?.focus();
  return part !== null;
}

export const ALL_ARROWS = "ArrowLeft ArrowRight ArrowUp ArrowDown";

/** An arrow that nothing else has a use for brings the focus to the table. */
export function useArrowsAnywhere(isOn: boolean): void {
  useLayoutEffect(() => {
    const bring = (event: KeyboardEvent): void => {
      if (!isOn || !event.key.startsWith("Arrow") || !isPlain(event)) return;
      const hasUse = document.activeElement?.closest(
        "[data-arrows], select, input, [tabindex='0']",
      );
      if (!hasUse && focusTable(event.key)) event.preventDefault();
    };
    addEventListener("keydown", bring);
    return () => removeEventListener("keydown", bring);
  }, [isOn]);
}
