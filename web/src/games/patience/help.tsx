import type { JSX } from "preact";
import type { Entry } from "./catalogue";
import type { Role, Table } from "./protocol";
import { hasRole } from "./use-hand";

/** A term between *stars* is in bold. */
export function Paragraphs({ rules }: { rules: string[] }): JSX.Element {
  return (
    <>
      {rules.map((rule) => (
        <p key={rule}>{rule.split("*").map((part, i) => (i % 2 ? <b>{part}</b> : part))}</p>
      ))}
    </>
  );
}

export function Help({ entry, table }: { entry: Entry; table: Table }): JSX.Element {
  const has = (role: Role): boolean => hasRole(table, role);
  return (
    <>
      <Paragraphs rules={table.rules} />
      <h3>Moving</h3>
      <p>
        Tap a card, or drag it. If you must say where it goes, the places glow: tap one, or tap the
        card again to put it down. A double tap takes the likeliest place.
        {has("removed") &&
          " To remove a pair, tap one card and then the other, or drag one onto the other."}
        {has("talon") && !has("turner") && " Tap the face-down talon to draw."}
        {table.passes !== 1 && !has("turner") && " When it is empty, tap it to redeal."}
        {table.builds && " The game finishes by itself when nothing is left to decide."}
      </p>
      <h3>Getting help</h3>
      <p>
        <b>Hint</b> uses only the cards that you have seen, and estimates your chance of a win.{" "}
        <b>Peek</b> and <b>Solution</b> look at every card, and are exact.{" "}
        <b>Where did I go wrong?</b> draws your chance move by move, and goes back to the move that
        lost the game. <b>Help me with my game</b> advises you in a game that you play somewhere
        else.
      </p>
      <p>
        New deals can be won, unless you turn that off under Choose deal.
        {Object.keys(entry.usual).length > 0 &&
          " If you change the rules, your moves stay for as long as they are legal. But the deal may not be winnable under the new rules."}
      </p>
      <p class="aside">
        The arrow keys move between the cards. <kbd>Enter</kbd> taps one, and <kbd>Escape</kbd> puts
        it down. <kbd>U</kbd> undoes, <kbd>R</kbd> redoes, <kbd>H</kbd> gives a hint and{" "}
        <kbd>P</kbd> peeks.{" "}
        {has("talon") && (
          <>
            <kbd>D</kbd> draws.
          </>
        )}
      </p>
    </>
  );
}
