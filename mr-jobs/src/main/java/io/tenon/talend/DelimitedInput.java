package io.tenon.talend;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.EmptyLines;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.RepeatedHeader;
import io.tenon.spec.TalendType;
import java.util.List;

/** Reads a file as tFileInputDelimited does. */
final class DelimitedInput {
  private DelimitedInput() {}

  static Rows read(Component input) {
    input.refuseIfOn("RANDOM", "Tenon takes no samples");
    if (!List.of("", "-1").contains(input.constant("LIMIT", ""))) {
      input.refuse("LIMIT", "Tenon reads all rows of an input");
    }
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
            || schema.stream().anyMatch(DelimitedInput::refusesEmptyField);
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
        .decimal(decimalMark(input));
    if (schema.stream().anyMatch(column -> column.type() == TalendType.DYNAMIC)) {
      reading
          .header(parameters.count(Option.HEADER, "HEADER"))
          .skip(0)
          .repeatedHeader(RepeatedHeader.KEEP);
      input.warn(
          "with a Dynamic column, Tenon leaves out a last column with neither name nor values;"
              + " Talend keeps it");
    } else {
      reading.header(0).skip(parameters.count(Option.SKIP, "HEADER"));
    }
    warnOfValues(input, schema);
    Template path = input.path("FILENAME", input.name);
    if (path.text().matches("(?s).*[*\\[{].*")) {
      input.warn("if no file has that very name, Tenon takes it for a glob");
    }
    return Sources.rows(
        parameters, path, reading, schema, column -> isTrimmed(input, column), csv && !checksWidth);
  }

  private static void readAsCsv(Component input, Parameters parameters, ReadSpec.Builder reading) {
    Parameters.Csv csv = parameters.csv(Option.DELIMITER);
    reading.delimiter(csv.delimiter()).quote(csv.quote()).escape(csv.escape());
    String ending = input.constant("CSVROWSEPARATOR", "\n");
    Sources.endRowsAt(List.of("\r", "\r\n").contains(ending) ? "\n" : ending, reading);
    if (!csv.escape().isEmpty()) {
      input.warn(
          "Tenon takes a backslash for an escape before a quote, a separator or itself, and for"
              + " text elsewhere; Talend may not");
    }
  }

  private static DecimalMark decimalMark(Component input) {
    if (!input.isOn("ADVANCED_SEPARATOR")) {
      return DecimalMark.POINT;
    }
    String mark = input.constant("DECIMAL_SEPARATOR", ".");
    String thousands = input.constant("THOUSANDS_SEPARATOR", ",");
    if (!List.of(".", ",").contains(mark) || mark.equals(thousands)) {
      input.refuse(
          "DECIMAL_SEPARATOR", "it must be a point or a comma, and not the thousands separator");
    }
    return mark.equals(",") ? DecimalMark.COMMA : DecimalMark.POINT;
  }

  private static boolean isTrimmed(Component input, SchemaColumn column) {
    return input.isOn("TRIMALL")
        || input.table("TRIMSELECT").stream()
            .filter(row -> column.name().equals(row.get("SCHEMA_COLUMN")))
            .anyMatch(row -> "true".equals(row.get("TRIM")));
  }

  private static boolean refusesEmptyField(SchemaColumn column) {
    return column.isPrimitive() && !column.hasDefault();
  }

  private static void warnOfValues(Component input, List<SchemaColumn> schema) {
    input.warnOfColumns(
        schema,
        column -> isTrimmed(input, column),
        "Talend trims %s; Tenon writes them as they came, and compares them as :text, which also"
            + " ignores no-break spaces and Unicode composition, and takes \\N for empty");
    input.warnOfColumns(
        schema,
        SchemaColumn::hasDefault,
        "Talend puts a default into an empty %s; in Tenon it stays empty, as a key too");
    input.warnOfColumns(
        schema,
        DelimitedInput::refusesEmptyField,
        "Talend takes a row with an empty %s for a bad one; Tenon keeps it");
    input.warnOfColumns(
        schema,
        column -> column.type().columnType.isNumber(),
        "Tenon reads more spellings of a number in %s, such as ' 7' or $7, which make a bad row in"
            + " Talend");
    if (!input.isOn("DIE_ON_ERROR")
        && (input.isOn("CHECK_FIELDS_NUM")
            || schema.stream().anyMatch(column -> column.type().columnType.isChecked()))) {
      input.warn(
          "Talend drops a bad row and goes on, and rolls a date such as 31 February over; Tenon"
              + " stops at either, unless the job has bad-rows=FILE");
    }
    input.warnOfColumns(
        schema,
        column -> column.type() == TalendType.FLOAT || column.type() == TalendType.DOUBLE,
        "Talend reads NaN in %s; in Tenon it makes a bad row");
    input.warnIfOn(
        "CHECK_FIELDS_NUM",
        "Tenon accepts a separator that ends most rows, and blank rows of any width; Talend"
            + " counts their fields");
    input.warnIfOn(
        "UNCOMPRESS",
        "Tenon reads a zip's members in the order of their names, and leaves out hidden ones");
  }
}
