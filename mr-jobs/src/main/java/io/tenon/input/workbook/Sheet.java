package io.tenon.input.workbook;

import io.tenon.input.InputFile;
import io.tenon.spec.DecimalMark;
import io.tenon.storage.codec.ZipMember;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A sheet of a workbook: all that a task needs to read it.
 *
 * @param uncalculatedColumns those in which a formula's stored zero is no result
 * @param firstColumn the first that any row has a value in
 * @param typedColumns for each type, those in which a cell has it
 * @param merges in the order of the sheet
 * @param totals the totals rows of its tables, which are left out
 * @param skippedLines how many of those have no line in its text at all
 */
record Sheet(
    String name,
    ZipMember part,
    KeptCells kept,
    @Nullable ZipMember sharedStrings,
    List<CellFormat> formats,
    DateSystem dates,
    BitSet uncalculatedColumns,
    int firstColumn,
    int lastColumn,
    Map<InputFile.StoredType, BitSet> typedColumns,
    List<Merge> merges,
    List<Area> totals,
    int skippedLines,
    DecimalMark mark)
    implements Serializable {}
