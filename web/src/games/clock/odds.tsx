import type { JSX } from "preact";
import { countOfCards } from "../../ui/words";
import type { ClockGame, Rules } from "./protocol";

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
  // With a draw, a game goes on past the mark.
  const end = rules === "relaxed" ? "Fourth king" : "This deal";
  const label = `${stopped ? end : "So far"}: ${mark}`;
  const alike =
    stopped && mark < pack
      ? `${percent(odds.exposed[mark] ?? 0)} ${rules === "relaxed" ? "have it" : "stop"} at ${mark} and `
      : "";
  const how =
    rules === "relaxed" ? " with a draw from the pile that has the most cards face down" : "";
  return (
    <section class="panel odds" aria-label="The chances">
      <h2>The chances</h2>
      <div
        class="chart"
        role="img"
        aria-label={`The chart shows the chance that the fourth king comes at each step. It rises to ${percent(tallest)} for the last card. ${label}.`}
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
        The chart shows how many cards are turned, up to the fourth king. Of all possible deals,{" "}
        {alike}
        {percent(odds.win)} win{how}.
      </p>
    </section>
  );
}
