package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's console examples print what they show, and its links lead somewhere. */
class ManualTest extends Launched {
  private static final Path HOME =
      Path.of(System.getProperty("tenon.launcher")).getParent().normalize();
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```console\n(.*?)```");
  private static final Pattern LINK = Pattern.compile("]\\((?!https:)([^)#]*)(?:#([^)]*))?\\)");

  private static List<String> pages() throws IOException {
    try (Stream<Path> docs = Files.list(HOME.resolve("docs"))) {
      Stream<String> names =
          docs.map(page -> "docs/" + page.getFileName()).filter(name -> name.endsWith(".md"));
      return Stream.concat(
              Stream.of("README.md", "CONTRIBUTING.md", "CHANGELOG.md"), names.sorted())
          .toList();
    }
  }

  static List<String> pagesWithExamples() throws IOException {
    List<String> pages = new ArrayList<>();
    for (String page : pages()) {
      if (EXAMPLE.matcher(Files.readString(HOME.resolve(page))).find()) {
        pages.add(page);
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pagesWithExamples")
  void examplesPrintWhatTheyShow(String page) throws IOException, InterruptedException {
    Files.createSymbolicLink(folder.resolve("tenon"), HOME.resolve("tenon"));
    Files.createSymbolicLink(folder.resolve("pig-scripts"), HOME.resolve("pig-scripts"));
    Path examples = Files.createDirectories(folder.resolve("docs/examples"));
    try (Stream<Path> files = Files.list(HOME.resolve("docs/examples"))) {
      for (Path file : files.toList()) {
        Files.copy(file, examples.resolve(file.getFileName()));
      }
    }
    runExamples(HOME.resolve(page), "cd " + (page.equals("README.md") ? "." : "docs/examples"));
  }

  @Test
  void theTourRunsFromTheTarball() throws IOException, InterruptedException {
    String unpack =
        "mkdir home && tar -xzf '%s'/dist/target/tenon-*.tar.gz --strip-components=1 -C home"
            .formatted(HOME);
    requireMachine(shell(unpack).status() == 0, "the tarball that ./mvnw verify builds");

    runExamples(
        folder.resolve("home/docs/tour.md"), "PATH=$PWD/home/bin:$PATH && cd home/docs/examples");
  }

  /** A command must fail if it is shown with an error, and else succeed. */
  private void runExamples(Path page, String setUp) throws IOException, InterruptedException {
    List<MatchResult> examples = EXAMPLE.matcher(Files.readString(page)).results().toList();
    assertThat(examples).isNotEmpty();
    for (MatchResult example : examples) {
      for (String step :
          ("\n" + example.group(1).stripTrailing()).substring(3).split("\n\\$ ", -1)) {
        List<String> lines = step.replace("\\\n", "").lines().toList();
        Result result = shell(setUp + " && { " + lines.get(0) + "; } 2>&1");
        assertThat(result.out().lines().filter(line -> !line.startsWith("tenon: building")))
            .as(lines.get(0))
            .containsExactlyElementsOf(lines.subList(1, lines.size()));
        assertThat(result.status() != 0)
            .as("%s fails", lines.get(0))
            .isEqualTo(step.contains("\ntenon: "));
      }
    }
  }

  @Test
  @EnabledOnJre(
      value = JRE.JAVA_17,
      disabledReason = "Pig's MAPREDUCE operator needs a security manager")
  void pigCallsTheJarThroughItsMapReduceOperator() throws IOException, InterruptedException {
    String script =
        "tenon pig -param INPUT='%1$s/docs/examples/orders.csv' -param"
            + " JAR='%1$s/mr-jobs/target/tenon.jar' -param WORK=work -param OUTPUT=out -f"
            + " '%1$s/pig-scripts/mapreduce-sort.pig' && cat out/part-*";

    assertThat(shell(script.formatted(HOME)).out().lines())
        .containsExactly("id,amount", "1001,45.50", "1004,22.00", "1002,18.00", "1003,6.25");
  }

  @Test
  void linksLeadToFilesAndHeadings() throws IOException {
    for (String page : pages()) {
      Path from = HOME.resolve(page);
      for (MatchResult link : LINK.matcher(Files.readString(from)).results().toList()) {
        Path to = link.group(1).isEmpty() ? from : from.resolveSibling(link.group(1));
        assertThat(to).as("%s links to it", page).exists();
        if (link.group(2) != null) {
          assertThat(anchorsOf(to))
              .as("%s links to %s", page, link.group())
              .contains(link.group(2));
        }
      }
    }
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.matches("#+ .*"))
        .map(
            heading ->
                heading.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
        .toList();
  }
}
