package io.tenon.input.parquet;

import io.tenon.format.Columns;
import io.tenon.input.ColumnUnion;
import io.tenon.input.TableHead;
import io.tenon.input.TableRequest;
import io.tenon.parquet.FileRanges;
import io.tenon.parquet.Footer;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.UsageException;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import io.tenon.value.ValueType.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;

/** Makes one table of some files, from their footers. */
public final class ParquetSniffer {
  /** A file as its footer describes it. */
  private record Found(
      StoredFile stored, List<FileColumn> columns, List<ParquetFile.Group> groups) {
    ColumnUnion.Header header() {
      return new ColumnUnion.Header(stored.name(), columns.stream().map(FileColumn::name).toList());
    }
  }

  private final TableRequest request;
  private final ReadSpec options;
  private final List<Found> found = new ArrayList<>();

  /** Files with the same columns share one list, which keeps the plan small. */
  private final Map<List<FileColumn>, List<FileColumn>> shared = new HashMap<>();

  public ParquetSniffer(TableRequest request) {
    this.request = request;
    options = request.options();
  }

  public TableHead sniff() throws IOException {
    TextOptions.refuseOrPassOver(request);
    for (StoredFile stored : request.files()) {
      if (!ParquetSignature.isEmptyText(stored)) {
        found.add(readFooter(stored));
      }
    }
    ColumnUnion union =
        options.union()
            ? new ColumnUnion(request, found.stream().map(Found::header).toList())
            : null;
    if (union != null) {
      union.notices().forEach(request.notices());
    }
    List<String> names = union != null ? union.names() : found.get(0).header().names();
    Columns own = request.ownColumns(names, true);
    List<String> folderKeys = request.folderKeys(own, false);
    Columns given = own.plus(folderKeys).withTypes(request.ownTypes(), request.name());
    Set<Integer> inHex = new HashSet<>();
    options.hex().forEach(name -> inHex.addAll(hexColumns(name, own)));
    List<ParquetFile> files = new ArrayList<>();
    for (Found file : found) {
      List<Integer> order = union != null ? union.orderOf(file.header()) : orderOf(file);
      List<FileColumn> columns =
          shared.computeIfAbsent(aligned(file, order, inHex), first -> first);
      files.add(
          new ParquetFile(
              file.stored(), columns, file.stored().valuesOf(folderKeys), file.groups(), 1));
    }
    ParquetTable draft = ParquetTable.of(request.name(), options, given, files);
    List<List<String>> rows = draft.firstRows(TableHead.ROWS, request.conf());
    return new TableHead(draft.sizedBy(rows), rows);
  }

  private Found readFooter(StoredFile stored) throws IOException {
    if (!found.isEmpty() && !ParquetSignature.marks(stored, request.conf())) {
      throw BadInputException.about(
          stored.name(),
          "is not a Parquet file, but %s is; all files of an input must have one format"
              .formatted(found.get(0).stored().name()));
    }
    if (stored.fragment() != null) {
      throw new UsageException(
          "%s#%s does not exist, and %1$s is no workbook or zip archive"
              .formatted(stored.name(), stored.fragment()));
    }
    List<ParquetFile.Group> groups = new ArrayList<>(List.of(new ParquetFile.Group(0, 0)));
    try (FileRanges file = ParquetFile.open(stored, request.conf())) {
      FileMetaData footer = Footer.read(file, group -> add(group, groups));
      ParquetFile.Group end = groups.get(groups.size() - 1);
      if (end.row() != footer.num_rows) {
        throw file.damaged(
            "its footer counts %s, but its row groups have %s"
                .formatted(Messages.count(footer.num_rows, "row"), Messages.number(end.row())));
      }
      if (end.offset() >= stored.length()) {
        throw file.damaged("its row groups have more bytes than it has");
      }
      List<FileColumn> columns = FileColumn.allOf(footer, file);
      if (columns.isEmpty()) {
        throw BadInputException.about(stored.name(), "has no columns");
      }
      return new Found(stored, shared.computeIfAbsent(columns, first -> first), groups);
    }
  }

  private static void add(RowGroup group, List<ParquetFile.Group> groups) {
    long bytes = 0;
    for (ColumnChunk chunk : group.columns) {
      bytes =
          Math.addExact(bytes, chunk.isSetMeta_data() ? chunk.meta_data.total_compressed_size : 0);
    }
    ParquetFile.Group last = groups.get(groups.size() - 1);
    if (group.num_rows > 0) {
      groups.add(
          new ParquetFile.Group(
              Math.addExact(last.offset(), Math.max(bytes, 1)),
              Math.addExact(last.row(), group.num_rows)));
    }
  }

  private List<Integer> hexColumns(String name, Columns own) {
    return own.require(name, options.advise("--hex: %s", request.name()));
  }

  private List<Integer> orderOf(Found file) {
    ColumnUnion.Header first = found.get(0).header();
    List<Integer> order = Columns.alignment(first.names(), file.header().names());
    if (order == null) {
      throw new BadInputException(
          file.stored().name(),
          options.advise(
              "%s has the columns %s, but %s has %s; --union reads them as one, with null for what"
                  + " a file lacks",
              file.stored().name(),
              Messages.names(file.header().names()),
              first.file(),
              Messages.names(first.names())));
    }
    return order;
  }

  private List<FileColumn> aligned(Found file, List<Integer> order, Set<Integer> inHex) {
    List<FileColumn> columns = new ArrayList<>(order.isEmpty() ? file.columns() : List.of());
    order.forEach(
        field ->
            columns.add(
                field == ColumnUnion.LACKING ? FileColumn.LACKING : file.columns().get(field)));
    for (int place : inHex) {
      FileColumn column = columns.get(place);
      if (column.type().holdsBytes()) {
        columns.set(place, column.inHex());
      } else if (column.type().kind() != Kind.NULL) {
        throw new UsageException(
            options.advise(
                "--hex: %s has the type %s, but only binary and string columns can be read as"
                    + " hexadecimal digits",
                Messages.name(column.name()), column.type().describe()));
      }
    }
    return columns;
  }
}
