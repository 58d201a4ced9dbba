package io.tenon.input;

import io.tenon.format.BadInputException;
import io.tenon.format.Column;
import io.tenon.format.Columns;
import io.tenon.format.Phrases;
import io.tenon.format.Schema;
import io.tenon.format.Separator;
import io.tenon.format.TextSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Probes the files of one input in turn, and lines up their columns with those of the first. */
final class FileAligner {
  private static final int MAX_NOTICES = 3;

  private final ReadOptions options;
  private final Configuration conf;
  private final Set<String> expectedNames = new HashSet<>();
  private final List<InputFile> files = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();
  private List<String> names = List.of();

  /** The first file's text before its data. A file that starts the same needs no probing. */
  private byte @Nullable [] preamble;

  FileAligner(ReadOptions options, List<String> wantedColumns, Configuration conf) {
    this.options = options;
    this.conf = conf;
    Schema schema = options.schema();
    expect(schema == null ? wantedColumns : schema.columns().stream().map(Column::name).toList());
  }

  private void expect(List<String> columnNames) {
    for (String name : columnNames) {
      // A number may be a position, and would be found in any row of data.
      if (!name.strip().chars().allMatch(Character::isDigit)) {
        expectedNames.add(Columns.fold(name));
      }
    }
  }

  void add(StoredFile stored) throws IOException {
    // Among many small files, most are known for plain text by their header, at one look.
    boolean likeTheFirst =
        preamble != null
            && preamble.length > 0
            && files.get(0).text().isPlain()
            && startsLikeTheFirst(TextFile.plain(stored));
    TextFile text =
        likeTheFirst ? TextFile.plain(stored) : TextFile.identify(stored, options, conf);
    FileLayout layout =
        likeTheFirst || startsLikeTheFirst(text) ? files.get(0).layout() : probe(text);
    if (layout == null) {
      notices.add(text.name() + " is empty");
      return;
    }
    files.add(new InputFile(text, layout));
    if (options.header() == null && layout.headerRecords() > 1) {
      notices.add(
          "%s: skipped %s around the header; the data starts after record %d, and --header overrules that"
              .formatted(
                  text.name(),
                  Phrases.count(layout.headerRecords() - 1, "line"),
                  layout.headerRecords()));
    }
  }

  private boolean startsLikeTheFirst(TextFile text) throws IOException {
    if (preamble == null) {
      return false;
    }
    // Without a header, what must not differ is the lack of a byte-order mark.
    byte[] start = firstBytes(text, preamble.length == 0 ? 1 : preamble.length);
    return preamble.length == 0
        ? start.length == 1 && start[0] != (byte) 0xEF
        : Arrays.equals(start, preamble);
  }

  private byte[] firstBytes(TextFile text, long count) throws IOException {
    try (InputStream in = text.source(conf).open(0, TextSource.END)) {
      return in.readNBytes(Math.toIntExact(count));
    }
  }

  private @Nullable FileLayout probe(TextFile text) throws IOException {
    boolean mustMatch = !files.isEmpty() || (options.schema() == null && !expectedNames.isEmpty());
    FileProbe probe = FileProbe.of(text, options, expectedNames, mustMatch, conf);
    if (probe.names().isEmpty()) {
      return null;
    }
    if (!files.isEmpty()) {
      requireSameDelimiter(probe, text);
      return probe.layout().headerRecords() == 0
          ? probe.layout()
          : probe.layout().inOrder(order(probe.names(), text));
    }
    names = probe.names();
    Schema schema = options.schema();
    boolean renamed =
        schema != null
            && !schema.endsInDynamic()
            && names.stream().map(Columns::fold).noneMatch(expectedNames::contains);
    if (renamed && options.header() == null) {
      notices.add(
          text.name()
              + ": took "
              + Phrases.list(names)
              + " for the header; if it is data, give --header 0");
    }
    expect(names);
    byte[] start = firstBytes(text, probe.layout().dataOffset());
    preamble = start.length == 0 || start[start.length - 1] == '\n' ? start : null;
    return probe.layout();
  }

  /**
   * Such files are likely to differ in their decimal marks and dates too, which are settled once
   * for all.
   */
  private void requireSameDelimiter(FileProbe probe, TextFile text) {
    Separator own = probe.layout().dialect().delimiter();
    Separator first = files.get(0).layout().dialect().delimiter();
    if (!own.text().equals(first.text())) {
      throw new BadInputException(
          "%s has the delimiter %s, but %s has %s; the files of one input need the same --delimiter"
              .formatted(text.name(), own.describe(), files.get(0).name(), first.describe()));
    }
  }

  private List<Integer> order(List<String> ownNames, TextFile text) {
    List<String> own = ownNames.stream().map(Columns::fold).toList();
    List<String> wanted = names.stream().map(Columns::fold).toList();
    // Names that differ only in case are told apart by their exact spelling.
    boolean exact = new HashSet<>(wanted).size() < wanted.size();
    if (exact ? ownNames.equals(names) : own.equals(wanted)) {
      return List.of();
    }
    List<Integer> order =
        exact
            ? names.stream().map(ownNames::indexOf).toList()
            : wanted.stream().map(own::indexOf).toList();
    if (own.size() != wanted.size()
        || order.contains(-1)
        || new HashSet<>(order).size() < order.size()) {
      throw new BadInputException(
          "%s has the columns %s, but %s has %s; the files of one input need the same header, or --header 0 if they have none"
              .formatted(
                  text.name(), Phrases.list(ownNames), files.get(0).name(), Phrases.list(names)));
    }
    return order;
  }

  /** The first file's column names; none if every file is empty. */
  List<String> names() {
    return names;
  }

  List<InputFile> files() {
    return files;
  }

  List<String> notices() {
    if (notices.size() <= MAX_NOTICES + 1) {
      return notices;
    }
    List<String> few = new ArrayList<>(notices.subList(0, MAX_NOTICES));
    few.add("and likewise for " + Phrases.count(notices.size() - MAX_NOTICES, "other file"));
    return few;
  }
}
