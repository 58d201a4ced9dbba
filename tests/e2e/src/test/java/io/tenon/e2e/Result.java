package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a user sees of one command.
 *
 * @param changedPaths what the command made, changed or removed in the test's folder
 */
record Result(String command, int status, String out, String err, List<String> changedPaths) {
  private static final Pattern JAVA_INTERNALS =
      Pattern.compile("(?m)^\\s+at [\\w.$/]+\\(|\\w(Exception|Error)\\b|log4j|SLF4J");

  @CanIgnoreReturnValue
  Result succeeds() {
    return exitsWith(0);
  }

  /** Bad or ambiguous data, or a failed job. */
  @CanIgnoreReturnValue
  Result fails(String... words) {
    return exitsWith(1).says(words).changesNothing();
  }

  /** A wrong call. */
  @CanIgnoreReturnValue
  Result isRefused(String... words) {
    assertThat(out).as("standard output of %s", this).isEmpty();
    return exitsWith(2).says(words).changesNothing();
  }

  /** For causes that are as much the call's as the data's. */
  @CanIgnoreReturnValue
  Result stops(String... words) {
    return status == 2 ? isRefused(words) : fails(words);
  }

  @CanIgnoreReturnValue
  Result exitsWith(int expected) {
    assertThat(status).as("status of %s", this).isEqualTo(expected);
    assertThat(err).as("messages of %s", command).doesNotContainPattern(JAVA_INTERNALS);
    return this;
  }

  @CanIgnoreReturnValue
  Result says(String... words) {
    assertThat(err).as("messages of %s", command).isNotBlank();
    for (String word : words) {
      assertThat(err).as("messages of %s", command).contains(word);
    }
    return this;
  }

  @CanIgnoreReturnValue
  Result changesNothing() {
    return changesOnly();
  }

  @CanIgnoreReturnValue
  Result changesOnly(String... paths) {
    assertThat(changedPaths).as("paths changed by %s", this).containsExactlyInAnyOrder(paths);
    return this;
  }

  @CanIgnoreReturnValue
  Result prints(String shortForm) {
    table().mustEqual(shortForm);
    return this;
  }

  @CanIgnoreReturnValue
  Result printsInAnyOrder(String shortForm) {
    table().mustEqualInAnyOrder(shortForm);
    return this;
  }

  @CanIgnoreReturnValue
  Result printsExactly(String text) {
    assertThat(succeeds().out).as("standard output of %s", command).isEqualTo(text);
    return this;
  }

  Table table() {
    return Table.parse(succeeds().out);
  }

  @Override
  public String toString() {
    return "`tenon %s`, which said:%n%s".formatted(command, err);
  }
}
