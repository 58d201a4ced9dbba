package io.tenon.input.text.layout;

import io.tenon.format.Columns;
import io.tenon.input.TableHead;
import io.tenon.input.TableRequest;
import io.tenon.input.text.LaidOutFile;
import io.tenon.input.text.RowPattern;
import io.tenon.input.text.TextFile;
import io.tenon.input.text.TextSampler;
import io.tenon.input.text.TextTable;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ColumnWidth;
import io.tenon.spec.ReadSpec;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOFunction;

/**
 * Finds the table in files of records: their dialect, their header and the pattern of their rows.
 */
public final class TextSniffer {

  private static final String NOTE_NAME =
      "(?is).*[/#](read_? ?me|licen[cs]e|copying|notes?|terms|manifest|liesmich)([-_"
          + " ][^/#]*)?(\\.(txt|md|html?|pdf))?";

  private TextSniffer() {}

  /** The {@code identifier} says how a stored file becomes records. */
  public static TableHead sniff(TableRequest request, IOFunction<StoredFile, TextFile> identifier)
      throws IOException {
    FileAligner aligner = new FileAligner(request, identifier);
    try {
      for (StoredFile file : request.files()) {
        aligner.add(file);
      }
    } catch (BadInputException e) {
      refuseNote(request.files());
      throw e;
    }
    aligner.finish(request.name());
    aligner.notices().forEach(request.notices());

    boolean isEmpty = aligner.files().isEmpty();
    ReadSpec options = request.options();
    Columns own =
        options.hasWidths()
            ? request.ownColumns(ColumnWidth.namesOf(options.widths()), true)
            : request.ownColumns(
                aligner.names(),
                !isEmpty && aligner.files().get(0).layout().headerBlock().header() > 0);
    List<String> folderKeys = request.folderKeys(own, isEmpty);
    Columns columns =
        own.plus(folderKeys).withTypes(isEmpty ? List.of() : request.ownTypes(), request.name());
    List<LaidOutFile> files =
        aligner.files().stream().map(file -> file.inFolders(folderKeys)).toList();

    TextTable draft = new TextTable(request.name(), options, columns, RowPattern.NONE, files);
    List<List<String>> rows =
        new TextSampler(draft, request.conf()).firstRowsAndGaps(TableHead.ROWS);
    RowPattern pattern = PatternGuess.of(rows, own.names(), options);
    rows.removeIf(List::isEmpty);
    return new TableHead(new TextTable(request.name(), options, columns, pattern, files), rows);
  }

  /** A note beside the tables is the likeliest cause of whatever is wrong with their input. */
  private static void refuseNote(List<StoredFile> files) {
    Map<Boolean, List<String>> names =
        files.stream()
            .map(StoredFile::name)
            .collect(Collectors.partitioningBy(name -> name.matches(NOTE_NAME)));
    List<String> notes = names.getOrDefault(true, List.of());
    List<String> tables = names.getOrDefault(false, List.of());
    if (!notes.isEmpty() && !tables.isEmpty()) {
      throw BadInputException.about(
          notes.get(0),
          "seems to be a note, and no table like the other files; name only the tables, as in "
              + Messages.shellWord(tables.get(0)));
    }
  }
}
