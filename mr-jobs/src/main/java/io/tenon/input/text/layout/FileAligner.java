package io.tenon.input.text.layout;

import io.tenon.accounts.RowCounter;
import io.tenon.format.Columns;
import io.tenon.format.Dialect;
import io.tenon.input.ColumnUnion;
import io.tenon.input.ReadHints;
import io.tenon.input.TableRequest;
import io.tenon.input.text.DelimitedFile;
import io.tenon.input.text.FileLayout;
import io.tenon.input.text.LaidOutFile;
import io.tenon.input.text.TextFile;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Column;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Schema;
import io.tenon.spec.Separator;
import io.tenon.storage.listing.FolderValues;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Proposes a reading for each file of an input, and lines its columns up with those of the first,
 * or with those of all for {@code --union}.
 */
final class FileAligner {
  private static final int MAX_NOTICES = 3;

  private final IOFunction<StoredFile, TextFile> identifier;
  private final ReadSpec options;
  private final int usedWidth;
  private final Configuration conf;
  private final List<LaidOutFile> files = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();
  private final @Nullable UnitedHeaders united;
  private final List<String> unionNotices = new ArrayList<>();
  private HeaderHints hints;
  private boolean hasText;
  private boolean headerInDoubt;
  private List<String> names = List.of();

  /** The first file's text before its data. A file that starts the same is read the same. */
  private byte @Nullable [] top;

  /** The first file that shows its delimiter. */
  private @Nullable LaidOutFile delimited;

  FileAligner(TableRequest request, IOFunction<StoredFile, TextFile> identifier) {
    this.identifier = identifier;
    options = request.options();
    usedWidth = request.usedWidth();
    conf = request.conf();
    united = options.union() ? new UnitedHeaders(request) : null;
    ReadHints expected = request.hints();
    List<String> folderKeys = FolderValues.keysOf(request.files());
    Schema schema = options.schema();
    List<String> wanted = new ArrayList<>(request.wantedColumns());
    request.ownTypes().forEach(column -> wanted.add(column.name()));
    wanted.removeIf(name -> folded(folderKeys).contains(Columns.fold(name)));
    Set<String> named =
        folded(schema == null ? wanted : schema.columns().stream().map(Column::name).toList());
    boolean renames = schema != null && !schema.endsInDynamic();
    hints =
        new HeaderHints(
            named,
            schema == null && !named.isEmpty() && united == null,
            renames || wanted.stream().anyMatch(FileAligner::isPosition),
            expected.plainLoader());
  }

  /** A number that could be a position would be found in many a row of data. */
  private static boolean isPosition(String column) {
    return column.strip().matches("\\d{1,3}");
  }

  private static Set<String> folded(List<String> names) {
    Set<String> folded = new HashSet<>();
    for (String name : names) {
      if (!name.isBlank() && !isPosition(name)) {
        folded.add(Columns.fold(name));
      }
    }
    return folded;
  }

  void add(StoredFile stored) throws IOException {
    // Among many small files, most are known for plain text by their header, at one look.
    boolean plain =
        top != null
            && top.length > 0
            && files.get(0).text().isPlain()
            && stored.fragment() == null
            && startsLikeTheFirst(DelimitedFile.plain(stored));
    TextFile text = plain ? DelimitedFile.plain(stored) : identifier.apply(stored);
    FileLayout layout =
        (plain || startsLikeTheFirst(text)) && !refutesGuessedEscape(text)
            ? files.get(0).layout()
            : propose(text);
    if (layout == null) {
      boolean noText = text.firstBytes(1, conf).length == 0;
      if (noText && stored.origin() == StoredFile.Origin.SAVED && stored.member() == null) {
        refuseNothing(text.name());
      }
      hasText |= !noText;
      notices.add(text.name() + " is empty");
      return;
    }
    hasText = true;
    files.add(new LaidOutFile(text, layout, options, List.of()));
    notices.addAll(text.notices());
    long unasked = layout.headerBlock().counts().get(RowCounter.SKIPPED) - options.skipRecords();
    if (options.header() == null && layout.headerBlock().header() == 0) {
      notice(
          "%s has no header, since its first row is built as the others are%s; --header overrules"
              + " that",
          text.name(),
          unasked > 0 ? ", and skipped " + Messages.count(unasked, "line") + " above it" : "");
    } else if (options.header() == null && unasked > 0) {
      notice(
          "%s: took record %d for the header, and skipped %s of titles or dashes; --header"
              + " overrules that",
          text.name(), layout.headerBlock().header(), Messages.count(unasked, "line"));
    }
  }

  private void notice(String template, Object... values) {
    notices.add(options.advise(template, values));
  }

  /** Is called once all files are added. A header that a second file has too is proven by that. */
  void finish(String inputName) {
    if (!hasText) {
      refuseNothing(inputName);
    }
    if (headerInDoubt && (united == null ? files.size() == 1 : !united.confirmFirst(files))) {
      notices.add(
          0,
          options.advise(
              "%s: took the line that starts with %s for the header, though nothing proves it;"
                  + " give --header 0 if it is a row",
              files.get(0).name(), Messages.quote(names.get(0))));
    }
    if (united != null) {
      ColumnUnion union = united.align(files);
      names = union.names();
      unionNotices.addAll(union.notices());
    }
  }

  /** A program that fails leaves an empty file, and the result would replace a good one. */
  private void refuseNothing(String name) {
    if (!Objects.equals(options.header(), 0)) {
      throw new BadInputException(
          name,
          options.advise(
              "%s is empty, without even a header; give --header 0 if it has none and may be empty",
              name));
    }
  }

  private boolean startsLikeTheFirst(TextFile text) throws IOException {
    if (top == null || text.getClass() != files.get(0).text().getClass()) {
      return false;
    }
    byte[] start = text.firstBytes(Math.max(top.length, 1), conf);
    return top.length == 0 ? start.length > 0 : Arrays.equals(start, top);
  }

  /** A file that doubles its quotes does not share the escape that was guessed for the first. */
  private boolean refutesGuessedEscape(TextFile text) throws IOException {
    if (!hasGuessedEscape(files.get(0).dialect())) {
      return false;
    }
    return new FirstRecords(text, text.source(conf), files.get(0).dialect(), options)
        .lines.stream()
            .filter(line -> !line.text().contains("\\\""))
            .flatMap(line -> line.rawCells().stream())
            .filter(field -> field.startsWith("\""))
            .anyMatch(field -> field.indexOf('"', 1) < field.stripTrailing().length() - 1);
  }

  private boolean hasGuessedEscape(Dialect dialect) {
    return !dialect.escape().isEmpty() && options.anyEscape().isEmpty();
  }

  private @Nullable FileLayout propose(TextFile text) throws IOException {
    Candidate chosen = LayoutChoice.of(text, options, hints, conf);
    FileProposal proposal = chosen == null ? null : FileProposal.of(chosen, usedWidth);
    if (proposal == null || proposal.names().isEmpty()) {
      return null;
    }
    FileLayout layout = proposal.layout();
    if (united == null || proposal.names().size() > 1) {
      requireSameDelimiter(layout, text);
    }
    if (united != null) {
      united.add(text, proposal);
      // A line of words that shares no name with an earlier header may be a row.
      Set<String> known = folded(proposal.names());
      known.addAll(hints.names());
      hints = new HeaderHints(known, false, true, false);
      if (!files.isEmpty()) {
        return layout;
      }
    } else if (!files.isEmpty()) {
      // Some programs give only the first of their parts a header.
      boolean positional =
          layout.headerBlock().names().isEmpty()
              && (files.get(0).layout().headerBlock().names().isEmpty()
                  || proposal.names().size() == names.size());
      if (!positional && files.get(0).layout().headerBlock().names().isEmpty()) {
        throw text.refusal(
            options,
            "%s has a header, but %s has none; name a file with the header first",
            files.get(0).name());
      }
      return positional ? layout : layout.inOrder(order(proposal.names(), text));
    }
    names = proposal.names();
    headerInDoubt = proposal.headerInDoubt();
    Dialect dialect = layout.dialect();
    if (options.delimiter() == null && !Dialects.USUAL.contains(dialect.delimiter().text())) {
      notice(
          "%s: took %s for the delimiter; --delimiter overrules that",
          text.name(), dialect.delimiter().describe());
    }
    if (options.quote() == null && dialect.quote().equals("'")) {
      notice("%s: took single quotes to enclose fields; --quote '\"' overrules that", text.name());
    }
    if (hasGuessedEscape(dialect)) {
      notice(
          "%s: took a backslash inside quotes for the escape, as --quote-escape does; --quote"
              + " '\"' overrules that",
          text.name());
    }
    if (united == null && !layout.headerBlock().names().isEmpty()) {
      hints = new HeaderHints(folded(names), true, false, true);
    }
    // That one file has no header says nothing of the next.
    if (options.header() != null || layout.headerBlock().header() > 0) {
      byte[] start = text.firstBytes(layout.dataOffset(), conf);
      top = start.length == 0 || start[start.length - 1] == '\n' ? start : null;
    }
    return layout;
  }

  /**
   * Files with different delimiters are likely to differ in their decimal marks and dates too,
   * which are chosen once for all.
   */
  private void requireSameDelimiter(FileLayout layout, TextFile text) {
    if (delimited == null) {
      delimited = new LaidOutFile(text, layout, options, List.of());
    }
    Separator own = layout.dialect().delimiter();
    Separator first = delimited.dialect().delimiter();
    if (!own.text().equals(first.text())) {
      throw text.refusal(
          options,
          "%s has the delimiter %s, but %s has %s; the files of one input need the same."
              + " Convert one with tenon cat or, if a delimiter was misjudged, give --delimiter",
          own.describe(),
          delimited.name(),
          first.describe());
    }
  }

  private List<Integer> order(List<String> ownNames, TextFile text) {
    List<Integer> order = Columns.alignment(names, ownNames);
    if (order == null) {
      throw text.refusal(
          options,
          "%s has the columns %s, but %s has %s; the files of one input need the same header. %s",
          Messages.names(ownNames),
          files.get(0).name(),
          Messages.names(names),
          options.advise("--union aligns them by name, with null for what a file lacks"));
    }
    return order;
  }

  /** The input's column names; none if every file is empty. */
  List<String> names() {
    return names;
  }

  List<LaidOutFile> files() {
    return files;
  }

  List<String> notices() {
    List<String> few = new ArrayList<>(notices);
    if (notices.size() > MAX_NOTICES + 1) {
      few.subList(MAX_NOTICES, few.size()).clear();
      few.add("and likewise for " + Messages.count(notices.size() - MAX_NOTICES, "other file"));
    }
    few.addAll(unionNotices);
    return few;
  }
}
