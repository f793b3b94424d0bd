// A mistake in text that was typed or pasted.
import type { JSX } from "preact";
import type { Fault } from "../engine/protocol";

/** Characters shown on each side of a mistake. */
const EXCERPT = 14;

/** Selecting does not scroll. Tabs and wide characters take any width, so a copy is measured. */
export function selectFault(box: HTMLTextAreaElement | null, { span }: Fault): void {
  if (!box || !span) return;
  box.focus();
  box.setSelectionRange(span.start, span.end);
  const copy = document.createElement("pre");
  copy.className = "ruler";
  copy.textContent = box.value.slice(span.lineStart, span.start);
  box.after(copy);
  const linesAbove = box.value.slice(0, span.start).split("\n").length - 1;
  box.scrollTo(
    copy.offsetWidth - box.clientWidth / 2,
    (linesAbove - 2) * parseFloat(getComputedStyle(box).lineHeight),
  );
  copy.remove();
}

export function Problem({
  text,
  cause,
  line,
  column,
  span,
}: Fault & { text: string }): JSX.Element {
  if (!span) return <p>{cause}</p>;
  const { lineStart, start, end, lineEnd } = span;
  return (
    <>
      <p>
        Line {line}, column {column}: {cause}
      </p>
      <p class="excerpt" aria-hidden="true">
        {text.slice(Math.max(lineStart, start - EXCERPT), start)}
        <mark>{text.slice(start, Math.min(end, start + EXCERPT))}</mark>
        {text.slice(end, Math.min(lineEnd, end + EXCERPT))}
      </p>
    </>
  );
}
