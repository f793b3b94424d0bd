// Compiles Java files whatever they are called, which javac does not: a class hands in many files
// that each hold a public class Main.
//
// usage: Compile FOLDER SOURCE...
// The class files go in FOLDER. The last line printed is the name of the class to run.
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

final class Compile {
  private static final class Source extends SimpleJavaFileObject {
    private final Path path;

    Source(Path path) {
      super(path.toUri(), Kind.SOURCE);
      this.path = path;
    }

    @Override
    public String getName() {
      return path.toString();
    }

    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return !name.endsWith("-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
      return new String(Files.readAllBytes(path), StandardCharsets.UTF_8).replace("\uFEFF", "");
    }
  }

  private static boolean isMain(Element member) {
    return member.getSimpleName().contentEquals("main")
        && member.getModifiers().contains(Modifier.STATIC);
  }

  public static void main(String[] arguments) throws IOException {
    final String folder = arguments[0];
    final List<Source> sources = new ArrayList<>();
    for (String name : List.of(arguments).subList(1, arguments.length)) {
      sources.add(new Source(Path.of(name)));
    }
    final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    final DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    final List<String> options = List.of("-d", folder, "-cp", folder, "-proc:none");
    final JavacTask task = (JavacTask) compiler.getTask(null, null, said, options, null, sources);

    String mainClass = null;
    for (TypeElement type : ElementFilter.typesIn(task.analyze())) {
      final boolean hasMain = type.getEnclosedElements().stream().anyMatch(Compile::isMain);
      if (hasMain && (mainClass == null || type.getModifiers().contains(Modifier.PUBLIC))) {
        mainClass = type.getQualifiedName().toString();
      }
    }
    task.generate();

    said.getDiagnostics().forEach(System.err::println);
    if (said.getDiagnostics().stream().anyMatch(each -> each.getKind() == Diagnostic.Kind.ERROR)) {
      System.exit(1);
    }
    if (mainClass == null) {
      System.err.println("No class has the method public static void main(String[] args).");
      System.exit(1);
    }
    System.out.print("\n" + mainClass);
  }
}
