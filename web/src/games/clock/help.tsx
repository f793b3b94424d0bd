export const HELP = (
  <>
    <p>
      The deck is dealt face down into thirteen piles of four cards: one for each hour, from the
      aces at one o’clock to the queens at twelve, and the kings in the centre.
    </p>
    <p>
      Turn over the top card of the centre pile and move it to its own pile. Then turn over a card
      there, and so on. The game stops at the fourth king, and you win if that is the last card of
      all.
    </p>
    <p>
      Under the <b>classic rules</b> you have no choices, so the deal decides the result. The{" "}
      <b>relaxed rules</b> give you one choice: after the fourth king, draw a card from any pile and
      continue until you cannot move again. You win if every card is then face up.
    </p>
    <p class="aside">
      On the slider, the arrow keys move one step. <kbd>Home</kbd> goes to the start and{" "}
      <kbd>End</kbd> goes to the end. <kbd>U</kbd> takes back a step, and <kbd>H</kbd> shows hints
      for the draw.
    </p>
  </>
);
