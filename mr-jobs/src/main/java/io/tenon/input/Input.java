package io.tenon.input;

import io.tenon.format.Columns;
import io.tenon.format.FieldValues;
import io.tenon.key.Key;
import io.tenon.shaping.DerivedColumn;
import io.tenon.shaping.RowShaper;
import io.tenon.shaping.Shaping;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A table, and what its values are held against: all that a task needs to read it.
 *
 * @param checked the columns whose values the schema checks
 * @param guesses the readings that the first rows have suggested, for readers to gather evidence on
 * @param watchesAll whether the spellings of the other columns are counted too
 * @param refusesRounding whether a number is bad if its float or double would not read back
 * @param binding whether a row that contradicts a guess stops the reader, and whether one that
 *     cannot be shaped is bad
 */
public record Input(
    TableSource source,
    Key checked,
    List<ValueGuess> guesses,
    boolean watchesAll,
    boolean refusesRounding,
    boolean binding,
    Shaping shaping)
    implements Serializable {
  /** For a reader that is only to gather evidence, whatever the values turn out to be. */
  public Input withoutVerdicts() {
    return new Input(
        source,
        Key.NONE,
        guesses.stream().map(ValueGuess::reopened).toList(),
        watchesAll,
        false,
        false,
        shaping);
  }

  /** See {@link TableSource#withoutFiles}. */
  public Input withoutFiles() {
    return new Input(
        source.withoutFiles(), checked, guesses, watchesAll, refusesRounding, binding, shaping);
  }

  public String name() {
    return source.name();
  }

  public ReadSpec options() {
    return source.options();
  }

  /** The stored columns, and then the derived ones. */
  public Columns columns() {
    return shaping.columns();
  }

  public List<? extends SourceFile> files() {
    return source.files();
  }

  boolean watches(int column) {
    return watchesAll && source.storedTypeOf(column) == null;
  }

  /** Whether a check, a guess or the shaping looks at the values of this column. */
  boolean examines(int column) {
    return watches(column)
        || shaping.reads(column)
        || checked.has(column)
        || guesses.stream().anyMatch(guess -> guess.column() == column);
  }

  /** The key's own columns and, in place of derived ones, those that columns are derived from. */
  public List<Integer> storedColumnsOf(Key key) {
    int stored = columns().storedSize();
    boolean isDerived = key.parts().stream().anyMatch(part -> part.column() >= stored);
    Stream<Key> sources =
        isDerived ? shaping.derived().stream().map(DerivedColumn::sources) : Stream.empty();
    return Stream.concat(Stream.of(key), sources)
        .flatMap(each -> each.parts().stream())
        .map(Key.Part::column)
        .filter(column -> column < stored)
        .distinct()
        .toList();
  }

  /** Appends the derived values to rows, as if they came from the first file. */
  public List<List<String>> withDerived(List<List<String>> rows) {
    if (shaping.derived().isEmpty() || rows.isEmpty()) {
      return rows;
    }
    RowShaper shaper = new RowShaper(shaping);
    return rows.stream().map(row -> shaper.withDerived(row, files().get(0).name())).toList();
  }

  /** The rows that the conditions let through, judged as if they came from the first file. */
  public List<List<String>> kept(List<List<String>> rows) {
    if (shaping.conditions().isEmpty()) {
      return rows;
    }
    RowShaper shaper = new RowShaper(shaping);
    return rows.stream()
        .filter(row -> shaper.shape(FieldValues.of(row), files().get(0).name()) != null)
        .toList();
  }

  /** Roughly how much text it has. */
  public long textBytes() {
    return files().stream().mapToLong(file -> file.textBytes(file.stored().length())).sum();
  }

  /** For {@code --explain}. */
  public List<String> describe() {
    List<String> lines = new ArrayList<>();
    String size = "about " + Messages.size(textBytes()) + " of text";
    lines.add(name() + ": " + Messages.count(files().size(), "file") + ", " + size);
    source.describe().forEach(line -> lines.add("  " + line));
    lines.add("  columns " + Messages.names(columns().stored().names()));
    shaping
        .derived()
        .forEach(
            column ->
                lines.add(
                    "  derives "
                        + Messages.visible(column.spec().text())
                        + (column.sources().parts().isEmpty()
                            ? ""
                            : " from " + column.sources().describe())));
    shaping
        .conditions()
        .forEach(
            condition ->
                lines.add(
                    "  keeps "
                        + Messages.visible(condition.spec().text())
                        + ", with "
                        + condition.key().describe()));
    if (!shaping.totals().parts().isEmpty()) {
      lines.add("  adds up " + shaping.totals().describe());
    }
    return lines;
  }
}
