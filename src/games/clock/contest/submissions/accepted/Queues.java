// Keeps each pile as a queue. The deck is listed from the bottom, so a pile's top card comes first.
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public final class Queues {
  private static final String PILES = "KQJT98765432A";

  public static void main(String[] arguments) throws IOException {
    final StringTokenizer input = new StringTokenizer(new String(System.in.readAllBytes()));
    for (int decks = input.countTokens() / 52; decks > 0; decks--) {
      final List<Queue<String>> piles = new ArrayList<>();
      for (int place = 0; place < 52; place++) {
        if (place < PILES.length()) {
          piles.add(new ArrayDeque<>());
        }
        piles.get(place % PILES.length()).add(input.nextToken());
      }
      String last = "";
      int exposed = 0;
      for (Queue<String> pile = piles.get(0); !pile.isEmpty(); exposed++) {
        last = pile.remove();
        pile = piles.get(PILES.indexOf(last.charAt(0)));
      }
      System.out.println((exposed < 10 ? "0" : "") + exposed + "," + last);
    }
  }
}
