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
record FooterRows(long count, List<String> quoted) implements Serializable {
  static final FooterRows NONE = new FooterRows(0, List.of());
  private static final int MAX_QUOTED = 10;

  static FooterRows of(String line) {
    return new FooterRows(1, List.of(Messages.quote(line)));
  }

  /** These, and those that come later. */
  FooterRows plus(FooterRows later) {
    return later.count == 0
        ? this
        : new FooterRows(
            count + later.count,
            Stream.concat(quoted.stream(), later.quoted.stream()).limit(MAX_QUOTED).toList());
  }

  /** What the summary says of these lines, if there are any. */
  List<String> remarks(TextTable table) {
    if (count == 0) {
      return List.of();
    }
    String lines =
        Messages.count(count, "line")
            + (count == 1 ? " that reads as a row" : " that read as rows");
    String shown = String.join(", ", quoted) + (count > quoted.size() ? ", ..." : "");
    return List.of(
        table.options().advise("%s: --footer left out %s: %s", table.name(), lines, shown));
  }
}
