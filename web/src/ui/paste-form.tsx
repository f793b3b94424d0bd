import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dealer } from "../engine/client";
import type { Fault, Paste } from "../engine/protocol";
import type { Dealt, Game } from "../game";
import { Button } from "./button";
import { grouped } from "./words";

/** Characters shown on each side of a mistake. */
const EXCERPT = 14;

interface Props {
  game: Game;
  onDeal: (dealt: Dealt) => void;
}

export function PasteForm({ game, onDeal }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [read, setRead] = useState<{ text: string; fault?: Fault; paste?: Paste }>();
  const choose = ({ text, title }: Paste["deals"][number]): void =>
    onDeal({ deal: { text }, title });

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const text = box.current?.value ?? "";
    const { answer: paste, error: fault } = await dealer.ask(`${game.name}.read`, { text });
    const [first, second] = paste?.deals ?? [];
    if (fault && box.current) select(box.current, fault);
    if (!first) setRead({ text, fault: fault ?? { cause: "There is no deal here yet." } });
    else if (second || paste?.warning) setRead({ text, paste });
    else choose(first);
  }

  return (
    <form onSubmit={(event) => void submit(event)}>
      <label for="paste">Or paste a deal</label>
      <p id="paste-form" class="aside">
        {game.pasteHint}
      </p>
      <textarea
        id="paste"
        ref={box}
        rows={6}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        aria-invalid={read?.fault !== undefined}
        aria-describedby="paste-problem paste-form"
        onInput={() => setRead(undefined)}
      />
      <div id="paste-problem" class="problem" role="alert">
        {read?.fault && <Problem text={read.text} {...read.fault} />}
        {read?.paste?.warning}
      </div>
      {read?.paste ? (
        <WhichDeal deals={read.paste.deals} choose={choose} />
      ) : (
        <button class="button primary">Play pasted deal</button>
      )}
    </form>
  );
}

function select(box: HTMLTextAreaElement, { line, column, span }: Fault): void {
  if (!line || !column || !span) return;
  box.focus();
  box.setSelectionRange(span.start, span.end);
  // Selecting does not scroll. A monospaced character is about 0.6 em wide.
  const { fontSize, lineHeight } = getComputedStyle(box);
  box.scrollTo(
    column * 0.6 * parseFloat(fontSize) - box.clientWidth * 0.7,
    (line - 3) * parseFloat(lineHeight),
  );
}

function Problem({ text, cause, line, column, span }: Fault & { text: string }): JSX.Element {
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

function WhichDeal(props: {
  deals: Paste["deals"];
  choose: (deal: Paste["deals"][number]) => void;
}): JSX.Element {
  const { deals, choose } = props;
  const list = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => list.current?.focus(), []);
  const play = (): void => {
    const deal = deals[list.current?.selectedIndex ?? 0];
    if (deal) choose(deal);
  };
  return (
    <>
      <label for="which">Which deal? Found {grouped(deals.length)}.</label>
      <div class="row">
        <select id="which" ref={list}>
          {deals.map(({ title, text }, i) => (
            <option key={i}>{`${i + 1}. ${title || `${text.split(/\s/, 6).join(" ")} …`}`}</option>
          ))}
        </select>
        <Button label="Play this deal" primary onClick={play} />
      </div>
    </>
  );
}
