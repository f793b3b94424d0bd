export const HELP = (
  <>
    <p>
      Build a path from the <b>start</b> card to the <b>end</b> card. The start card is free. You
      pay for every card added after it, by you or by Helani, so keep the total low. If two paths
      cost the same, the one with fewer cards is better.
    </p>
    <p>
      You and Helani take turns. Each turn adds one unused neighbour of the last card. Opposite
      edges of the grid are joined: kings touch aces, and spades touch diamonds. The pale cards
      around the grid show what is across each edge.
    </p>
    <p>
      <b>Greedy Helani</b> always takes the most expensive neighbour, so you can plan where she
      goes. If several cost the same, she takes the one that is worst for you. <b>Perfect Helani</b>{" "}
      always takes the neighbour that is worst for you.
    </p>
    <p>
      A <b>dead end</b> is when the path can no longer reach the end card, because the cards already
      used block every way there. It scores 0. Helani does not avoid one.
    </p>
    <p>
      The best path <b>scores</b> 100. Any other loses a share of 100: what you paid above the best
      path, divided by the cost of all 52 cards.
    </p>
    <p>
      <b>Hints</b> give the exact final cost that each pick leads to if you play your best from
      there.
    </p>
    <p class="aside">
      The arrow keys move between the cards. <kbd>Enter</kbd> picks a card, <kbd>Home</kbd> returns
      to the last card of the path, <kbd>U</kbd> takes back your last pick and <kbd>H</kbd> shows
      hints.
    </p>
  </>
);
