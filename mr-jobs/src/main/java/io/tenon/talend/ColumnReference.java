package io.tenon.talend;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column as an expression names it: {@code row1.city}. */
record ColumnReference(String table, String column) {
  private static final Pattern SYNTAX =
      Pattern.compile("(" + JavaText.NAME + ")\\s*+\\.\\s*+(" + JavaText.NAME + ")");

  /** Gives null if the expression is anything else. */
  static @Nullable ColumnReference of(String expression) {
    Matcher match = SYNTAX.matcher(JavaText.bare(expression));
    return match.matches() ? new ColumnReference(match.group(1), match.group(2)) : null;
  }

  /** Finds everything in an expression that looks like a column, such as {@code context.x} too. */
  static Stream<ColumnReference> allIn(String expression) {
    return SYNTAX
        .matcher(JavaText.withoutComments(expression))
        .results()
        .map(match -> new ColumnReference(match.group(1), match.group(2)));
  }

  String text() {
    return table + "." + column;
  }
}
