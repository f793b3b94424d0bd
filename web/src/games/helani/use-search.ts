import { searcher } from "../../engine/client";
import { useReply } from "../../engine/use-reply";
import { useAfter, useStateFor } from "../../ui/hooks";
import type { HelaniGame, HelaniPosition, Hint, Review } from "./protocol";

export interface Search {
  reply?: string;
  hints?: Hint[];
  review?: Review;
  /** Whether it has run for long enough to notice. */
  slow: boolean;
  /** Why there will be no answer until `resume`. */
  halted?: string;
  cancel: () => void;
  resume: () => void;
}

/** The one search that a position calls for: her reply, the player's hints or the review. */
export function useSearch(position: HelaniPosition, game: HelaniGame, wantHints: boolean): Search {
  const turn = game.status === "playing" && game.turn;
  const key = JSON.stringify([position, turn === "player" && wantHints]);
  const [halted, setHalted] = useStateFor<string>(key);

  const wanted = !halted && position;
  const reply = useReply(searcher, "helani.reply", turn === "helani" && wanted);
  const hints = useReply(searcher, "helani.hints", turn === "player" && wantHints && wanted);
  const review = useReply(searcher, "helani.review", !turn && wanted);

  const error = reply.error ?? hints.error ?? review.error;
  useAfter(0, error !== undefined && key, () =>
    setHalted(`The search failed: ${error?.cause ?? ""}.`),
  );

  return {
    reply: reply.answer,
    hints: hints.answer,
    review: review.answer,
    slow: reply.slow || hints.slow || review.slow,
    halted,
    cancel: () => setHalted("The search was cancelled."),
    resume: () => setHalted(undefined),
  };
}
