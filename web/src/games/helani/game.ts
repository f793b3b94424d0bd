import { dealer } from "../../engine/client";
import type { Game } from "../../game";
import { DEFAULT_OPPONENT, format, type HelaniPlay } from "./link";
import { HelaniTable } from "./table";

export const helani: Game<HelaniPlay> = {
  name: "helani",
  title: ["Helani", "’s Card Game"],
  pasteHint:
    "Paste the start and end cards, such as D10 H9, then four rows of 13 costs: ♦, ♣, ♥ and ♠.",
  format,
  opening: (like) => ({ opponent: like?.opponent ?? DEFAULT_OPPONENT, moves: [] }),
  checkDeal: (deal) => dealer.ask("helani.game", { deal, opponent: "none", moves: "" }),
  Table: HelaniTable,
};
