package io.tenon.output;

import static java.util.Objects.requireNonNull;

import io.tenon.format.Columns;
import io.tenon.input.workbook.Book;
import io.tenon.output.delimited.Content;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.workbook.ColumnHint;
import io.tenon.output.workbook.DataSheet;
import io.tenon.output.workbook.SheetContent;
import io.tenon.output.workbook.SummarySheet;
import io.tenon.output.workbook.Workbook;
import io.tenon.spec.SheetName;
import io.tenon.spec.UsageException;
import io.tenon.storage.Locations;
import io.tenon.storage.commit.Staging;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** The outputs that are sheets. Those of one file make one workbook, which is staged as one. */
final class Workbooks {
  private final Configuration conf;
  private final Map<Path, Map<OutputId, FileDestination>> sheetsByFile = new LinkedHashMap<>();

  /** The files that an output names with a {@code #}. */
  private final Set<Path> named = new HashSet<>();

  Workbooks(Configuration conf) {
    this.conf = conf;
  }

  boolean isEmpty() {
    return sheetsByFile.isEmpty();
  }

  /** Returns whether it shares the file of an earlier output. */
  boolean add(OutputId id, FileDestination sheet, boolean isNamed) {
    Map<OutputId, FileDestination> sheets =
        sheetsByFile.computeIfAbsent(sheet.path(), file -> new LinkedHashMap<>());
    sheets.put(id, sheet);
    if (isNamed) {
      named.add(sheet.path());
    }
    Set<String> names =
        new HashSet<>(sheets.size() > 1 ? Set.of(Columns.fold(SummarySheet.NAME)) : Set.of());
    for (FileDestination other : sheets.values()) {
      if (!names.add(Columns.fold(requireNonNull(other.sheet())))
          || (sheets.size() > 1 && other.parts() != null)) {
        throw new UsageException(
            "%s and another output overlap; give each a sheet of its own, as in %s, and none the name %s"
                    .formatted(
                        other.name(),
                        Messages.shellWord(SheetName.fileOf(sheet.name()) + "#NAME"),
                        SummarySheet.NAME)
                + (other.parts() != null ? ". A partitioning shares no workbook" : ""));
      }
    }
    return sheets.size() > 1;
  }

  /** The outputs that are published together with this one, itself included. */
  List<OutputId> together(OutputId id) {
    return sheetsByFile.values().stream()
        .filter(sheets -> sheets.containsKey(id))
        .findAny()
        .map(sheets -> List.copyOf(sheets.keySet()))
        .orElse(List.of(id));
  }

  /**
   * Whoever names a sheet may think that the workbook's others stay. {@code --sheet} may rename the
   * only one.
   */
  void requireNoSheetLost(boolean hasSheetOption) throws IOException {
    for (Map.Entry<Path, Map<OutputId, FileDestination>> book : sheetsByFile.entrySet()) {
      boolean isNamed = named.contains(book.getKey());
      List<FileDestination> sheets = List.copyOf(book.getValue().values());
      FileDestination first = sheets.get(0);
      for (int i = 0; (isNamed || hasSheetOption) && i < first.targets().size(); i++) {
        String name = first.nameOf(i);
        List<String> old = sheetNames(first.targets().get(i), name, conf);
        List<String> lost = new ArrayList<>(old);
        lost.removeIf(
            sheet ->
                (sheets.size() > 1 && sheet.equals(SummarySheet.NAME))
                    || sheets.stream().anyMatch(kept -> sheet.equalsIgnoreCase(kept.sheet())));
        if (!lost.isEmpty() && (isNamed || old.size() > 1)) {
          throw new UsageException(
              "%s has other sheets, %s, which would be lost, since a workbook is replaced whole; remove it or write another"
                  .formatted(name, Messages.list(lost)));
        }
      }
    }
  }

  /** None if there is no such file. */
  static List<String> sheetNames(Path file, String name, Configuration conf) throws IOException {
    FileStatus old = Locations.statusOrNull(Locations.fileSystem(file, conf), file);
    return old == null || old.getLen() == 0
        ? List.of()
        : new Book(StoredFile.of(old, name, StoredFile.Origin.NAMED), conf).sheetNames();
  }

  /** Stages the workbook or, for a partitioning, the workbooks that this output is the first of. */
  void stage(
      OutputId id,
      FileDestination file,
      Function<OutputId, Content> contents,
      Map<OutputId, List<ColumnHint>> hints,
      Supplier<SummarySheet> summary,
      Staging staging)
      throws IOException {
    List<OutputId> ids = together(id);
    if (ids.get(0).equals(id)) {
      file.stage(
          contents.apply(id),
          staging,
          (own, out) -> {
            List<SheetContent> sheets = new ArrayList<>();
            requireNonNull(sheetsByFile.get(file.path()))
                .forEach(
                    (output, sheet) ->
                        sheets.add(
                            new DataSheet(
                                requireNonNull(sheet.sheet()),
                                output.equals(id) ? own : contents.apply(output),
                                requireNonNull(hints.get(output)))));
            if (ids.size() > 1) {
              sheets.add(summary.get());
            }
            Workbook.write(sheets, SheetName.fileOf(file.name()), out);
          });
    }
  }
}
