import type { JSX } from "preact";
import type { ClockGame, Rules } from "../engine/protocol";
import { countOfCards } from "../ui/words";

interface Props {
  game: ClockGame;
  rules: Rules;
  step: number;
}

const percent = (chance: number): string =>
  chance.toLocaleString("en", { style: "percent", maximumSignificantDigits: chance < 0.1 ? 2 : 3 });

/** How far all shuffles get. The mark follows the play, so it does not give the ending away. */
export function Odds({ game: { odds, classicMoves }, rules, step }: Props): JSX.Element {
  const mark = Math.min(step, classicMoves);
  const stopped = step >= classicMoves;
  const tallest = Math.max(...odds.exposed);
  const pack = odds.exposed.length - 1;
  const label = `${stopped ? "This deal" : "So far"}: ${mark}`;
  const alike =
    stopped && mark < pack ? `${percent(odds.exposed[mark] ?? 0)} stop at ${mark} and ` : "";
  const how = rules === "relaxed" ? " with a draw from the fullest pile" : "";
  return (
    <section class="panel odds" aria-label="The odds">
      <h2>The odds</h2>
      <div
        class="chart"
        role="img"
        aria-label={`Chart: the chance that the fourth king is each card, rising to ${percent(tallest)} for the last. ${label}.`}
      >
        {odds.exposed.map((chance, cards) => (
          <div
            key={cards}
            class={cards === mark ? "bar marked" : cards < mark ? "bar passed" : "bar"}
            style={{ "--height": chance / tallest, "--along": cards / pack }}
            title={`${countOfCards(cards)}: ${percent(chance)}`}
          >
            {cards === mark && <span class="flag">{label}</span>}
            {cards % 13 === 0 && <span class="tick">{cards}</span>}
          </div>
        ))}
      </div>
      <p class="aside">
        Cards turned up to the fourth king. Of all shuffles, {alike}
        {percent(odds.win)} win{how}.
      </p>
    </section>
  );
}
