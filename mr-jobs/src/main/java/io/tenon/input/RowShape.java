package io.tenon.input;

import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.Phrases;
import io.tenon.format.Row;
import java.util.Arrays;

/** Brings a scanned record to the input's columns, or says why it cannot be. */
final class RowShape {
  private final InputFile file;
  private final ReadOptions options;
  private final int width;
  private final int[] fieldOrder;

  /** The field count that needs no further look; none if every row does. */
  private final int plainWidth;

  RowShape(Input input, InputFile file) {
    this.file = file;
    options = input.options();
    width = input.columns().size();
    fieldOrder = new int[file.layout().fieldOrder().size()];
    Arrays.setAll(fieldOrder, file.layout().fieldOrder()::get);
    plainWidth = file.layout().usuallyTrails() || fieldOrder.length > 0 ? -1 : width;
  }

  /** Throws {@link BadValueException}. */
  void fit(Row row) {
    if (row.size() != plainWidth || row.defect() != Defect.NONE) {
      reshape(row);
    }
  }

  void fitBlank(Row row) {
    row.resize(width);
  }

  private void reshape(Row row) {
    if (row.defect() != Defect.NONE) {
      throw new BadValueException(Defects.describe(row.defect(), file.text(), options));
    }
    int fields = row.size();
    if (fields > width && !endsInSeparators(row)) {
      throw new BadValueException(
          count(fields)
              + (width == 1
                  ? "; if the file has one column, give a --delimiter that it lacks"
                  : "; a value that holds the delimiter needs quotes"));
    }
    if (fields <= width && file.layout().usuallyTrails() && row.isBlank(fields - 1)) {
      fields--;
    }
    if (fields < width && !options.padShortRows()) {
      throw new BadValueException(
          count(fields) + "; see --pad-short-rows, or --footer for lines after the data");
    }
    row.resize(width);
    if (fieldOrder.length > 0) {
      row.reorder(fieldOrder);
    }
  }

  private boolean endsInSeparators(Row row) {
    for (int field = width; field < row.size(); field++) {
      if (!row.value(field).trim().isEmpty()) {
        return false;
      }
    }
    return row.size() <= width + file.layout().trailingFields();
  }

  private String count(int fields) {
    String trailing =
        file.layout().usuallyTrails()
            ? " before the separator that ends the rows of this file"
            : "";
    return "the row has " + Phrases.count(fields, "field") + trailing + ", not " + width;
  }
}
