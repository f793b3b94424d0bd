export const HELP = (
  <>
    <p>
      The pack is dealt face down into thirteen piles: one for each hour, from the aces at one
      o’clock to the queens at twelve, and the kings in the centre.
    </p>
    <p>
      Turn the centre’s top card and move it to its own pile. Turn a card there, and so on. The game
      stops at the fourth king, and you win if that is the last card of all.
    </p>
    <p>
      Under the <b>classic rules</b> the deal alone decides. The <b>relaxed rules</b> give you one
      choice: after the fourth king, draw from any pile and play on until you are stuck again.
    </p>
    <p class="aside">
      On the slider: the arrow keys step, <kbd>Home</kbd> rewinds and <kbd>End</kbd> skips to the
      end.
    </p>
  </>
);
