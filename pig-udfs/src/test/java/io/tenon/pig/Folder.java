package io.tenon.pig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.cli.Cli;
import io.tenon.cli.Console;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.impl.util.UDFContext;

/**
 * A folder in which Pig scripts and Tenon's commands run, both in this process. {@code @/} stands
 * for its path.
 */
record Folder(Path path) {
  static {
    // As in tenon pig, the limit must be lifted before the process runs its first job.
    PigMain.liftCounterLimit();
  }

  record Result(int status, String out, String err) {
    Result succeeded() {
      assertThat(status).as(err).isZero();
      return this;
    }

    String failure() {
      assertThat(status).isNotZero();
      return err;
    }
  }

  Folder write(String name, String text) throws IOException {
    Files.createDirectories(path.resolve(name).getParent());
    Files.writeString(path.resolve(name), text);
    return this;
  }

  private String resolve(String text) {
    return text.replace("@/", path + "/");
  }

  Result pig(String script) throws IOException {
    write("script.pig", resolve(script));
    return runPig(List.of("-f", path + "/script.pig"));
  }

  /** The macros are imported, and LOADER and STORER stand for USING and the function's name. */
  Result shortPig(String script) throws IOException {
    return pig(
        "IMPORT 'tenon.macro';\n"
            + script
                .replace("LOADER", "USING io.tenon.pig.DelimitedLoader")
                .replace("STORER", "USING io.tenon.pig.DelimitedStorer"));
  }

  /** One of the scripts in pig-scripts/, with parameters as NAME=VALUE. */
  Result shipped(String script, String... parameters) throws IOException {
    List<String> words = new ArrayList<>();
    for (String parameter : parameters) {
      words.addAll(List.of("-param", resolve(parameter)));
    }
    words.addAll(List.of("-f", "../pig-scripts/" + script));
    return runPig(words);
  }

  Result runPig(List<String> words) throws IOException {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    UDFContext.getUDFContext().reset();
    int status =
        PigMain.run(
            words,
            Files.createTempDirectory(path, "scratch").toString(),
            path.resolve("pig.log"),
            new PrintStream(err, true, UTF_8));
    return new Result(status, "", err.toString(UTF_8));
  }

  Result tenon(String... words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(
            InputStream.nullInputStream(),
            out,
            new PrintStream(err, true, UTF_8),
            false,
            false,
            80);
    int status =
        new Cli(new Configuration(), console)
            .run(Stream.of(words).map(this::resolve).toArray(String[]::new));
    return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** The text of each part of an output folder. */
  List<String> parts(String name) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.list(path.resolve(name))) {
      for (Path part :
          files
              .filter(file -> !file.getFileName().toString().matches("[._].*"))
              .sorted()
              .toList()) {
        texts.add(Files.readString(part));
      }
    }
    return texts;
  }

  /** The header, which all parts must share, and then the rows of all parts. */
  List<List<String>> rows(String name) throws IOException {
    List<List<String>> all = new ArrayList<>();
    for (String part : parts(name)) {
      List<List<String>> rows =
          CSVFormat.RFC4180.parse(new StringReader(part)).stream().map(CSVRecord::toList).toList();
      assertThat(rows.get(0)).isEqualTo(all.isEmpty() ? rows.get(0) : all.get(0));
      all.addAll(rows.subList(all.isEmpty() ? 0 : 1, rows.size()));
    }
    return all;
  }

  void assertSameRows(String one, String other) throws IOException {
    assertThat(rows(one).get(0)).isEqualTo(rows(other).get(0));
    assertThat(rows(one)).hasSizeGreaterThan(1).containsExactlyInAnyOrderElementsOf(rows(other));
  }
}
