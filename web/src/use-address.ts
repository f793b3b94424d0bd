import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Link, Navigation } from "./game";
import { GAMES } from "./games/list";
import { formatLink, newGame, parseLink, type DamagedLink } from "./link";

const RETRY_MS = 1000;

/** Links that came from the address. They are not written back, so a damaged one can be mended. */
const arrivals = new WeakSet<Link | DamagedLink>();

function readAddress(): Link | DamagedLink {
  if (!location.hash) return newGame(GAMES[0]);
  const link = parseLink(location.hash, GAMES);
  arrivals.add(link);
  return link;
}

/** Browsers ration these calls: past the ration some throw, and some do nothing. */
function write(how: "pushState" | "replaceState", link: Link): boolean {
  const hash = formatLink(link);
  try {
    history[how](null, "", hash);
  } catch {
    return false;
  }
  return location.hash === hash;
}

/** The game on the table, kept in step with the address. */
export function useAddress(): [Link | DamagedLink, Navigation] {
  const [link, setLink] = useState(readAddress);

  useLayoutEffect(() => {
    const follow = (): void => setLink(readAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useLayoutEffect(() => {
    if (!link.game || arrivals.has(link) || write("replaceState", link)) return undefined;
    const timer = setInterval(() => {
      if (write("replaceState", link)) clearInterval(timer);
    }, RETRY_MS);
    return () => clearInterval(timer);
  }, [link]);

  const open = useCallback((next: Link) => {
    write("pushState", next);
    setLink(next);
  }, []);

  return [link, { update: setLink, open }];
}
