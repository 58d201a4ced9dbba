package io.tenon.report;

import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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
   * @param examples the first few of the {@code rows}, in the order of their keys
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
        same);
  }

  @Override
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s changed, %s left-only, %s right-only, %s same"
            .formatted(
                Messages.number(changed),
                Messages.number(leftOnly),
                Messages.number(rightOnly),
                Messages.number(same)));
    if (changed > 0) {
      lines.add(
          columns.stream()
              .filter(column -> column.rows() > 0)
              .map(column -> Messages.name(column.column()) + " " + Messages.number(column.rows()))
              .collect(Collectors.joining(", ", "changes by column: ", "")));
    }
    if (columns.isEmpty()) {
      lines.add("no column was compared besides the keys");
    }
    if (!uncomparedColumns.isEmpty()) {
      lines.add(
          uncomparedColumns.stream()
              .map(Messages::name)
              .collect(
                  Collectors.joining(", ", "not compared, though both sides have them: ", "")));
    }
    if (!leftOnlyColumns.isEmpty()) {
      lines.add("not compared, since only the left has them: " + Messages.names(leftOnlyColumns));
    }
    if (!rightOnlyColumns.isEmpty()) {
      lines.add("not compared, since only the right has them: " + Messages.names(rightOnlyColumns));
    }
    return lines;
  }
}
