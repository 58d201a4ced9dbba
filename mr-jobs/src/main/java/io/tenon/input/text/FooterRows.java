package io.tenon.input.text;

import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * The lines of a footer that read as rows of the table.
 *
 * @param quoted the first few, as messages show them
 */
public record FooterRows(long count, List<String> quoted) implements Serializable {
  public static final FooterRows NONE = new FooterRows(0, List.of());
  private static final int MAX_QUOTED = 10;

  public static FooterRows of(String line) {
    return new FooterRows(1, List.of(Messages.quote(line)));
  }

  /** These, and those that come later. */
  public FooterRows plus(FooterRows later) {
    return later.count == 0
        ? this
        : new FooterRows(
            count + later.count,
            Stream.concat(quoted.stream(), later.quoted.stream()).limit(MAX_QUOTED).toList());
  }

  /** For the summary; nothing if there are none. */
  public List<String> remarks(TextTable table) {
    return count == 0
        ? List.of()
        : List.of(
            table
                .options()
                .advise(
                    "%s: --footer left out %s that %s: %s%s",
                    table.name(),
                    Messages.count(count, "line"),
                    count == 1 ? "reads as a row" : "read as rows",
                    String.join(", ", quoted),
                    count > quoted.size() ? ", ..." : ""));
  }
}
