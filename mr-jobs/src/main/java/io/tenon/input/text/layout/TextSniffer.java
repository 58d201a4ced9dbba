package io.tenon.input.text.layout;

import io.tenon.format.Columns;
import io.tenon.input.TableHead;
import io.tenon.input.TableRequest;
import io.tenon.input.text.LaidOutFile;
import io.tenon.input.text.RowPattern;
import io.tenon.input.text.TextFile;
import io.tenon.input.text.TextSampler;
import io.tenon.input.text.TextTable;
import io.tenon.spec.ColumnWidth;
import io.tenon.spec.ReadSpec;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IOFunction;

/**
 * Finds the table in files of records: their dialect, their header and the pattern of their rows.
 */
public final class TextSniffer {

  private TextSniffer() {}

  /** The {@code identifier} says how a stored file becomes records. */
  public static TableHead sniff(TableRequest request, IOFunction<StoredFile, TextFile> identifier)
      throws IOException {
    FileAligner aligner = new FileAligner(request, identifier);
    for (StoredFile file : request.files()) {
      aligner.add(file);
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
    RowPattern pattern = PatternGuess.of(rows, own.size(), options);
    rows.removeIf(List::isEmpty);
    return new TableHead(new TextTable(request.name(), options, columns, pattern, files), rows);
  }
}
