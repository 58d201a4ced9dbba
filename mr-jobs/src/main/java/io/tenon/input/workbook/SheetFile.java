package io.tenon.input.workbook;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Dialect;
import io.tenon.format.LineCounter;
import io.tenon.format.TextSource;
import io.tenon.input.InputFile.StoredType;
import io.tenon.input.text.FileLayout;
import io.tenon.input.text.FileSignature;
import io.tenon.input.text.TextFile;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.UsageException;
import io.tenon.storage.ReadAhead;
import io.tenon.storage.ScratchFile;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** A sheet as comma-separated records, one for each row from the sheet's first. */
public record SheetFile(StoredFile stored, Sheet sheet) implements TextFile {

  /** Null unless the file starts as a workbook does. */
  public static @Nullable TextFile of(
      StoredFile stored, FileSignature signature, ReadSpec options, Configuration conf)
      throws IOException {
    if (!signature.head().startsWith("PK\3\4") || signature.head().startsWith("mimetype", 30)) {
      return null;
    }
    if (options.hasWidths()) {
      throw new UsageException(
          options.advise(
              "%s is a workbook, which has columns of its own; --widths is only for text",
              stored.name()));
    }
    return new SheetFile(stored, new Book(stored, conf).sheet(stored.fragment(), options));
  }

  @Override
  public String name() {
    return stored.name() + "#" + sheet.name();
  }

  @Override
  public TextSource source(Configuration conf) throws IOException {
    TextSource file = stored.bytes(conf);
    return (start, end) -> {
      if (start >= Math.min(end, stored.length())) {
        return InputStream.nullInputStream();
      }
      return new ReadAhead(
          stored
              .expansionLimit()
              .guard(
                  new SheetText(
                      sheet,
                      part -> new Xml(part, file, stored.name()),
                      stored.name(),
                      ScratchFile.folder(conf))));
    };
  }

  @Override
  public long textBytes(long storedBytes) {
    return storedBytes * USUAL_COMPRESSION_RATIO;
  }

  @Override
  public List<String> describe(FileLayout layout, ReadSpec options, boolean isSplittable) {
    return List.of(
        "the sheet %s, header %d, footer %d"
            .formatted(name(), layout.headerBlock().header(), options.footerRecords()));
  }

  @Override
  public BadValueException invalidText(Slice record) {
    return new BadValueException(
        "a formula was never calculated and has no stored result, or a text holds a broken"
            + " character",
        "open the workbook in Excel or LibreOffice, recalculate it (Ctrl+Shift+F9 in LibreOffice)"
            + " and save it");
  }

  /** A line break in a cell starts no row. */
  @Override
  public LineCounter lineCounter(InputStream text, long firstLine) {
    return new LineCounter(text, firstLine, /* withinQuotes= */ false);
  }

  @Override
  public String lineUnit() {
    return "row";
  }

  @Override
  public Dialect fixedDialect(ReadSpec options) {
    return Dialect.CSV.withComment(options.comment());
  }

  @Override
  public boolean stores(StoredType type, int field) {
    BitSet columns = sheet.typedColumns().get(type);
    return columns != null && columns.get(sheet.firstColumn() + field);
  }

  @Override
  public long lastRecordMergedWith(long row) {
    return sheet.merges().stream()
        .map(Merge::area)
        .filter(area -> area.firstRow() <= row)
        .mapToLong(Area::lastRow)
        .reduce(row, Math::max);
  }

  @Override
  public List<String> notices() {
    List<String> notices = new ArrayList<>();
    List<Merge> filling = sheet.merges().stream().filter(Merge::fills).toList();
    if (!filling.isEmpty()) {
      notices.add(
          "%s: gave the value of %s to each row that %s, from %s on"
              .formatted(
                  name(),
                  Messages.count(filling.size(), "merged cell"),
                  filling.size() == 1 ? "it covers" : "they cover",
                  filling.get(0).area().start()));
    }
    for (Area row : sheet.totals()) {
      notices.add(
          "%s: skipped row %d, the totals row of its table".formatted(name(), row.firstRow()));
    }
    return notices;
  }

  @Override
  public int skippedLines() {
    return sheet.skippedLines();
  }

  @Override
  public String lossIfReplaced() {
    return "its formulas, formats and other sheets";
  }
}
