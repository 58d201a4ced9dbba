package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.spec.Verb;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

final class CommandLineTest extends Workspace {
  @BeforeEach
  void writeInputs() throws IOException {
    write("a.csv", "city,amount / Oslo,10 / Bari,9 / Graz,11");
    write("b.csv", "city;country / Oslo;NO / Lyon;FR");
    write("twice.csv", "name,NAME / x,y");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                                       | join
          srot ./a.csv                                             | srot
          sort ./a.csv                                             | --by
          sort ./a.csv --by                                        | --by
          sort --by city                                           | input
          sort ./a.csv --by city --colour red                      | --colour
          sort ./a.csv --by city --mode left                       | --mode
          sort ./a.csv --by amuont                                 | amount
          sort ./a.csv --by 3                                      | amount
          sort ./a.csv --by 0                                      | amount
          sort ./twice.csv --by Name                               | position
          sort ./a.csv --by city:numeric                           | numeric
          sort ./a.csv --by city:asc:desc                          | --by
          sort ./a.csv --by city=amount                            | --by
          sort ./a.csv --by city:date(bogus)                       | bogus
          sort ./a.csv --by city:locale(qq-nowhere)                | qq-nowhere
          sort ./a.csv --by city --schema city,amount:money        | money
          sort ./a.csv --by city --schema city:dynamic,amount      | dynamic
          sort ./a.csv --by city --schema @./missing.schema        | missing.schema
          sort ./a.csv --by city --header -1                       | --header
          sort ./a.csv --by city --footer many                     | --footer
          sort ./a.csv --by city --delimiter ''                    | --delimiter
          sort ./a.csv --by city --delimiter , --quote ,           | --quote
          sort ./a.csv --by city --quote ab                        | --quote
          sort ./a.csv --by city --delimiter-regex (               | --delimiter-regex
          sort ./a.csv --by city --delimiter , --delimiter-regex , | --delimiter-regex
          sort ./a.csv --by city --encoding klingon                | klingon
          sort ./a.csv --by city --decimal x                       | --decimal
          sort ./a.csv --by city --out-delimiter '"'               | --out-delimiter
          sort ./a.csv --by city --format json                     | table
          sort ./a.csv --by city --reducers 0                      | --reducers
          sort ./a.csv --by city --threads 0                       | --threads
          sort ./a.csv --by city --split-size 0                    | --split-size
          sort ./a.csv --by city --sort-buffer 99999999999999999g  | --sort-buffer
          sort ./a.csv --by city -conf ./missing.xml               | missing.xml
          sort ./a.csv --by city -libjars ./missing.jar            | missing.jar
          join ./a.csv --on city                                   | RIGHT
          join ./a.csv ./b.csv                                     | --on
          join ./a.csv ./b.csv --on amount                         | country
          join ./a.csv ./b.csv --on city --mode outer              | full
          join ./a.csv ./b.csv --on city --match any               | unique
          join ./a.csv ./b.csv --on city --strategy hash           | replicated
          join ./a.csv ./b.csv --on city --hash-ratio 2            | --hash-ratio
          join ./a.csv ./b.csv --on city --right-header x          | header
          partition ./a.csv -o ./p.csv                             | --parts
          partition ./a.csv --parts 2                              | -o
          partition ./a.csv -o ./p.csv --parts 0                   | --parts
          partition ./a.csv -o ./p.csv --parts 1000000000          | --parts
          partition ./a.csv -o ./p.csv --parts 2 --method hash     | --by
          run ./missing.properties                                 | missing.properties
          """)
  void aWrongCallIsRefusedWithTheWordThatHelps(String commandLine, String word) throws IOException {
    tenon(commandLine).isRefused(word);
  }

  @ParameterizedTest
  @CsvSource({
    "--help, tenon partition",
    "join --help, --right-rejects",
    "sort --help, --by",
    "partition --help, --parts",
    "run --help, --param",
    "completion --help, bash|zsh",
    "--version, tenon"
  })
  void helpGoesToStandardOutput(String commandLine, String word) throws IOException {
    assertThat(tenon(commandLine).succeeds().out()).containsIgnoringCase(word);
  }

  @ParameterizedTest
  @EnumSource(Verb.class)
  void theOverviewHasAUsageLineForEachCommand(Verb verb) throws IOException {
    assertThat(tenon("--help").succeeds().out()).contains("\n  tenon " + verb.keyword() + " ");
  }

  @Test
  void optionsMayComeFirstAndUseAnEqualsSign() throws IOException {
    tenon("sort --by=amount:desc --output=./out.csv ./a.csv").succeeds();

    assertThat(table("out.csv").column("amount")).containsExactly("11", "10", "9");
  }

  @Test
  void anOptionsValueIsNeverTakenForAGenericOption() throws IOException {
    write("n.csv", "k,v / -Dash,a / 1,b");

    tenon("sort ./n.csv --null -Dash --by k:num").prints("k,v / 1,b / -Dash,a");
  }

  @Test
  void theSummaryGoesToStandardErrorUnlessQuiet() throws IOException {
    String join = "join ./a.csv ./b.csv --on city";

    tenon(join).prints("city,amount,country / Oslo,10,NO").says("3", "unmatched");
    assertThat(tenon(join + " --quiet").succeeds().err()).isEmpty();
    tenon(join + ":num --quiet").fails("line 2");
  }

  @Test
  void explainShowsDialectsKeysAndPlanAndRunsNothing() throws IOException {
    Result result =
        tenon("join ./a.csv ./b.csv --on city:nocase -o ./new/out.csv --explain")
            .succeeds()
            .changesNothing();

    assertThat(result.out()).contains("a.csv", "b.csv", ";", "nocase", "replicated");
  }

  @Test
  void explainShowsHowAnUntypedKeyWasRead() throws IOException {
    write("d.csv", "k,v / 25/01/2021,a");

    assertThat(tenon("sort ./d.csv --by k --explain").succeeds().out()).contains("date", "d/M");
  }

  @Test
  void statsDescribeAFinishedJob() throws IOException {
    tenon("join ./a.csv ./b.csv --on city -o ./out.csv --stats ./stats.json").succeeds();

    Stats stats = stats();
    assertThat(stats.status()).isEqualTo("succeeded");
    assertThat(stats.error()).isNull();
    assertThat(stats.command()).isEqualTo("join");
    assertThat(stats.outputs()).singleElement().matches(out -> out.path().endsWith("/out.csv"));
    assertThat(stats.phases())
        .extracting(Stats.Phase::name)
        .containsExactly("plan", "join", "publish");
    // The times are in milliseconds, and no Hadoop job takes less than one.
    assertThat(stats.phases().get(1).seconds()).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"k:num, 1, \"é\\", "missing, 2, missing"})
  void statsCarryTheErrorOfAFailedJob(String by, int status, String word) throws IOException {
    write("q.csv", "k,v / 1,a / x\"é\\,b");

    tenon("sort ./q.csv -o ./out.csv --stats ./stats.json --by " + by)
        .exitsWith(status)
        .changesOnly("stats.json")
        .says(word);

    assertThat(stats().status()).isEqualTo("failed");
    assertThat(stats().error()).contains(word);
  }
}
