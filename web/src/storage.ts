// What the page remembers between visits. The names and the values are permanent: see docs/web.md.
import { useState } from "preact/hooks";

/** What the browser would not store. It lasts until the page is closed. */
const unstored = new Map<string, string>();

export function recall(name: string): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(`cardsmith.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`cardsmith.${name}`, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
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
