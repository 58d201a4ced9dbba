package io.tenon.input.workbook;

import io.tenon.format.Dialect;
import io.tenon.format.TextSource;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import io.tenon.storage.ScratchFile;
import io.tenon.storage.codec.ZipMember;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A sheet of a workbook: all that a task needs to read it.
 *
 * @param calculated whether the stored results of its formulas can be believed
 * @param firstColumn the first that any row has a value in
 * @param dateFields the fields of its records in which a cell is a date
 * @param fractionFields those in which a cell is a number with a decimal mark
 */
public record Sheet(
    String name,
    ZipMember part,
    @Nullable ZipMember sharedStrings,
    List<CellFormat> formats,
    boolean from1904,
    boolean calculated,
    int firstColumn,
    int lastColumn,
    Set<Integer> dateFields,
    Set<Integer> fractionFields,
    DecimalMark mark)
    implements Serializable {
  /** That of its text. */
  public static Dialect dialect(ReadSpec options) {
    return new Dialect(
        Dialect.CSV.delimiter(), Separator.LINE_END, Dialect.CSV.quote(), "", options.comment());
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
