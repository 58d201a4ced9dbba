package io.tenon.report;

import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * What a diff has found.
 *
 * @param tolerated the pairs whose only differences are within tolerance
 * @param columns each that was compared
 * @param leftOnlyColumns those that are neither keys nor compared, and whose names the right lacks
 * @param uncomparedColumns those that both sides have, and that an option left out
 */
public record Differences(
    long changed,
    long leftOnly,
    long rightOnly,
    long same,
    long tolerated,
    List<Changes> columns,
    List<String> leftOnlyColumns,
    List<String> rightOnlyColumns,
    List<String> uncomparedColumns)
    implements Report {
  /**
   * How a column differs. It goes by its left name.
   *
   * @param rows those in which it differs, beyond any tolerance
   * @param tolerated those in which it differs within its tolerance
   * @param examples a few of the {@code rows}: those whose first totals differ most, or else the
   *     first
   */
  public record Changes(String column, long rows, long tolerated, List<Example> examples) {}

  /** A cell that differs, with the key of its row. Long values are cut, and null is empty. */
  public record Example(String key, String left, String right) {}

  /** The rows that are not the same. */
  public long total() {
    return changed + leftOnly + rightOnly;
  }

  @Override
  public Map<String, Long> counts() {
    return Map.of(
        "diff.changed",
        changed,
        "diff.left-only",
        leftOnly,
        "diff.right-only",
        rightOnly,
        "diff.same",
        same,
        "diff.tolerated",
        tolerated);
  }

  @Override
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s changed, %s left-only, %s right-only, %s same%s"
            .formatted(
                Messages.number(changed),
                Messages.number(leftOnly),
                Messages.number(rightOnly),
                Messages.number(same),
                tolerated > 0 ? ", " + Messages.number(tolerated) + " tolerated" : ""));
    lines.addAll(byColumn("changes", Changes::rows));
    lines.addAll(byColumn("tolerated", Changes::tolerated));
    if (columns.isEmpty()) {
      lines.add("no column was compared besides the keys");
    }
    if (!uncomparedColumns.isEmpty()) {
      lines.add("not compared, though both sides have them: " + Messages.names(uncomparedColumns));
    }
    if (!leftOnlyColumns.isEmpty()) {
      lines.add("not compared, since only the left has them: " + Messages.names(leftOnlyColumns));
    }
    if (!rightOnlyColumns.isEmpty()) {
      lines.add(
          "not compared, since only the right has them: "
              + Messages.names(rightOnlyColumns)
              + (leftOnlyColumns.isEmpty()
                  ? ""
                  : "; --as LEFT=RIGHT pairs a column that was renamed"));
    }
    return lines;
  }

  /** One line, with the largest counts first; none if all are zero. */
  private List<String> byColumn(String what, ToLongFunction<Changes> count) {
    List<Changes> ranked =
        columns.stream()
            .filter(column -> count.applyAsLong(column) > 0)
            .sorted(Comparator.comparingLong(count).reversed())
            .toList();
    return ranked.isEmpty()
        ? List.of()
        : List.of(
            what
                + " by column: "
                + Messages.first(
                    ranked,
                    column ->
                        Messages.name(column.column())
                            + " "
                            + Messages.number(count.applyAsLong(column))));
  }
}
