package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class HabitsTest extends Launched {
  @BeforeEach
  void writeInput() throws IOException {
    write("a.csv", "k,v / 2,b / 1,a");
  }

  @ParameterizedTest
  @CsvSource({
    "di,diff",
    "sort --li,--limit",
    "diff --left-enc,--left-encoding",
    "join --match o,one-to-one",
    "join --mode = a,anti",
    "sort --mo,''"
  })
  void bashCompletesCommandsOptionsAndValues(String typed, String expected) throws Exception {
    String script =
        "source <(tenon completion bash); COMP_WORDS=(tenon %s); COMP_CWORD=$((${#COMP_WORDS[@]} -"
            + " 1)); _tenon; echo -n \"${COMPREPLY[*]}\"";

    assertThat(shell(script.formatted(typed)).succeeds().out()).isEqualTo(expected);
  }

  @Test
  void zshGetsEachOptionWithItsHelp() throws IOException {
    assertThat(tenon("completion zsh").succeeds().out())
        .startsWith("#compdef tenon")
        .contains("'--limit=[Keep only the first N rows]:N: '");
    tenon("completion fish").isRefused("bash or zsh");
  }

  @Test
  void quietHasALetter() throws IOException {
    assertThat(tenon("sort ./a.csv -q --by k").prints("k,v / 1,a / 2,b").err()).isEmpty();
  }

  @Test
  void aParameterMayHaveADefaultAndMustBeUsed() throws IOException {
    write("j.properties", "command=sort / input=" + inFolder("./a.csv") + " / by=${key:-k:desc}");

    tenon("run ./j.properties").prints("k,v / 2,b / 1,a");
    tenon("run ./j.properties --param key=").prints("k,v / 2,b / 1,a");
    tenon("run ./j.properties --param key=v").prints("k,v / 1,a / 2,b");
    tenon("run ./j.properties --param kye=v").isRefused("'kye'", "'key'");
    tenon("run ./j.properties --param key=v --param key=k").isRefused("twice");
  }

  @ParameterizedTest
  @CsvSource({
    "--limti,--limit",
    "--delim,--delimiter",
    "--overwirte,--overwrite",
    "--out,",
    "--mode,",
    "--first,",
    "--skew,"
  })
  void onlyANearMissGetsAGuess(String typed, @Nullable String guess) throws IOException {
    tenon("sort ./a.csv --by k " + typed)
        .isRefused(guess == null ? "--help lists" : "did you mean " + guess + "?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "reduce", "merge"})
  void theHintShowsKeysThatFoundNoPartner(String strategy) throws IOException {
    write("l.csv", "k,v / a,1 / b,2 / b,3 / c,4");
    write("r.csv", "k,w / a,1 / x,2");

    tenon("join ./l.csv ./r.csv --on k --strategy " + strategy)
        .succeeds()
        .says("unmatched keys on the left: 'b', 'c'; on the right: 'x'");
  }

  @Test
  void aDefaultMayBeAGlobWithBraces() throws Exception {
    write("b.csv", "k,v / 3,c");
    write(
        "j.properties",
        "command=sort / by=k / quiet=true / input=" + inFolder("./") + "/${f:-{a,b}.csv}");
    write("deep.properties", "command=sort / by=k / input=${f:-{a,{b,c}}.csv}");

    tenon("run ./j.properties").prints("k,v / 1,a / 2,b / 3,c");
    shell("tenon run j.properties --param f=b.csv --verbose").prints("k,v / 3,c");
    tenon("run ./deep.properties").isRefused("braces");
  }

  @Test
  void aMistypedOptionIsNoLetterWithItsValue() throws IOException {
    tenon("sort ./a.csv --by k -out ./a.csv").isRefused("'-out'");
  }
}
