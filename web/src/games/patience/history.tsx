import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Prose } from "../../ui/cards";
import type { Review } from "./coach/use-review";
import type { Table } from "./protocol";

/** The list shows no more than this many moves on each side of the current one. */
const REACH = 200;

/** The moves made, and more faintly those that Redo would make. */
export function History({ table, marks }: { table: Table; marks: Review["marks"] }): JSX.Element {
  const { line, made } = table;
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const current = panel.current?.querySelector<HTMLElement>("[aria-current=true]");
    panel.current?.scrollTo(0, (current?.offsetTop ?? 0) - panel.current.clientHeight / 2);
  }, [made]);

  const first = Math.max(0, made - REACH);
  const marked = marks.join();
  const items = useMemo(
    () =>
      line.slice(first, made + REACH).map(({ words }, i) => {
        const turn = first + i;
        const mark = marked.split(",")[turn];
        return (
          <li
            key={turn}
            class={turn >= made ? "undone" : undefined}
            aria-current={turn === made - 1}
          >
            <Prose text={words} />{" "}
            {mark && <i class={`mark ${mark}`} role="img" aria-label={`bad ${mark}`} />}
          </li>
        );
      }),
    [line, first, made, marked],
  );
  return (
    <section ref={panel} class="panel history" aria-label="Moves" tabIndex={0}>
      <h2>Moves</h2>
      {line.length === 0 && <p class="aside">There are none yet.</p>}
      <ol start={first + 1}>{items}</ol>
    </section>
  );
}
