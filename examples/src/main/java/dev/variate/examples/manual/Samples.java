package dev.variate.examples.manual;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns the Java and Kotlin blocks of Markdown pages into tests. It needs the JDK alone, so that
 * any module can run it from source.
 *
 * <p>A block is a method body, or else starts with a class and is a file; a contract test among
 * those runs like any other. A block without imports gets Variate's packages, {@code java.util} and
 * {@code java.nio}. An {@code output} block straight after a method body is what that must print.
 */
public final class Samples {
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?ms)^ *```(?<language>java|kotlin)\n(?<imports>(?:import [^\n]*\n+)*)(?<code>.*?)^ *```$"
              + "(?:\\s*```output\n(?<output>.*?)^```$)?");
  private static final Pattern CLASS = Pattern.compile("(?:final )?class (\\w+)");
  private static final List<String> PACKAGES =
      List.of(
          "dev.variate",
          "dev.variate.batch",
          "dev.variate.compat",
          "dev.variate.distribution",
          "dev.variate.init",
          "dev.variate.random",
          "dev.variate.rv",
          "dev.variate.stats",
          "java.nio",
          "java.util");

  private Samples() {}

  /** Takes a pattern of paths below the working directory, and the folder to write to. */
  public static void main(String[] args) throws IOException {
    Path target = Files.createDirectories(Path.of(args[1]));
    try (Stream<Path> stale = Files.walk(target)) {
      stale.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    }
    try (Stream<Path> paths = Files.walk(Path.of(""), 2)) {
      for (Path page : paths.toList()) {
        if (page.toString().replace(File.separatorChar, '/').matches(args[0])) {
          extract(page, target);
        }
      }
    }
  }

  private static void extract(Path page, Path target) throws IOException {
    String text = Files.readString(page).replace("\r\n", "\n");
    String name = page.getFileName().toString().replaceAll("\\.md$|\\W", "");
    Path folder = Files.createDirectories(target.resolve(name.toLowerCase(Locale.ROOT)));
    for (Matcher block = BLOCK.matcher(text); block.find(); ) {
      boolean java = block.group("language").equals("java");
      String extension = java ? ".java" : ".kt";
      String imports = imports(block.group("imports"));
      String code = block.group("code");
      Matcher declared = CLASS.matcher(code);
      if (declared.lookingAt()) {
        write(folder, declared.group(1) + extension, imports + code);
      } else {
        String sample = "Line" + text.substring(0, block.start("code") + 1).lines().count();
        String body =
            java
                ? "class %s {\nstatic void run() throws Exception {\n%s}\n}\n"
                    .formatted(sample, code)
                : "object %s {\n@JvmStatic fun run() {\n%s}\n}\n".formatted(sample, code);
        write(folder, sample + extension, imports + body);
        String output = block.group("output");
        write(folder, sample + "Test.java", test(sample, output == null ? "" : check(output)));
      }
    }
  }

  private static String test(String sample, String check) {
    return """
    class %1$sTest {
      @org.junit.jupiter.api.Test
      void runs() throws Exception {
        var console = System.out;
        var printed = new java.io.ByteArrayOutputStream();
        System.setOut(new java.io.PrintStream(printed));
        try {
          %1$s.run();
        } finally {
          System.setOut(console);
        }
        %2$s
      }
    }
    """
        .formatted(sample, check);
  }

  private static String check(String output) {
    return """
    org.junit.jupiter.api.Assertions.assertEquals(\"""
    %s\""".stripTrailing(), printed.toString().stripTrailing().stripIndent());
    """
        .formatted(output);
  }

  private static String imports(String given) {
    return given.isEmpty()
        ? PACKAGES.stream().map(name -> "import " + name + ".*;\n").collect(joining())
        : given;
  }

  private static void write(Path folder, String file, String source) throws IOException {
    Files.writeString(folder.resolve(file), "package " + folder.getFileName() + ";\n" + source);
  }
}
