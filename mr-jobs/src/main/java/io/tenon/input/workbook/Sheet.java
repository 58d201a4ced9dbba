package io.tenon.input.workbook;

import io.tenon.format.Dialect;
import io.tenon.format.TextSource;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.ReadSpec;
import io.tenon.storage.ScratchFile;
import io.tenon.storage.codec.ZipMember;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A sheet of a workbook: all that a task needs to read it.
 *
 * @param uncalculatedColumns those in which a formula's stored zero is no result
 * @param firstColumn the first that any row has a value in
 * @param dateFields the fields of its records in which a cell is a date
 * @param fractionFields those in which a cell is a number with a decimal mark
 * @param merges in the order of the sheet
 * @param totals the totals rows of its tables, which are left out
 * @param skippedLines how many of those have no line in its text at all
 */
public record Sheet(
    String name,
    ZipMember part,
    @Nullable ZipMember sharedStrings,
    List<CellFormat> formats,
    DateSystem dates,
    BitSet uncalculatedColumns,
    int firstColumn,
    int lastColumn,
    Set<Integer> dateFields,
    Set<Integer> fractionFields,
    List<Merge> merges,
    List<Area> totals,
    int skippedLines,
    DecimalMark mark)
    implements Serializable {

  /** That of its text. */
  public static Dialect dialect(ReadSpec options) {
    return Dialect.CSV.withComment(options.comment());
  }

  /** What its text has that its cells do not, and the reverse. */
  public List<String> notices(String shownName) {
    List<String> notices = new ArrayList<>();
    List<Merge> filling = merges.stream().filter(Merge::fills).toList();
    if (!filling.isEmpty()) {
      notices.add(
          "%s: gave the value of %s to each row that %s, from %s on"
              .formatted(
                  shownName,
                  Messages.count(filling.size(), "merged cell"),
                  filling.size() == 1 ? "it covers" : "they cover",
                  filling.get(0).area().start()));
    }
    for (Area row : totals) {
      notices.add(
          "%s: skipped row %d, the totals row of its table".formatted(shownName, row.firstRow()));
    }
    return notices;
  }

  /** The last row that has a merged cell in common with this one; else this one. */
  public long lastRowMergedWith(long row) {
    return merges.stream()
        .map(Merge::area)
        .filter(area -> area.firstRow() <= row)
        .mapToLong(Area::lastRow)
        .reduce(row, Math::max);
  }

  /** A record for each row, from the sheet's first. */
  public InputStream open(StoredFile workbook, Configuration conf) throws IOException {
    TextSource file = workbook.bytes(conf);
    SharedStrings strings =
        sharedStrings == null
            ? null
            : new SharedStrings(
                new Xml(sharedStrings, file, workbook.name()), ScratchFile.folder(conf));
    return workbook
        .expansionLimit()
        .guard(new SheetText(this, new Xml(part, file, workbook.name()), strings));
  }
}
