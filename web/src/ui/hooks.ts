import { useLayoutEffect, useRef, useState } from "preact/hooks";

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

/** Runs the latest `action` once `key` has held a value other than false for `ms`. */
export function useAfter(ms: number, key: string | false, action: () => void): void {
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => {
    if (key === false) return undefined;
    const timer = setTimeout(() => latest.current(), ms);
    return () => clearTimeout(timer);
  }, [ms, key]);
}

/** State that belongs to one value of `key`, and is forgotten when the key changes. */
export function useStateFor<T>(key: string): [T | undefined, (value: T | undefined) => void] {
  const [held, setHeld] = useState<{ key: string; value: T | undefined }>();
  useLayoutEffect(() => setHeld(undefined), [key]);
  return [held?.key === key ? held.value : undefined, (value) => setHeld({ key, value })];
}
