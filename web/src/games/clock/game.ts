import { dealer } from "../../engine/client";
import type { Game } from "../../game";
import { DEFAULT_RULES, format, type ClockPlay } from "./link";
import { ClockTable } from "./table";

export const clock: Game<ClockPlay> = {
  name: "clock",
  title: ["Clock", " Patience"],
  pasteHint:
    "Paste all 52 cards from the bottom of the deck to the top, such as TS QC 8S or 10♠ Q♣ 8♠.",
  format,
  opening: (like) => ({ rules: like?.rules ?? DEFAULT_RULES, step: 0 }),
  checkDeal: (deal) => dealer.ask("clock.game", { deal, rules: "classic" }),
  Table: ClockTable,
};
