package io.tenon.output.workbook;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Columns;
import io.tenon.input.workbook.Book;
import io.tenon.narrative.Narrative;
import io.tenon.output.sink.OutputText;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.sink.TableSink;
import io.tenon.output.text.TextSink;
import io.tenon.spec.SheetName;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.Locations;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Excel workbooks, with a sheet for each output of one file. {@code sheetOption} is the value of
 * {@code --sheet}, if it was given.
 */
public record WorkbookFormat(@Nullable String sheetOption) implements SinkFormat {
  private String sheetOf(String given) {
    return requireNonNullElse(SheetName.of(given), requireNonNullElse(sheetOption, "Sheet1"));
  }

  @Override
  public TableSink sinkFor(OutputText text, WriteSpec options) {
    return TextSink.plain(text);
  }

  @Override
  public void write(Tables tables, OutputStream out) throws IOException {
    List<SheetContent> sheets = new ArrayList<>();
    tables.all().forEach(content -> sheets.add(new DataSheet(sheetOf(content.given()), content)));
    if (sheets.size() > 1) {
      sheets.add(new SummarySheet(Narrative.of(tables.report())));
    }
    Workbook.write(sheets, SheetName.fileOf(tables.name()), out);
  }

  @Override
  public boolean typesValues() {
    return true;
  }

  @Override
  public boolean takesMarks() {
    return true;
  }

  @Override
  public boolean holdsSeveralTables() {
    return true;
  }

  @Override
  public void check(List<Placement> outputs, Configuration conf) throws IOException {
    Set<String> names =
        new HashSet<>(outputs.size() > 1 ? Set.of(Columns.fold(SummarySheet.NAME)) : Set.of());
    for (Placement output : outputs) {
      if (!names.add(Columns.fold(sheetOf(output.given())))
          || (outputs.size() > 1 && output.isPartitioned())) {
        throw new UsageException(
            "%s and another output overlap; give each a sheet of its own, as in %s, and none the name %s"
                    .formatted(
                        output.name(),
                        Messages.shellWord(
                            SheetName.fileOf(outputs.get(outputs.size() - 1).name()) + "#NAME"),
                        SummarySheet.NAME)
                + (output.isPartitioned() ? ". A partitioning shares no workbook" : ""));
      }
    }
    boolean isNamed = outputs.stream().anyMatch(output -> SheetName.of(output.given()) != null);
    if (isNamed || sheetOption != null) {
      for (Map.Entry<Path, String> file : outputs.get(0).files().entrySet()) {
        requireNoSheetLost(
            file.getValue(), sheetNames(file.getKey(), file.getValue(), conf), outputs, isNamed);
      }
    }
  }

  /**
   * Whoever names a sheet may think that the workbook's others stay. {@code --sheet} may rename the
   * only one.
   */
  private void requireNoSheetLost(
      String file, List<String> old, List<Placement> outputs, boolean isNamed) {
    List<String> lost = new ArrayList<>(old);
    lost.removeIf(
        sheet ->
            (outputs.size() > 1 && sheet.equals(SummarySheet.NAME))
                || outputs.stream()
                    .anyMatch(kept -> sheet.equalsIgnoreCase(sheetOf(kept.given()))));
    if (!lost.isEmpty() && (isNamed || old.size() > 1)) {
      throw new UsageException(
          "%s has other sheets, %s, which would be lost, since a workbook is replaced whole; remove it or write another"
              .formatted(file, Messages.list(lost)));
    }
  }

  @Override
  public String likenessOf(Path file, boolean hasHeader, Configuration conf) throws IOException {
    return sheetNames(file, file.getName(), conf).toString();
  }

  /** None if there is no such file. */
  private static List<String> sheetNames(Path file, String name, Configuration conf)
      throws IOException {
    FileStatus old = Locations.statusOrNull(file, conf);
    return old == null || old.getLen() == 0
        ? List.of()
        : new Book(StoredFile.of(old, name, StoredFile.Origin.NAMED, Map.of()), conf).sheetNames();
  }
}
