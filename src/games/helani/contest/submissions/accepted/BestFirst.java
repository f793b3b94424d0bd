// Helani's replies are forced, so the game is a puzzle for one: try the cheapest path first.
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

public final class BestFirst {
  // The price is 64 times the cost, and 1 for each card, so that fewer cards win a tie.
  private static final class Path implements Comparable<Path> {
    final List<Integer> cards;
    final long price;

    Path(List<Integer> before, int card, long price) {
      cards = new ArrayList<>(before);
      cards.add(card);
      this.price = price;
    }

    int last() {
      return cards.get(cards.size() - 1);
    }

    @Override
    public int compareTo(Path other) {
      return Long.compare(price, other.price);
    }
  }

  private static final List<String> NAMES = new ArrayList<>();
  private static final List<Integer> COSTS = new ArrayList<>();
  private static List<Integer> plan;
  private static int turns;

  private static List<Integer> picks(Path path) {
    final int card = path.last();
    final int ace = card - card % 13;
    final List<Integer> free = new ArrayList<>(
        List.of(ace + (card + 1) % 13, ace + (card + 12) % 13, (card + 13) % 52, (card + 39) % 52));
    free.removeAll(path.cards);
    while (path.cards.size() % 2 == 0 && free.size() > 1) {
      free.remove(COSTS.get(free.get(0)) < COSTS.get(free.get(1)) ? 0 : 1);
    }
    return free;
  }

  static void start_game(String start, String end, List<Integer> diamonds, List<Integer> clubs,
      List<Integer> hearts, List<Integer> spades) {
    for (String suit : "D C H S".split(" ")) {
      for (String rank : "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")) {
        NAMES.add(suit.concat(rank));
      }
    }
    for (List<Integer> suit : List.of(diamonds, clubs, hearts, spades)) {
      COSTS.addAll(suit);
    }
    final PriorityQueue<Path> queue = new PriorityQueue<>();
    Path path = new Path(List.of(), NAMES.indexOf(start), 0);
    for (; !NAMES.get(path.last()).equals(end); path = queue.remove()) {
      for (int pick : picks(path)) {
        queue.add(new Path(path.cards, pick, path.price + 64L * COSTS.get(pick) + 1));
      }
    }
    plan = path.cards;
  }

  static String play_turn(String card) {
    return NAMES.get(plan.get(2 * turns++ + 1));
  }
}
