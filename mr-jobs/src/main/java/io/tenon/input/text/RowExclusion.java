package io.tenon.input.text;

import com.google.re2j.Pattern;
import io.tenon.format.Columns;
import io.tenon.input.Answer;
import io.tenon.input.Answer.Setting;
import io.tenon.spec.Condition;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.text.ListSyntax;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds a {@code --where} that leaves some rows out, and tells whether a given one does. */
record RowExclusion(TextTable table) {
  private static final int MAX_LABELS = 12;

  /** It goes by the text alone, which is enough for labels and empty fields. */
  boolean isLeftOut(List<String> row) {
    for (Condition condition : table.options().conditions()) {
      for (int column = 0; column < Math.min(row.size(), table.columns().size()); column++) {
        boolean isNamed =
            Columns.fold(condition.key().column())
                .equals(Columns.fold(table.columns().get(column).name()));
        if (isNamed && fails(row.get(column).strip(), condition)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean fails(String value, Condition condition) {
    boolean ignoresCase = condition.key().type() == KeyType.NOCASE;
    boolean isEqual =
        ignoresCase ? value.equalsIgnoreCase(condition.value()) : value.equals(condition.value());
    return switch (condition.operator()) {
      case EQUAL -> !isEqual;
      case NOT_EQUAL -> isEqual;
      case MATCHES, LACKS ->
          Pattern.compile(condition.value(), ignoresCase ? Pattern.CASE_INSENSITIVE : 0)
                  .matcher(value)
                  .find()
              == (condition.operator() == Condition.Operator.LACKS);
      case LESS, AT_MOST, GREATER, AT_LEAST -> value.isEmpty();
    };
  }

  /** A condition that all {@code unwanted} rows fail and all {@code plain} ones meet; else null. */
  @Nullable Answer of(List<List<String>> unwanted, List<List<String>> plain) {
    List<Condition> fitting = new ArrayList<>();
    for (int column = 0; column < unwanted.get(0).size(); column++) {
      int own = column;
      List<String> values = unwanted.stream().map(row -> row.get(own).strip()).distinct().toList();
      conditionsAgainst(values, KeySpec.of(table.columns().get(column).name()))
          .filter(tried -> plain.stream().noneMatch(row -> fails(row.get(own).strip(), tried)))
          .forEach(fitting::add);
    }
    // A word such as Total is the surest. A list of labels may lack those of rows further down.
    return fitting.stream()
        .sorted(
            Comparator.comparingInt(
                condition ->
                    condition.value().startsWith("^(")
                        ? 2
                        : TotalsRow.wordIn(condition.value()) != null ? 0 : 1))
        .findFirst()
        .map(
            condition ->
                Answer.of(
                    Setting.WHERE,
                    condition.text(),
                    condition.value().isEmpty()
                        ? "to leave out the rows with no value there"
                        : "to leave such rows out"))
        .orElse(null);
  }

  private static Stream<Condition> conditionsAgainst(List<String> values, KeySpec key) {
    List<String> words =
        values.stream().flatMap(value -> Stream.ofNullable(TotalsRow.wordIn(value))).toList();
    boolean areLabels =
        values.size() <= MAX_LABELS
            && values.stream().noneMatch(value -> StringUtils.containsAny(value, "0123456789"));
    if (values.size() == 1) {
      String value = values.get(0);
      boolean needsQuotes = !value.isEmpty() && !ListSyntax.quote(value).equals(value);
      return (areLabels || !words.isEmpty())
          ? Stream.of(new Condition(key, Condition.Operator.NOT_EQUAL, value, needsQuotes))
          : Stream.empty();
    }
    Stream.Builder<String> expressions = Stream.builder();
    if (words.size() == values.size()) {
      expressions.add(words.stream().distinct().collect(Collectors.joining("|")));
      // A payee may have the word too.
      String start =
          StringUtils.getCommonPrefix(values.toArray(String[]::new)).replaceFirst("[\\d\\s]+$", "");
      if (TotalsRow.wordIn(start) != null) {
        expressions.add("^" + Pattern.quote(start));
      }
    }
    if (areLabels && !values.contains("")) {
      expressions.add(
          values.stream().map(Pattern::quote).collect(Collectors.joining("|", "^(", ")$")));
    }
    return expressions
        .build()
        .map(expression -> new Condition(key, Condition.Operator.LACKS, expression, false));
  }
}
