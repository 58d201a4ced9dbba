package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever the bytes and the options, a run ends in a result or in a clear error. */
@ExtendWith(Dice.Named.class)
@Tag("slow")
final class FuzzTest extends Workspace {
  /** Each character stands for one byte. */
  private static final List<String> FILE_PIECES =
      List.of(
          ",",
          ",",
          "\n",
          "\n",
          "\r",
          "\r\n",
          "\"",
          "\"\"",
          ",\"",
          "\"\n",
          " ",
          ";",
          "\\",
          "7",
          "a",
          "\303\251",
          "\n1,b\n",
          "\n2,\"c\nd\"\n",
          "\n3,e\n",
          "1e9",
          "Total");

  private static final List<String> RARE_BYTES =
      List.of("\0", "\377", "\303", "\357\273\277", "\377\376", "sep=");

  private static final List<String> PUNCTUATION =
      List.of(",", ":", "=", "\"", "(", ")", " ", ".", "*", "-", "\\", "'", "%s", "${x}", "é", "");

  /** An option, values that it takes, and the words of its grammar. */
  private record Grammar(String call, List<String> valid, List<String> words) {}

  private static final String JOIN = "join ./a.csv ./a.csv --explain ";
  private static final List<String> KEY_WORDS =
      List.of("k", "v", "1", "99999999999", "num", "date", "locale", "desc", "nulls-first", "yy");

  static Stream<Grammar> grammars() {
    List<String> sizes = List.of("1", "64k", "8m");
    List<String> sizeWords = List.of("0", "1", "9999999999", "k", "g", "t", "b", "e9");
    return Stream.of(
        new Grammar(
            "sort ./a.csv --explain --by",
            List.of("k:num:desc,v", "\"d\":date(dd/MM/yyyy):nulls-first", "v:locale(de)"),
            KEY_WORDS),
        new Grammar(JOIN + "--on", List.of("k=1:num,v", "d=d:date(dd/MM/yyyy)"), KEY_WORDS),
        new Grammar(
            JOIN + "--on 1 --schema",
            List.of("k:int,v,d:date(dd/MM/yyyy)", "k:decimal,rest:dynamic"),
            List.of("k", "int", "date", "dynamic", "boolean", "yyyy", "\n")),
        new Grammar(
            JOIN + "--on k --select",
            List.of("k,left.v,right.v as w", "left.*,right.\"d\" as \"a,b\""),
            List.of("left", "right", "as", " as ", "v", "2")),
        new Grammar(JOIN + "--on 1 --delimiter", List.of(",", "\\u002c"), List.of("\\u", "n", "0")),
        new Grammar(
            JOIN + "--on 1 --delimiter-regex", List.of(",+", "[,;]"), List.of("[", "|", "?")),
        new Grammar(JOIN + "--on k --sort-buffer", sizes, sizeWords),
        new Grammar(JOIN + "--on k --split-size", sizes, sizeWords),
        new Grammar(JOIN + "--on k --max-record-size", sizes, sizeWords));
  }

  static LongStream seeds() {
    return Dice.seeds(40);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void anyBytesEndTheSameWayAtAnySplitSize(long seed) throws IOException {
    Dice dice = new Dice(seed);
    String file =
        Stream.generate(() -> dice.pick(dice.oneIn(60) ? RARE_BYTES : FILE_PIECES))
            .limit(dice.below(40))
            .collect(Collectors.joining("", dice.oneIn(4) ? "" : "k,v\n1,a\n2,b\n", ""));
    writeBytes("a.csv", file.getBytes(ISO_8859_1));
    String sort =
        "sort ./a.csv --by 1 --overwrite "
            + dice.pick("", "--delimiter , --header 1 ", "--delimiter , --header 0 ")
            + dice.pick("", "", "--footer 1 ", "--escape \\ ", "--quote none ", "--pad-short-rows ")
            + (dice.oneIn(4) ? "" : "--bad-rows ./bad.csv ");

    Result whole = tenon(sort);
    Result split = tenon(sort + "--split-size " + (1 + file.length() / 4));

    assertClear(whole);
    split.exitsWith(whole.status());
    assertThat(split.out()).as("rows of %s", split).isEqualTo(whole.out());
    assertThat(split.changedPaths()).as("bad rows that differ").isEmpty();
    if (whole.status() != 0) {
      assertThat(split.err()).isEqualTo(whole.err());
    }
  }

  @ParameterizedTest
  @MethodSource("grammars")
  void anyOptionValueIsUnderstoodOrClearlyRefused(Grammar grammar) throws IOException {
    write("a.csv", "k,v,d / 1,a,25/01/2021");
    Dice dice = new Dice(Dice.seed(0));

    for (int trial = 0; trial < 30; trial++) {
      StringBuilder value = new StringBuilder(dice.pick(grammar.valid()));
      for (int edits = dice.below(3); edits >= 0; edits--) {
        int start = dice.below(value.length() + 1);
        value.replace(
            start, start + dice.below(4), dice.pick(dice.oneIn(2) ? PUNCTUATION : grammar.words()));
      }
      assertClear(tenon(words(grammar.call(), value.toString())));
    }
  }

  /** A clear error points at something the user can change: an option, a type or a file. */
  private static void assertClear(Result result) {
    if (result.status() == 0) {
      result.succeeds();
    } else {
      assertThat(result.stops().err())
          .as("%s", result)
          .containsPattern("--[a-z]|(date|locale)\\(|a\\.csv");
    }
  }
}
