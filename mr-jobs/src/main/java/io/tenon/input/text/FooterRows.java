package io.tenon.input.text;

import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The lines below a table that the summary quotes: those of a footer that read as rows, and prose.
 */
record FooterRows(Lines rows, Lines prose) implements Serializable {
  private static final int MAX_QUOTED = 10;
  private static final Lines NO_LINES = new Lines(0, List.of());
  static final FooterRows NONE = new FooterRows(NO_LINES, NO_LINES);

  /** {@code quoted} has the first few, as messages show them. */
  private record Lines(long count, List<String> quoted) implements Serializable {
    Lines plus(Lines later) {
      return new Lines(
          count + later.count,
          Stream.concat(quoted.stream(), later.quoted.stream()).limit(MAX_QUOTED).toList());
    }

    String shown() {
      return String.join(", ", quoted) + (count > quoted.size() ? ", ..." : "");
    }
  }

  static FooterRows of(String line) {
    return new FooterRows(new Lines(1, List.of(Messages.quote(line))), NO_LINES);
  }

  static FooterRows ofProse(String line) {
    return new FooterRows(NO_LINES, of(line).rows);
  }

  /** These, and those that come later. */
  FooterRows plus(FooterRows later) {
    return later.rows.count + later.prose.count == 0
        ? this
        : new FooterRows(rows.plus(later.rows), prose.plus(later.prose));
  }

  /** What the summary says of these lines, if there are any. */
  List<String> remarks(TextTable table) {
    List<String> remarks = new ArrayList<>();
    if (rows.count > 0) {
      String lines = Messages.count(rows.count, "line") + " as wide as the rows";
      remarks.add(
          table
              .options()
              .advise("%s: --footer left out %s: %s", table.name(), lines, rows.shown()));
    }
    if (prose.count > 0) {
      remarks.add(
          table
              .options()
              .advise(
                  "%s: skipped %s of prose below the table: %s; --footer 0 overrules that",
                  table.name(), Messages.count(prose.count, "line"), prose.shown()));
    }
    return remarks;
  }
}
