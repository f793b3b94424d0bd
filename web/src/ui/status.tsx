import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Prose } from "./cards";

/** A headline, and what to know or do next. Cards are in the engine's spelling. */
export type Words = [headline: string, detail: string];

interface Props {
  words: Words;
  /** Set while the game plays by itself, when a screen reader could not keep up. */
  quiet?: boolean;
  children?: ComponentChildren;
}

export function Status({ words: [headline, detail], quiet, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = box.current ?? {};
    setScrolls(scrollHeight > clientHeight);
    box.current?.scrollTo(0, 0);
  }, [headline, detail]);
  return (
    <div
      ref={box}
      class="status"
      role="status"
      tabIndex={scrolls ? 0 : undefined}
      aria-live={quiet ? "off" : "polite"}
    >
      <p class="headline">
        <Prose text={headline} />
      </p>
      <p class="detail">
        <Prose text={detail} />
      </p>
      {children}
    </div>
  );
}

export function Tally({ label, value }: { label: string; value: string | number }): JSX.Element {
  return (
    <p class="tally">
      <span>{label}</span> <strong>{value}</strong>
    </p>
  );
}
