import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { dealer } from "../../engine/client";
import { useReply } from "../../engine/use-reply";
import type { TableProps } from "../../game";
import { formatLink, titleOf } from "../../link";
import { Choice } from "../../ui/choice";
import { Damaged } from "../../ui/damaged";
import { useAfter, useStateFor } from "../../ui/hooks";
import { Toolbar } from "../../ui/toolbar";
import { Coach } from "./coach";
import { Grid } from "./grid";
import { HELP } from "./help";
import type { HelaniPlay } from "./link";
import type { HelaniPosition, Turn } from "./protocol";
import { useSearch } from "./use-search";
import { scoreText, Verdict } from "./verdict";
import { outcomeText, statusOf } from "./words";
import "./table.css";

/** Helani waits this long, so that her card is seen as a move of its own. */
const REPLY_MS = 650;
const OPPONENTS = { greedy: "Greedy Helani", perfect: "Perfect Helani", none: "No opponent" };

const cardsOf = (turns: Turn[]): string[] => turns.map(({ card }) => card);

export function HelaniTable({ link, update, open }: TableProps<HelaniPlay>): JSX.Element {
  const { deal, opponent } = link;
  const after = (cards: string[]): HelaniPosition => ({ deal, opponent, moves: cards.join(" ") });
  const key = formatLink(link);
  const felt = useRef<HTMLElement>(null);
  const [hintsOn, setHintsOn] = useState(false);
  const [refusal, setRefusal] = useStateFor<string>(key);
  const [bestShown, setBestShown] = useStateFor<boolean>(key);

  const {
    answer: current,
    latest: game,
    error,
  } = useReply(dealer, "helani.game", after(link.moves));
  // A link may spell its moves in any way, and may begin them with the start card.
  const moves = current ? cardsOf(current.turns) : link.moves;
  const search = useSearch(after(moves), current, hintsOn);
  const { reply, review } = search;
  const bestLine = review && bestShown ? after(cardsOf(review.bestLine)) : false;
  const best = useReply(dealer, "helani.game", bestLine).answer;

  useAfter(REPLY_MS, reply !== undefined && key, () => {
    if (reply) update({ ...link, moves: [...moves, reply] });
  });

  if (error) return <Damaged cause={error.cause} game={link.game} open={open} />;
  if (!game) return <></>;

  const pick = async (card: string): Promise<void> => {
    if (current?.status !== "playing" || current.turn !== "player") return;
    if (current.picks.some((each) => each.card === card))
      update({ ...link, moves: [...moves, card] });
    else
      setRefusal((await dealer.ask("helani.check", { ...after(moves), pick: card })).error?.cause);
  };
  const rewind = (turns: number): void => update({ ...link, moves: moves.slice(0, turns) });
  const undo = (): void => {
    const own = game.turns.findLastIndex(({ side }, i) => side === "player" && i < moves.length);
    if (own >= 0) rewind(own);
  };
  // For buttons that go away when pressed, and would take the keyboard's focus with them.
  const focusCards = (): void => felt.current?.querySelector<HTMLElement>(".head")?.focus();
  const retry = (turns: number): void => {
    rewind(turns);
    focusCards();
  };
  const resume = (): void => {
    search.resume();
    focusCards();
  };
  const toggleBest = (): void => {
    setBestShown(!bestShown);
    felt.current?.scrollIntoView({ block: "nearest" });
  };
  const toggleHints = (): void => setHintsOn(!hintsOn);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === "u") undo();
    if (event.key.toLowerCase() === "h") toggleHints();
  };

  let [headline, detail] = statusOf(game, opponent);
  if (refusal) headline = `${refusal}.`;
  if (review) detail += ` You score ${scoreText(review.score)}.`;
  if (best) [headline, detail] = ["The best path", `It costs ${outcomeText(best.total)}.`];

  return (
    <>
      <Toolbar
        link={link}
        open={open}
        help={HELP}
        text={game.text}
        diagram={() =>
          dealer.ask("helani.diagram", { ...(bestLine || after(moves)), title: titleOf(link) })
        }
      >
        <Choice
          label="Opponent"
          options={OPPONENTS}
          value={opponent}
          onChange={(other) => open({ ...link, opponent: other, moves: [] })}
        />
      </Toolbar>
      <section
        ref={felt}
        class="felt helani-table"
        aria-label="Table"
        aria-busy={!current}
        onKeyDown={onKeyDown}
      >
        <Coach
          game={best ?? game}
          status={[headline, detail]}
          search={{ ...search, resume }}
          hintsOn={hintsOn}
          toggleHints={toggleHints}
          undo={undo}
        />
        <Grid game={best ?? game} hints={search.hints} onPick={(card) => void pick(card)} />
      </section>
      {review && (
        <Verdict
          game={game}
          review={review}
          bestShown={bestShown === true}
          toggleBest={toggleBest}
          rewind={retry}
        />
      )}
    </>
  );
}
