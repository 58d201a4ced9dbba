package io.tenon.pig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each script of the README and of the page on Pig runs on the examples, and stores what the page
 * shows.
 */
@Tag("slow")
class ManualScriptsTest {
  private static final Pattern SCRIPT =
      Pattern.compile("(?s)```pig\n(.*?)```\n\n```text\n(.*?)```");
  private static final java.nio.file.Path DOCS = java.nio.file.Path.of("../docs");

  private static String page() throws IOException {
    return Files.readString(DOCS.resolve("pig.md"))
        + Files.readString(DOCS.resolve("../README.md"));
  }

  static List<Arguments> scripts() throws IOException {
    List<Arguments> scripts =
        SCRIPT
            .matcher(page())
            .results()
            .map(script -> Arguments.of(script.group(1), script.group(2)))
            .toList();
    assertThat(scripts).hasSize(page().split("```pig", -1).length - 1);
    return scripts;
  }

  @ParameterizedTest(name = "script {index}")
  @MethodSource("scripts")
  void aScriptStoresWhatThePageShows(String script, String stored, @TempDir java.nio.file.Path path)
      throws IOException {
    Folder folder = new Folder(path);

    folder
        .pig(
            script
                .replace("LOAD '", "LOAD '" + DOCS.resolve("examples").toRealPath() + "/")
                .replace("INTO '", "INTO '@/"))
        .succeeded();

    assertThat(String.join("", folder.parts("out"))).isEqualTo(stored);
  }

  @Test
  void everyMacroIsListed() throws IOException {
    List<String> macros =
        Pattern.compile("(?m)^DEFINE (\\w+\\(.*?\\))")
            .matcher(Files.readString(DOCS.resolve("../pig-scripts/tenon.macro")))
            .results()
            .map(macro -> macro.group(1))
            .toList();

    assertThat(page()).contains(macros);
  }
}
