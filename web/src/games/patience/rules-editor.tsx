import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { dealer } from "../../engine/client";
import { useReply } from "../../engine/use-reply";
import type { Link } from "../../game";
import { recall, remember } from "../../storage";
import { Button } from "../../ui/button";
import { Problem, selectFault } from "../../ui/problem";
import { download } from "../../ui/share";
import { either } from "../../ui/words";
import { CATALOGUE, FIRST_RULES } from "./catalogue";
import { Paragraphs } from "./help";
import type { PatiencePlay } from "./link";
import { PlayRules } from "./play-rules";
import type { Menu } from "./protocol";

/** In storage, and in the menu of starts. */
const DRAFT = "draft";

/** A rules file, checked as it is typed, and read back in words. */
export function RulesEditor({ link }: { link: Link<PatiencePlay> }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(link.options.rules ?? "");
  const { answer, error } = useReply(dealer, "own.check", { text });
  const menus = useReply(dealer, "own.check", { text: FIRST_RULES }).answer?.menus ?? [];
  // What was said of the last text stays until this one is judged, so that nothing flickers.
  const judged = useRef({ text, answer, error });
  if (answer ?? error) judged.current = { text, answer, error };
  const fault = judged.current.error;

  async function startFrom(name: string): Promise<void> {
    const file =
      name === DRAFT ? recall(DRAFT) : (await dealer.ask(`${name}.rules`, {})).answer?.file;
    if (file) setText(file);
  }

  return (
    <>
      <div class="heading">
        <label for="rules">Rules file</label>
        <select
          aria-label="Start from"
          value=""
          onChange={({ currentTarget: menu }) => void startFrom(menu.value)}
        >
          <option value="">Start from…</option>
          {recall(DRAFT) && <option value={DRAFT}>What you last typed</option>}
          {CATALOGUE.filter(({ hasFile }) => hasFile).map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </div>
      <textarea
        id="rules"
        ref={box}
        rows={9}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        aria-invalid={fault !== undefined}
        aria-describedby="rules-problem"
        onInput={({ currentTarget: { value } }) => {
          setText(value);
          remember(DRAFT, value);
        }}
      />
      <div id="rules-problem" class="problem" aria-live="polite">
        {fault && <Problem text={judged.current.text} {...fault} />}
      </div>
      <div class="row">
        <PlayRules link={link} options={{ rules: text }} idle={fault !== undefined} />
        {fault ? (
          <Button label="Go to the mistake" onClick={() => selectFault(box.current, fault)} />
        ) : (
          <Button label="Download" onClick={() => download("rules.toml", "text/plain", text)} />
        )}
      </div>
      <details>
        <summary>What you can write</summary>
        <dl>
          <Key name="name">The title, in quotes</Key>
          <Key name="columns">How many cards each column is dealt, as in [1, 2, 3]</Key>
          <Key name="face_down">How many of each column’s cards are face down, as in [0, 1, 2]</Key>
          {menus.map((menu) => (
            <Key key={menu.field} name={menu.field.replaceAll("-", "_")}>
              {`${menu.about}: ${valuesInFile(menu)}`}
            </Key>
          ))}
        </dl>
      </details>
      {judged.current.answer && (
        <>
          <h3>Your rules, in words</h3>
          <Paragraphs rules={judged.current.answer.paragraphs} />
        </>
      )}
    </>
  );
}

function valuesInFile({ values }: Menu): string {
  if (values.includes("yes")) return "true or false";
  const words = values.filter((value) => isNaN(Number(value))).map((word) => `"${word}"`);
  return either(
    values.length - words.length > 3 ? ["a number", ...words] : words.length ? words : values,
  );
}

function Key({ name, children }: { name: string; children: string }): JSX.Element {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}
