import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { dealer } from "../../engine/client";
import { useReply } from "../../engine/use-reply";
import type { TableProps } from "../../game";
import { titleOf } from "../../link";
import { useSwitch } from "../../storage";
import { Choice } from "../../ui/choice";
import { useNavigation } from "../../ui/context";
import { useAfter, useStateFor } from "../../ui/hooks";
import { useKeys } from "../../ui/keys";
import { Toolbar } from "../../ui/toolbar";
import { Coach } from "./coach";
import { Grid } from "./grid";
import { HELP } from "./help";
import type { HelaniPlay } from "./link";
import { cardsOf, positionOf, type HelaniGame } from "./protocol";
import { useSearch } from "./use-search";
import { scoreText, Verdict } from "./verdict";
import { outcomeText, statusOf } from "./words";
import "./table.css";

/** Helani waits this long, so that her card is seen as a move of its own. */
const REPLY_MS = 650;
const OPPONENTS = { greedy: "Greedy Helani", perfect: "Perfect Helani", none: "No opponent" };

export function HelaniTable({
  shown,
  visit,
  update,
  proceed,
}: TableProps<HelaniPlay, HelaniGame>): JSX.Element {
  const { link, view: game } = shown;
  const navigation = useNavigation();
  const felt = useRef<HTMLElement>(null);
  const [hintsOn, toggleHints] = useSwitch("hints");
  const [refusal, setRefusal] = useStateFor<string>(shown);
  const [hasPicked = false, setHasPicked] = useStateFor<boolean>(visit);
  const [bestShown, setBestShown] = useStateFor<boolean>(shown);

  const search = useSearch(positionOf(link), game, hintsOn);
  const { reply, review } = search;
  const bestLine = review && bestShown && positionOf({ ...link, moves: cardsOf(review.bestLine) });
  const best = useReply(dealer, "helani.game", bestLine ?? false).answer;

  useAfter(REPLY_MS, reply !== undefined && shown, () =>
    proceed((now) => now === shown && reply !== undefined && { moves: [...link.moves, reply] }),
  );

  const pick = (card: string): void =>
    update(async ({ link, view }) => {
      if (view.status !== "playing" || view.turn !== "player") return false;
      setHasPicked(true);
      if (view.picks.some((each) => each.card === card)) return { moves: [...link.moves, card] };
      const { error } = await dealer.ask("helani.check", { ...positionOf(link), pick: card });
      setRefusal(error?.cause);
      return false;
    });
  const undo = (): void =>
    update(({ link, view }) => {
      const own = view.turns.findLastIndex(({ side }) => side === "player");
      return own >= 0 && { moves: link.moves.slice(0, own) };
    });
  useKeys({ u: undo, h: toggleHints });

  // For buttons that go away when pressed, and would take the keyboard's focus with them.
  const focusCards = (): void => felt.current?.querySelector<HTMLElement>(".head")?.focus();
  const retry = (turns: number): void => {
    update((now) => ({ moves: now.link.moves.slice(0, turns) }));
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

  let [headline, detail] = statusOf(game, link.opponent);
  if (refusal) headline = `${refusal}.`;
  if (review) detail += ` You score ${scoreText(review.score)}.`;
  if (best) [headline, detail] = ["The best path", `It costs ${outcomeText(best.total)}.`];

  return (
    <>
      <Toolbar
        link={link}
        help={HELP}
        pasteHint="Paste the start and end cards, such as D10 H9, then four rows of 13 costs: ♦, ♣, ♥ and ♠."
        text={game.text}
        diagram={() =>
          dealer.ask("helani.diagram", { ...(bestLine || positionOf(link)), title: titleOf(link) })
        }
      >
        <Choice
          label="Opponent"
          options={OPPONENTS}
          value={link.opponent}
          onChange={(other) => navigation.amend(link.game, { opponent: other, moves: [] })}
        />
      </Toolbar>
      <section ref={felt} class="felt helani-table" aria-label="Table">
        <Coach
          game={best ?? game}
          status={[headline, detail]}
          search={{ ...search, resume }}
          hintsOn={hintsOn}
          toggleHints={toggleHints}
          undo={undo}
        />
        <Grid game={best ?? game} hints={search.hints} onPick={pick} />
      </section>
      {review && (
        <Verdict
          game={game}
          review={review}
          isNews={hasPicked}
          bestShown={bestShown === true}
          toggleBest={toggleBest}
          rewind={retry}
          dealAnew={() => navigation.dealAnew(link.game)}
        />
      )}
    </>
  );
}
