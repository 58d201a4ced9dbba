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
 */
public record Input(TableSource source, Key checked, Guesses guesses) implements Serializable {
  /** For a reader that is only to gather evidence, whatever the values turn out to be. */
  public Input withoutVerdicts() {
    return new Input(source, Key.NONE, guesses.reopened());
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
    return guesses.watchesAll()
        || columns().get(column).type().isChecked()
        || guesses.isAbout(column);
  }

  /** Roughly how much text it has. */
  public long textBytes() {
    long bytes = 0;
    for (SourceFile file : files()) {
      bytes += file.textBytes(file.stored().length());
    }
    return bytes;
  }

  /** For {@code --explain}. */
  public List<String> describe() {
    List<String> lines = new ArrayList<>();
    lines.add(
        name()
            + ": "
            + Messages.count(files().size(), "file")
            + ", about "
            + Messages.size(textBytes())
            + " of text");
    source.describe().forEach(line -> lines.add("  " + line));
    lines.add("  columns " + Messages.names(columns().names()));
    return lines;
  }
}
