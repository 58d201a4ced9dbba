package io.tenon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.options.Option;
import io.tenon.options.OptionGroup;
import io.tenon.spec.Verb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's reference of options is made from their declarations. */
final class OptionsPageTest {
  private static final Path PAGE = Path.of("../docs/options.md");
  private static final Path GENERATED = Path.of("target/options.md");

  private final StringBuilder page =
      new StringBuilder(
          """
          # Options

          <!-- OptionsPageTest makes this page from the declarations in io.tenon.spec. -->

          This page lists every option. A [job file](job-files.md) and [Java](java.md) use the same names.
          `KEYS` is a list of [keys](keys.md), `OUT` the [name of an output](writing.md), and `SIZE` a number of bytes,
          such as `512k`, `8m` or `2g`.
          """);

  @Test
  void thePageIsCurrent() throws IOException {
    for (Verb verb : Verb.values()) {
      section(
          verb.keyword(),
          "See [tenon %1$s](%1$s.md).".formatted(verb.keyword()),
          Option.ownOf(verb));
    }
    section(
        "Reading",
        "Every command takes these. With two inputs, each applies to both, and `--left-NAME` or"
            + " `--right-NAME`\n"
            + "applies to one. See [Reading text](reading.md), [Schemas](schemas.md) and [Shaping"
            + " an input](shaping.md).",
        of(OptionGroup.READING));
    section(
        "Writing",
        "Every command takes these. See [Writing](writing.md).",
        of(OptionGroup.WRITING));
    section(
        "Writing text",
        "These shape an output that is [text](writing.md#text).",
        of(OptionGroup.TEXT));
    section(
        "Gates",
        "A [gate](running.md#gates) holds the result back, and gives exit status 3.",
        of(OptionGroup.GATE));
    section(
        "Running",
        "Every command takes these. See [Running](running.md).",
        of(OptionGroup.RUNNING));
    section("import", "See [Coming from Talend](talend.md).", of(OptionGroup.IMPORT));
    section("Pig", "Only [Pig's loader](pig.md#delimitedloader) takes these.", of(OptionGroup.PIG));
    Files.writeString(GENERATED, page);

    assertThat(Files.readString(PAGE))
        .as("to update it: cp mr-jobs/target/options.md docs/")
        .isEqualTo(page.toString());
    assertThat(Option.values()).allMatch(option -> page.indexOf("--" + option.longName()) > 0);
  }

  private static List<Option> of(OptionGroup group) {
    return Stream.of(Option.values()).filter(option -> option.group == group).toList();
  }

  private void section(String title, String introduction, List<Option> options) {
    page.append(
        "\n## %s\n\n%s\n\n| Option | Meaning |\n|---|---|\n".formatted(title, introduction));
    for (Option option : options) {
      String commands =
          option.commands.isEmpty() ? "" : ". Only in " + String.join(", ", option.commands);
      page.append(
          "| `%s` | %s |\n"
              .formatted(
                  OptionList.callOf(option).replace("|", "\\|"),
                  OptionList.descriptionOf(option).replaceAll("[\\\\|*<$]", "\\\\$0") + commands));
    }
  }
}
