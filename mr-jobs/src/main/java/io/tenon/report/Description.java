package io.tenon.report;

import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What {@code tenon describe} has found.
 *
 * @param layout how the files were read
 * @param doubts for each reading that the values leave open, the other and the option that gives it
 * @param pins the options that give this reading, besides those that were given
 */
public record Description(
    List<String> layout, List<Column> columns, List<String> doubts, String pins) implements Report {
  private static final int MAX_SHOWN_DOUBTS = 20;

  /** Whether a column could be a key. */
  public enum Uniqueness {
    /** It has no null, and no value twice. */
    PROVEN,
    /** It has no null, and its estimate is as near to the number of rows as estimates come. */
    LIKELY,
    NONE
  }

  /** A value, and how many rows have it. */
  public record Frequency(String value, long rows) {}

  /**
   * One column. Its {@code min} and {@code max} are null if it has no value.
   *
   * @param type as {@code --types} takes it
   * @param commonest up to three values that repeat; none if {@code distinct} is an estimate
   */
  public record Column(
      String name,
      String type,
      long nulls,
      long distinct,
      boolean estimated,
      @Nullable String min,
      @Nullable String max,
      List<Frequency> commonest,
      Uniqueness key) {
    /** {@code FR (2), DE (2)}. */
    public String commonestText() {
      return commonest.stream()
          .map(common -> common.value() + " (" + common.rows() + ")")
          .collect(Collectors.joining(", "));
    }
  }

  @Override
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    if (!layout.isEmpty()) {
      lines.add("layout: " + String.join("; ", layout));
    }
    List<String> proven = namesOf(Uniqueness.PROVEN);
    List<String> likely = namesOf(Uniqueness.LIKELY);
    if (!proven.isEmpty()) {
      lines.add("could be a key, with no null and no value twice: " + Messages.names(proven));
    }
    if (!likely.isEmpty()) {
      lines.add(
          "could be a key, but only by an estimate that misses a few repeats: "
              + Messages.names(likely));
    }
    if (proven.isEmpty() && likely.isEmpty()) {
      lines.add("no column is a key by itself");
    }
    lines.addAll(doubts.subList(0, Math.min(doubts.size(), MAX_SHOWN_DOUBTS)));
    if (doubts.size() > MAX_SHOWN_DOUBTS) {
      lines.add(
          "and "
              + Messages.number(doubts.size() - MAX_SHOWN_DOUBTS)
              + " more like those, which --stats FILE lists");
    }
    if (!pins.isEmpty()) {
      lines.add("to pin this reading: " + pins);
    }
    return lines;
  }

  private List<String> namesOf(Uniqueness key) {
    return columns.stream().filter(column -> column.key() == key).map(Column::name).toList();
  }
}
