package io.tenon.talend;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.spec.EmptyLines;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.RepeatedHeader;
import io.tenon.spec.TalendType;
import java.util.List;
import java.util.function.Predicate;

/** Reads a file as tFileInputDelimited does. */
final class DelimitedInput {
  private DelimitedInput() {}

  static Rows read(Component input) {
    input.refuseIfOn("RANDOM", "Tenon takes no samples");
    Sources.refuseLimit(input);
    List<SchemaColumn> schema = input.schema("FLOW");
    if (schema.stream().anyMatch(column -> column.type().columnType.isWhole())) {
      input.refuseIfOn("ENABLE_DECODE", "Tenon reads no hexadecimal or octal numbers");
    }
    Parameters parameters = new Parameters(input);
    ReadSpec.Builder reading = ReadSpec.builder();
    boolean csv = input.isOn("CSV_OPTION");
    if (csv) {
      readAsCsv(input, parameters, reading);
    } else {
      reading.quote("").delimiter(parameters.separator(Option.DELIMITER, "FIELDSEPARATOR", ";"));
      Sources.endRowsAt(input.constant("ROWSEPARATOR", "\n"), reading);
    }
    String encoding = parameters.encoding(Option.ENCODING, "ISO-8859-15");
    Sources.warnOfEncoding(input, encoding);
    int footer = parameters.count(Option.FOOTER, "FOOTER");
    boolean checksWidth = input.isOn("CHECK_FIELDS_NUM");
    // Talend would drop an empty line as a bad row, but not before it has counted the footer.
    boolean refusesEmptyLines =
        (checksWidth && schema.size() > 1)
            || schema.stream().anyMatch(InputCaveats::refusesEmptyField);
    boolean skips = input.isOnOrAbsent("REMOVE_EMPTY_ROW") || (refusesEmptyLines && footer == 0);
    if (refusesEmptyLines && !skips) {
      input.warn("Talend drops an empty line as a bad row; Tenon keeps it");
    }
    reading
        .encoding(encoding)
        .footer(footer)
        .padShortRows(!checksWidth)
        .cutLongRows(!checksWidth)
        .emptyLines(skips ? EmptyLines.SKIP : EmptyLines.KEEP)
        .decimal(Sources.decimalMark(input));
    if (schema.stream().anyMatch(column -> column.type() == TalendType.DYNAMIC)) {
      reading
          .header(parameters.count(Option.HEADER, "HEADER"))
          .skip(0)
          .repeatedHeader(RepeatedHeader.KEEP);
      input.warnOfValue(
          "with a Dynamic column, Tenon leaves out a last column with neither name nor values;"
              + " Talend keeps it");
    } else {
      reading.header(0).skip(parameters.count(Option.SKIP, "HEADER"));
    }
    Predicate<SchemaColumn> isTrimmed = column -> InputCaveats.isTrimmed(input, column);
    InputCaveats.warnOfValues(input, schema, isTrimmed);
    input.noteIfOn(
        Caveat.Concern.ROWS,
        "CHECK_FIELDS_NUM",
        "Tenon accepts a separator that ends most rows, and blank rows of any width; Talend"
            + " counts their fields");
    input.noteIfOn(
        Caveat.Concern.ROWS,
        "UNCOMPRESS",
        "Tenon reads a zip's members in the order of their names, and leaves out hidden ones");
    Template path = input.path("FILENAME", input.name);
    if (path.text().matches("(?s).*[*\\[{].*")) {
      input.remark("if no file has that very name, Tenon takes it for a glob");
    }
    return Sources.rows(
        parameters,
        path,
        reading,
        schema,
        isTrimmed,
        csv && !checksWidth ? Field.Empty.MOSTLY_TEXT : Field.Empty.TEXT);
  }

  private static void readAsCsv(Component input, Parameters parameters, ReadSpec.Builder reading) {
    Parameters.Csv csv = parameters.csv(Option.DELIMITER);
    reading.delimiter(csv.delimiter()).quote(csv.quote()).escape(csv.escape());
    String ending = input.constant("CSVROWSEPARATOR", "\n");
    Sources.endRowsAt(List.of("\r", "\r\n").contains(ending) ? "\n" : ending, reading);
    input.warn(
        "after a space, Talend takes an opening quote for text; Tenon starts a quoted field there");
    input.remark("Talend drops text after a closing quote; in Tenon it makes a bad row");
    if (!csv.escape().isEmpty()) {
      input.warn(
          "Tenon takes a backslash for an escape before a quote, a separator or itself, and for"
              + " text elsewhere; Talend may not");
    }
  }
}
