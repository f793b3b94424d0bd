// Plays Helani's game with the static methods start_game and play_turn of a solution's class.
//
// usage: Main [FILE]
// What the solution prints goes to FILE, or standard error, and its standard input is empty. Given
// no deal, it only checks that it can find the methods.
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public final class Main {
  private static final int RANKS = 13;
  private static final int SUITS = 4;

  // The classes in this folder and below it. None of their code runs yet.
  private static List<Class<?>> classesIn(File folder, String prefix) throws Exception {
    final List<Class<?>> classes = new ArrayList<>();
    for (File file : folder.listFiles()) {
      final String name = prefix.concat(file.getName());
      if (file.isDirectory()) {
        classes.addAll(classesIn(file, name.concat(".")));
      } else if (name.endsWith(".class")) {
        classes.add(Class.forName(
            name.substring(0, name.lastIndexOf('.')), false, Main.class.getClassLoader()));
      }
    }
    return classes;
  }

  // Whether it takes so many strings, and then so many lists of costs.
  private static boolean takes(Method method, int strings, int lists) {
    final Class<?>[] types = method.getParameterTypes();
    boolean fits = types.length == strings + lists;
    for (int i = 0; i < types.length; i++) {
      fits &= i < strings ? types[i] == String.class
                          : types[i] == int[].class || types[i].isAssignableFrom(ArrayList.class);
    }
    return fits;
  }

  private static Method find(String name, int strings, int lists) throws Exception {
    final File home =
        new File(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    for (Class<?> type : classesIn(home, "")) {
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().equals(name) && Modifier.isStatic(method.getModifiers())
            && takes(method, strings, lists)) {
          method.setAccessible(true);
          return method;
        }
      }
    }
    System.err.println("The file's class must have these static methods, with int[] or "
        + "List<Integer> for the costs:\n"
        + "  static void start_game(String start, String end, int[] diamonds, int[] clubs,\n"
        + "                         int[] hearts, int[] spades)\n"
        + "  static String play_turn(String card)");
    System.exit(1);
    return null;
  }

  private static Object suitIn(String line, Class<?> type) {
    final String[] words = line.split(" ");
    final int[] array = new int[RANKS];
    final List<Integer> list = new ArrayList<>();
    for (int rank = 0; rank < RANKS; rank++) {
      array[rank] = Integer.parseInt(words[rank]);
      list.add(array[rank]);
    }
    return type == int[].class ? array : list;
  }

  // Whatever play_turn returned, the judge gets one line that is not blank.
  private static String asLine(Object pick) {
    final String line = String.valueOf(pick).replaceAll("[^!-~]", "?");
    return line.isEmpty() ? "(nothing)" : line;
  }

  public static void main(String[] arguments) throws Throwable {
    final BufferedReader fromJudge = new BufferedReader(new InputStreamReader(System.in));
    final PrintStream toJudge = System.out;
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(
        arguments.length == 0 ? System.err : new PrintStream(new FileOutputStream(arguments[0])));

    final Method startGame = find("start_game", 2, SUITS);
    final Method playTurn = find("play_turn", 1, 0);
    final String ends = fromJudge.readLine();
    if (ends == null) {
      return;
    }
    final Object[] deal = Arrays.copyOf(ends.split(" "), 2 + SUITS, Object[].class);
    for (int i = 2; i < deal.length; i++) {
      deal[i] = suitIn(fromJudge.readLine(), startGame.getParameterTypes()[i]);
    }
    try {
      startGame.invoke(null, deal);
      for (Object card = deal[0]; card != null; card = fromJudge.readLine()) {
        toJudge.println(asLine(playTurn.invoke(null, card)));
        toJudge.flush();
      }
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
    System.exit(0); // Threads that the solution left running must not keep it alive.
  }
}
