import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault, Paste } from "../engine/protocol";
import type { Game, PlayDeal } from "../game";
import { recognise, type Reading } from "../recognise";
import { Button } from "./button";
import { useNavigation } from "./context";
import { either, grouped } from "./words";

/** Characters shown on each side of a mistake. */
const EXCERPT = 14;

interface Props {
  game: Game;
  play: PlayDeal;
}

interface Read {
  text: string;
  fault?: Fault;
  /** What is left to choose from. */
  reading?: Reading;
  others?: Reading[];
}

export function PasteForm({ game, play }: Props): JSX.Element {
  const { games } = useNavigation();
  const box = useRef<HTMLTextAreaElement>(null);
  const [read, setRead] = useState<Read>();

  async function choose(chosen: Game, { text, title }: Paste["deals"][number]): Promise<void> {
    const fault = await play(chosen, { deal: { text }, title });
    if (fault) setRead({ text, fault });
  }

  async function accept(text: string, reading: Reading, others: Reading[] = []): Promise<void> {
    const [first, second] = reading.paste.deals;
    if (!first) setRead({ text, others, fault: { cause: "There is no deal here yet." } });
    else if (second || reading.paste.warning || others.length) setRead({ text, reading, others });
    else await choose(reading.game, first);
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const text = box.current?.value ?? "";
    const { answer: paste, error: fault, others } = await recognise(text, game, games);
    if (box.current?.value !== text) return;
    if (paste) return accept(text, { game, paste }, others);
    select(box.current, fault);
    setRead({ text, fault, others });
  }

  const { reading, others = [] } = read ?? {};
  const only = reading?.paste.deals.length === 1 && reading.paste.deals[0];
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
        {others.length > 0 && (
          <p>
            This looks like a deal of {either(others.map((it) => it.game.title.join("")))}.{" "}
            {read?.fault && `As a deal of ${game.title.join("")}, it has this mistake:`}
          </p>
        )}
        {read?.fault && <Problem text={read.text} {...read.fault} />}
        {reading?.paste.warning}
      </div>
      {reading && !only && (
        <WhichDeal
          key={reading.game.name}
          deals={reading.paste.deals}
          choose={(deal) => void choose(reading.game, deal)}
        />
      )}
      <div class="actions">
        {others.map((other) => (
          <Button
            key={other.game.name}
            label={`Play it in ${other.game.title[0]}`}
            primary
            onClick={() => void accept(read?.text ?? "", other)}
          />
        ))}
        {reading && only && (
          <Button
            label={others.length ? "Play it here" : "Play this deal"}
            primary={!others.length}
            onClick={() => void choose(reading.game, only)}
          />
        )}
        {!reading && (
          <button class={others.length ? "button" : "button primary"}>Play pasted deal</button>
        )}
      </div>
    </form>
  );
}

/** Selecting does not scroll. Tabs and wide characters take any width, so a copy is measured. */
function select(box: HTMLTextAreaElement, { span }: Fault): void {
  if (!span) return;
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
