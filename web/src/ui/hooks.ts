import type { RefObject } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { OpenDialog } from "./context";

/** Whether a media query holds, now and as it changes. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => (media.onchange = null);
  }, [query]);
  return matches;
}

export const useReducedMotion = (): boolean => useMedia("(prefers-reduced-motion)");

/**
 * Runs the latest `action` once `key` has held a value other than false for `ms`. Time stands still
 * behind a dialog.
 */
export function useAfter(ms: number, key: string | object | false, action: () => void): void {
  const [dialog] = useContext(OpenDialog);
  const latest = useRef(action);
  latest.current = action;
  const done = useRef<typeof key>(false);
  useLayoutEffect(() => {
    if (key !== done.current) done.current = false;
    if (key === done.current || dialog) return undefined;
    const timer = setTimeout(() => {
      done.current = key;
      latest.current();
    }, ms);
    return () => clearTimeout(timer);
  }, [ms, key, dialog]);
}

/** Runs the latest `action` at first, and whenever `key` changes. */
export function useOnChange(key: unknown, action: () => unknown): void {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => void latest.current(), [key]);
}

/** State that belongs to one value of `key`, and is forgotten when the key changes. */
export function useStateFor<T>(key: unknown): [T | undefined, (value: T | undefined) => void] {
  const [held, setHeld] = useState<{ key: unknown; value: T | undefined }>();
  useLayoutEffect(() => setHeld((old) => (old?.key === key ? old : undefined)), [key]);
  return [held && held.key === key ? held.value : undefined, (value) => setHeld({ key, value })];
}

/** An element's size, once it has been laid out and as it changes. */
export function useSize(element: RefObject<Element>): DOMRectReadOnly | undefined {
  const [size, setSize] = useState<DOMRectReadOnly>();
  useLayoutEffect(() => {
    if (!element.current) return undefined;
    setSize(element.current.getBoundingClientRect());
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
