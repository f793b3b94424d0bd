import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Result } from "../engine/protocol";
import type { Link } from "../game";
import { formatLink } from "../link";
import { Button } from "./button";

export interface Downloads {
  /** The deal in the statement's format. */
  text: string;
  /** Whether that names cards that the player cannot see. */
  hasSecrets?: boolean;
  diagram: () => Promise<Result<string>>;
}

export function download(name: string, type: string, content: string): void {
  const anchor = document.createElement("a");
  anchor.href = `data:${type};charset=utf-8,${encodeURIComponent(content)}`;
  anchor.download = name;
  anchor.click();
}

export function Share(props: Downloads & { link: Link }): JSX.Element {
  const { link, text, hasSecrets, diagram } = props;
  const box = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState("");
  const address = new URL(formatLink(link), location.href).href;
  const name = `${link.game.name}-${"number" in link.deal ? link.deal.number : "deal"}`;
  // After "##", a line is read as a heading whatever it holds.
  const heading = link.title ? `## ${link.title.replace(/[\s\p{Cc}]+/gu, " ")}\n` : "";

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(address);
      setNote("The link was copied.");
    } catch {
      setNote(
        "This page is not allowed to use the clipboard. The link is selected, so you can copy it.",
      );
    }
  }

  async function saveDiagram(): Promise<void> {
    const { answer, error } = await diagram();
    if (error) setNote(`There is no diagram: ${error.cause}.`);
    else download(`${name}.svg`, "image/svg+xml", answer);
  }

  return (
    <>
      <label for="address">Link to this deal and its moves</label>
      <div class="row">
        <input id="address" ref={box} readOnly value={address} />
        <Button label="Copy link" primary onClick={() => void copy()} />
      </div>
      {location.protocol === "file:" && (
        <p class="problem">
          This page is a file on your device, so the link works only here. For someone else, send
          the file too, and the part of the link from the # on. Or put the file on a web site.
        </p>
      )}
      <p class="aside" aria-live="polite">
        {note}
      </p>
      {hasSecrets && <p>The deal’s file shows every card, even those that are face down.</p>}
      <div class="row">
        <Button
          label="Download deal"
          onClick={() => download(`${name}.txt`, "text/plain", heading + text)}
        />
        <Button label="Download diagram" onClick={() => void saveDiagram()} />
      </div>
    </>
  );
}
