package io.tenon.narrative;

import io.tenon.accounts.Audit;
import io.tenon.accounts.InputAccount;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RunReport;
import io.tenon.accounts.TotalPair;
import io.tenon.report.Reconciliation;
import io.tenon.report.Report;
import io.tenon.spec.Verb;
import io.tenon.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A report, and the names by which a reader knows its inputs and the fates of their rows. */
record Run(RunReport report, Audit audit) {
  /** A longer name would crowd a sentence or a table's header. */
  private static final int MAX_NAME_CHARS = 60;

  Verb verb() {
    return audit.spec().verb();
  }

  InputAccount input(int index) {
    return report.inputs().get(index);
  }

  List<Integer> inputIndexes() {
    return IntStream.range(0, report.inputs().size()).boxed().toList();
  }

  List<TotalPair> totalPairs() {
    return TotalPair.allOf(audit.spec(), report.inputs());
  }

  /** In all inputs together. */
  long count(RowCounter counter) {
    return report.inputs().stream().mapToLong(input -> input.count(counter)).sum();
  }

  <T extends Report> Optional<T> finding(Class<T> type) {
    return report.findings().stream().filter(type::isInstance).map(type::cast).findFirst();
  }

  /** In a lookup a row has several partners, so the sums of the two sides need not agree. */
  boolean isLookup() {
    return verb() == Verb.JOIN
        && input(0).count(RowCounter.USED) != input(1).count(RowCounter.USED);
  }

  /** None unless it is a reconciliation. */
  List<Reconciliation.RuleOutcome> rules() {
    return finding(Reconciliation.class).map(Reconciliation::rules).orElse(List.of());
  }

  /** By its option's name. Empty if it was not asked for, or was withheld. */
  Optional<OutputAccount> output(String name) {
    return report.outputs().stream().filter(output -> output.name().equals(name)).findFirst();
  }

  /** As little of its path as tells it from the other input. */
  String nameOf(int index) {
    if (report.inputs().size() == 1) {
      return endOfPath(index, 1);
    }
    for (int names = 1; names <= 2; names++) {
      if (!endOfPath(0, names).equals(endOfPath(1, names))) {
        return endOfPath(index, names);
      }
    }
    return endOfPath(index, 1) + " (" + input(index).name() + ")";
  }

  private String endOfPath(int index, int count) {
    List<String> names = List.of(StringUtils.split(SafeText.of(input(index).path()), '/'));
    String end = String.join("/", names.subList(Math.max(names.size() - count, 0), names.size()));
    return Messages.cut(end, MAX_NAME_CHARS);
  }

  String namesOfAll() {
    return inputIndexes().stream().map(this::nameOf).collect(Collectors.joining(" and "));
  }

  /** What became of rows, as a table's row calls it. */
  String labelOf(RowCounter fate) {
    return switch (fate) {
      case USED ->
          switch (verb()) {
            case JOIN, RECONCILE -> "Matched";
            case DIFF -> "In both inputs";
            case SORT -> "Sorted";
            case PARTITION -> "Put into parts";
            case CAT -> "Copied";
            case DESCRIBE -> "Described";
          };
      case UNMATCHED -> verb() == Verb.DIFF ? "Only in this input" : "Unmatched";
      case DROPPED -> verb().hasSides() ? "Passed over for another row" : "Dropped as surplus";
      case FILTERED -> "Left out by a condition";
      case BAD -> "Bad, and " + fateOfBadRows();
      case BLANK -> "Blank";
      default -> throw new IllegalArgumentException(fate + " is no fate");
    };
  }

  /** Only {@code describe} goes on past bad rows without a file to set them aside in. */
  String fateOfBadRows() {
    return audit.spec().output().badRows() == null && verb() == Verb.DESCRIBE
        ? "left out"
        : "set aside";
  }

  /** The rows of an input that found no partner, as a heading calls them. */
  String unmatchedRowsOf(int index) {
    return (verb() == Verb.DIFF ? "Rows only in " : "Unmatched rows of ") + nameOf(index);
  }

  /** {@code 1 row is}, {@code 2 rows are}. */
  static String rows(long count, String singular, String plural) {
    return Messages.count(count, "row") + " " + (count == 1 ? singular : plural);
  }

  /** {@code a, b and c}. */
  static String and(List<String> phrases) {
    int last = phrases.size() - 1;
    return last == 0
        ? phrases.get(0)
        : String.join(", ", phrases.subList(0, last)) + " and " + phrases.get(last);
  }
}
