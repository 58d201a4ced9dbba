package io.tenon.input;

import io.tenon.format.Columns;
import io.tenon.key.Key;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A table, and what its values are held against: all that a task needs to read it.
 *
 * @param checked the columns whose values the schema checks
 * @param guesses the readings that the first rows have suggested, for readers to gather evidence on
 * @param watchesAll whether the spellings of the other columns are counted too
 * @param binding whether a row that contradicts a guess stops the reader
 */
public record Input(
    TableSource source, Key checked, List<ValueGuess> guesses, boolean watchesAll, boolean binding)
    implements Serializable {
  /** For a reader that is only to gather evidence, whatever the values turn out to be. */
  public Input withoutVerdicts() {
    return new Input(
        source, Key.NONE, guesses.stream().map(ValueGuess::reopened).toList(), watchesAll, false);
  }

  /** See {@link TableSource#withoutFiles}. */
  public Input withoutFiles() {
    return new Input(source.withoutFiles(), checked, guesses, watchesAll, binding);
  }

  public String name() {
    return source.name();
  }

  public ReadSpec options() {
    return source.options();
  }

  public Columns columns() {
    return source.columns();
  }

  public List<? extends SourceFile> files() {
    return source.files();
  }

  /** Whether a check or a guess looks at the values of this column. */
  boolean examines(int column) {
    return watchesAll
        || columns().get(column).type().isChecked()
        || guesses.stream().anyMatch(guess -> guess.column() == column);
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
    lines.add("  columns " + Messages.names(columns().names()));
    return lines;
  }
}
