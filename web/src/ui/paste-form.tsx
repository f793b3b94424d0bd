import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault, Paste } from "../engine/protocol";
import type { Link, PlayDeal } from "../game";
import { recognise, type Reading } from "../recognise";
import { Button } from "./button";
import { useNavigation } from "./context";
import { Problem, selectFault } from "./problem";
import { either, grouped } from "./words";

interface Props {
  link: Link;
  /** What a deal should look like. */
  hint: string;
  play: PlayDeal;
}

interface Read {
  text: string;
  fault?: Fault;
  /** What is left to choose from. */
  reading?: Reading;
  others?: Reading[];
}

export function PasteForm({ link, hint, play }: Props): JSX.Element {
  const { game } = link;
  const { games } = useNavigation();
  const box = useRef<HTMLTextAreaElement>(null);
  const [read, setRead] = useState<Read>();

  async function choose({ game: chosen, paste }: Reading, index = 0): Promise<void> {
    const { text = "", title } = paste.deals[index] ?? {};
    const fault = await play(chosen, { deal: { text }, title });
    if (fault) setRead({ text, fault });
    // A paste of several deals stays, for the next of them.
    if (fault || paste.deals.length > 1 || !box.current) return;
    box.current.value = "";
    setRead(undefined);
  }

  async function accept(text: string, reading: Reading, others: Reading[] = []): Promise<void> {
    const [first, second] = reading.paste.deals;
    if (!first) setRead({ text, others, fault: { cause: "There is no deal here yet." } });
    else if (second || reading.paste.warning || others.length) setRead({ text, reading, others });
    else await choose(reading);
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const text = box.current?.value ?? "";
    const { answer: paste, error: fault, others } = await recognise(text, link, games);
    if (box.current?.value !== text) return;
    if (paste) return accept(text, { game, paste }, others);
    selectFault(box.current, fault);
    setRead({ text, fault, others });
  }

  const { reading, others = [] } = read ?? {};
  const only = reading?.paste.deals.length === 1;
  return (
    <form onSubmit={(event) => void submit(event)}>
      <label for="paste">Or paste a deal</label>
      <p id="paste-form" class="aside">
        {hint}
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
          choose={(index) => void choose(reading, index)}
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
            onClick={() => void choose(reading)}
          />
        )}
        {!reading && (
          <button class={others.length ? "button" : "button primary"}>Play pasted deal</button>
        )}
      </div>
    </form>
  );
}

function WhichDeal(props: { deals: Paste["deals"]; choose: (index: number) => void }): JSX.Element {
  const { deals, choose } = props;
  const list = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => list.current?.focus(), []);
  const play = (): void => choose(list.current?.selectedIndex ?? 0);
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
