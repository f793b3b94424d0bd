// What the table says about a game. Cards stay in the engine's spelling, for <Prose> to draw.
import type { Words } from "../../ui/status";
import { capitalised, counted, countOfCards } from "../../ui/words";
import { questionOf } from "./coach/naming";
import type { Review } from "./coach/use-review";
import { faceOf, isLost, type Mistake, type Outcome, type Table } from "./protocol";
import type { Advice } from "./use-advice";
import type { Hand } from "./use-hand";

const peekingAt = ({ hasSecrets }: Table): string =>
  hasSecrets ? " This hint looks at the hidden cards." : "";

function verdict({ result, wasHopeless }: Outcome, made: number): string {
  if (result === "unknown") return "The search gave up.";
  if (result === "won") return made ? "The game can still be won." : "This deal can be won.";
  return wasHopeless || !made ? "This deal cannot be won." : "The game cannot be won from here.";
}

function mistakeWords(table: Table, { turn, after, better, instead, isLuck }: Mistake): Words {
  const taken = `You chose to ${table.line[turn]?.words ?? ""}.`;
  const [left, fewest] = [after.left ?? 0, better.outcome.left ?? 0];
  if (better.outcome.result === "won") {
    return [
      `Move ${turn + 1} lost the game, by bad ${isLuck ? "luck" : "play"}.`,
      `${taken} To win, ${instead} instead.`,
    ];
  }
  return [
    `Move ${turn + 1} cost ${countOfCards(left - fewest)}.`,
    `${taken} With every card known, this deal cannot be won. But to leave only ${fewest}, ${instead} instead.`,
  ];
}

function adviceWords(table: Table, advice: Advice): Words | undefined {
  const { wish, outcome, prospect, blame, mistake, failure } = advice;
  const [best] = advice.best;
  if (failure) return ["The search failed.", `${capitalised(failure)}.`];
  if (advice.slow) return ["Searching…", "You can go on playing."];
  if (blame) return [verdict(blame.now, table.made), blame.words];
  if (mistake) return mistakeWords(table, mistake);
  if (isLost(table)) return undefined;
  if (prospect) return [`Hint: ${prospect.words}.`, `Chance of a win: ${prospect.inWords}.`];
  if (prospect === null) return ["No move seems to help.", "None leads to a win or to a new card."];
  if (!outcome) return undefined;
  const headline = verdict(outcome, table.made);
  const peeking = peekingAt(table);
  if (outcome.result === "unknown") {
    return [headline, "This position is undecided: it needs more time or memory than a page has."];
  }
  if (outcome.result === "won") {
    const lead = wish === "solution" ? "Next" : "Hint";
    return best && [`${lead}: ${best.words}.`, headline + peeking];
  }
  const leaves = `Best play leaves ${countOfCards(outcome.left ?? 0)}`;
  if (best) return [headline, `${leaves}: ${best.words}.${peeking}`];
  const why = outcome.left ? "No move can clear another card." : "Every way of playing on loses.";
  return [
    headline,
    why + (outcome.wasHopeless || !table.made ? "" : " Ask where you went wrong.") + peeking,
  ];
}

/** About the next of the moves that Redo would make. */
function reviewWords({ made }: Table, { moments, marks }: Review): Words | undefined {
  const moment = moments[made];
  if (!moment) return undefined;
  const { taken, advised, isBadPlay } = moment;
  const chose = `You chose to ${taken.words}, with a chance of ${taken.inWords}.`;
  if (marks[made] === "play") {
    const better = isBadPlay
      ? ` It was better to ${advised.words}, with ${advised.inWords}.`
      : " It lost the game.";
    return [`Move ${made + 1} was bad play.`, chose + better];
  }
  if (!marks[made]) return [`Before move ${made + 1}.`, chose];
  return [`Move ${made + 1} was bad luck.`, `${chose} The hidden cards were against you.`];
}

/** The card that the last move may have turned up, for those who cannot see it. */
function topCard({ stacks }: Table): string {
  const stack = stacks.find(({ role }) => role === "foundation" || role === "waste");
  const card = stack?.cards.at(-1);
  return stack && card ? `The ${stack.role} shows ${faceOf(card)}.` : "";
}

/** "Pass 1 of 3", or "" if passes are not counted. */
export const passOf = ({ pass, passes }: Table): string =>
  passes !== null && passes > 1 ? `Pass ${pass} of ${passes}` : "";

/** Only a whole suit goes home from under other cards. */
function hasWholeSuit({ gestures, stacks }: Table): boolean {
  const isUnder = (card: string): boolean =>
    stacks.some(({ role, cards }) => role === "column" && cards.slice(0, -1).includes(card));
  return gestures.some(({ move, from }) => move.endsWith("-home") && isUnder(from));
}

interface Situation {
  table: Table;
  goal: string;
  hand: Hand;
  advice: Advice;
  review: Review;
  finishing: boolean;
}

export function statusOf({ table, goal, hand, advice, review, finishing }: Situation): Words {
  const { made, left, line } = table;
  if (left === 0) return ["You won!", `It took ${counted(made, "move")}.`];
  if (finishing) return ["Nothing is left to decide.", "The cards go home by themselves."];
  const question = questionOf(table);
  if (question) return ["A card needs its name.", question.words];
  const advised = adviceWords(table, advice) ?? reviewWords(table, review);
  if (isLost(table)) {
    const wayOn = made ? "Undo, or ask where you went wrong." : "Try another deal.";
    return advised ?? [`No move is left. You lost, with ${countOfCards(left)} to go.`, wayOn];
  }
  if (hand.refusal) return ["That is not allowed.", `${capitalised(hand.refusal)}.`];
  if (hand.held) {
    const hint = advice.best[0]?.words;
    const wayOn = hint ? `Hint: ${hint}.` : "Choose where it goes: the places glow.";
    return [`You picked up ${faceOf(hand.held)}.`, wayOn];
  }
  if (advised) return advised;
  if (hasWholeSuit(table)) return ["A suit is complete.", "Tap its king to send it home."];
  const last = line[made - 1];
  const pass = passOf(table);
  if (last) return [`Move ${made}: ${last.words}.`, topCard(table) + (pass && ` ${pass}.`)];
  return [goal, "Tap a card, or drag it."];
}
