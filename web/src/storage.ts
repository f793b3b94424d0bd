// What the page remembers between visits. The names and the values are permanent: see docs/web.md.
import { useState } from "preact/hooks";

const PREFIX = "cardsmith.";

/** What the browser would not store. It lasts until the page is closed. */
const unstored = new Map<string, string>();

function browser(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export function recall(name: string): string | undefined {
  return unstored.get(name) ?? browser()?.getItem(PREFIX + name) ?? undefined;
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

export function forget(name: string): void {
  unstored.delete(name);
  browser()?.removeItem(PREFIX + name);
}

/** The rest of each name that starts so. */
export function namesAfter(start: string): string[] {
  const all = [...Object.keys(browser() ?? {}), ...[...unstored.keys()].map((it) => PREFIX + it)];
  const whole = PREFIX + start;
  return [...new Set(all)].flatMap((it) => (it.startsWith(whole) ? it.slice(whole.length) : []));
}

const SWITCHES = { winnable: true, hints: false };
type Switch = keyof typeof SWITCHES;

export function isOn(name: Switch): boolean {
  const stored = recall(name);
  return stored === undefined ? SWITCHES[name] : stored === "on";
}

export function useSwitch(name: Switch): [on: boolean, toggle: () => void] {
  const [on, setOn] = useState(() => isOn(name));
  const toggle = (): void => {
    remember(name, on ? "off" : "on");
    setOn(!on);
  };
  return [on, toggle];
}
