package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Sets;
import io.tenon.cli.Cli;
import io.tenon.cli.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.io.TempDir;

/** An empty folder for each test, and Tenon run on it in this process. */
abstract class Workspace {
  private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  @TempDir Path folder;

  /** Runs a command line in which single quotes group words and {@code ./} is the folder. */
  final Result tenon(String commandLine) throws IOException {
    return tenon(words(commandLine));
  }

  final Result tenon(List<String> arguments) throws IOException {
    return run(arguments, new byte[0], /* terminal= */ false);
  }

  final Result tenonReading(byte[] standardInput, String commandLine) throws IOException {
    return run(words(commandLine), standardInput, /* terminal= */ false);
  }

  final Result tenonOnTerminal(String commandLine) throws IOException {
    return run(words(commandLine), new byte[0], /* terminal= */ true);
  }

  final List<String> words(String commandLine, String... verbatim) {
    Stream<String> split =
        WORD.matcher(commandLine)
            .results()
            .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
            .map(this::inFolder);
    return Stream.concat(split, Stream.of(verbatim)).toList();
  }

  final String inFolder(String word) {
    return word.replaceAll("(?<!\\.)\\./", Matcher.quoteReplacement(folder + "/"));
  }

  private Result run(List<String> arguments, byte[] in, boolean terminal) throws IOException {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var messages = new PrintStream(err, true, UTF_8);
    var console = new Console(new ByteArrayInputStream(in), out, messages, terminal, terminal, 80);
    Map<String, Integer> before = snapshot();
    int status = new Cli(new Configuration(), console).run(arguments.toArray(String[]::new));
    return new Result(
        String.join(" ", arguments),
        status,
        out.toString(UTF_8),
        err.toString(UTF_8),
        changedSince(before));
  }

  /** A hash of each file's bytes, and zero for each folder. */
  final Map<String, Integer> snapshot() throws IOException {
    Map<String, Integer> hashes = new HashMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.toList()) {
        int hash = Files.isRegularFile(path) ? Arrays.hashCode(Files.readAllBytes(path)) : 0;
        hashes.put(folder.relativize(path).toString(), hash);
      }
    }
    return hashes;
  }

  final List<String> changedSince(Map<String, Integer> before) throws IOException {
    return Sets.symmetricDifference(before.entrySet(), snapshot().entrySet()).stream()
        .map(Map.Entry::getKey)
        .distinct()
        .toList();
  }

  /** Writes a file from its {@linkplain Csv#lines short form}. */
  final void write(String name, String shortForm) throws IOException {
    writeText(name, Csv.lines(shortForm));
  }

  final void writeText(String name, String text) throws IOException {
    writeBytes(name, text.getBytes(UTF_8));
  }

  /** Writes a property test's input, as text or as Parquet strings, whatever its name says. */
  final void writeInput(Dice dice, String name, Table table, String lineEnd) throws IOException {
    if (dice.readsParquet()) {
      writeParquet(name, table, "*");
    } else {
      writeText(name, table.text(lineEnd));
    }
  }

  /** See {@link DuckDb#write}. */
  final void writeParquet(String name, Table table, String columns) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    DuckDb.write(table, columns, file);
  }

  final void writeBytes(String name, byte[] bytes) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.write(file, bytes);
  }

  final byte[] bytes(String name) throws IOException {
    return Files.readAllBytes(folder.resolve(name));
  }

  final String text(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  final Table table(String name) throws IOException {
    return Table.parse(text(name));
  }

  /** The part files of an output folder, in order by name. */
  final List<Table> parts(String name) throws IOException {
    List<Table> parts = new ArrayList<>();
    for (String file : list(name)) {
      if (file.startsWith("part-")) {
        parts.add(table(name + "/" + file));
      }
    }
    return parts;
  }

  /** The rows of one output file, or of a folder of parts if the name ends with a slash. */
  final Table output(String name) throws IOException {
    return name.endsWith("/") ? Table.concatenate(parts(name)) : table(name);
  }

  final List<String> list(String name) throws IOException {
    try (Stream<Path> paths = Files.list(folder.resolve(name))) {
      return paths.map(path -> path.getFileName().toString()).sorted().toList();
    }
  }

  /** The result of {@code --stats ./stats.json}. */
  final Stats stats() throws IOException {
    return JSON.readValue(text("stats.json"), Stats.class);
  }

  /** The first total of an input in those statistics. */
  final Stats.Sums sums(int input) throws IOException {
    return JSON.treeToValue(
            JSON.readTree(text("stats.json")).at("/inputs/" + input + "/totals/0"),
            Stats.Sums.class)
        .plain();
  }
}
