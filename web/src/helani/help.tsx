export const HELP = (
  <>
    <p>
      Build a path from the <b>start</b> card to the <b>end</b> card. You pay for every card added
      to it, whoever lays it, so keep the total low.
    </p>
    <p>
      You and Helani take turns to add one unused neighbour of the last card. The grid wraps round:
      kings touch aces, and spades touch diamonds. The faint cards on the rim show what lies beyond
      each edge.
    </p>
    <p>
      <b>Greedy Helani</b> always takes the dearest neighbour, so you can steer her. Among equals
      she takes the one worst for you. <b>Perfect Helani</b> takes whatever hurts you most. Neither
      avoids a dead end, which scores 0.
    </p>
    <p>
      <b>Hints</b> give the exact final cost that each pick leads to if you play your best from
      there.
    </p>
    <p class="aside">
      On the cards: the arrow keys move, <kbd>Enter</kbd> picks, <kbd>Home</kbd> returns to the
      path’s last card, <kbd>U</kbd> undoes and <kbd>H</kbd> shows hints.
    </p>
  </>
);
