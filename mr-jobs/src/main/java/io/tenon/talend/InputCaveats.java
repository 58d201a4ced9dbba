package io.tenon.talend;

import io.tenon.spec.TalendType;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Says how Talend reads the values of a file or sheet otherwise than Tenon. */
final class InputCaveats {
  private InputCaveats() {}

  /** Inputs from files and from databases name the same two settings differently. */
  static boolean isTrimmed(Component input, SchemaColumn column) {
    return input.isOn("TRIMALL")
        || input.isOn("TRIM_ALL_COLUMN")
        || Stream.concat(input.table("TRIMSELECT").stream(), input.table("TRIM_COLUMN").stream())
            .filter(row -> column.name().equals(row.get("SCHEMA_COLUMN")))
            .anyMatch(row -> "true".equals(row.get("TRIM")));
  }

  static boolean refusesEmptyField(SchemaColumn column) {
    return column.isPrimitive() && !column.hasDefault();
  }

  static void warnOfValues(
      Component input, List<SchemaColumn> schema, Predicate<SchemaColumn> isTrimmed) {
    input.warnOfColumns(
        Caveat.Concern.ROWS,
        schema,
        isTrimmed,
        "Talend trims %s; Tenon writes them as they came, and compares them as :text, which also"
            + " ignores no-break spaces and Unicode composition, and takes \\N for empty");
    input.warnOfColumns(
        Caveat.Concern.ROWS,
        schema,
        SchemaColumn::hasDefault,
        "Talend puts a default into an empty %s; in Tenon it stays empty, as a key too");
    input.warnOfColumns(
        Caveat.Concern.ROWS,
        schema,
        InputCaveats::refusesEmptyField,
        "Talend takes a row with an empty %s for a bad one; Tenon keeps it");
    input.warnOfColumns(
        Caveat.Concern.ROWS,
        schema,
        column -> column.type().columnType.isNumber(),
        "Tenon reads more spellings of a number in %s, such as ' 7' or $7, which make a bad row in"
            + " Talend");
    if (!input.isOn("DIE_ON_ERROR")
        && (input.isOn("CHECK_FIELDS_NUM")
            || schema.stream().anyMatch(column -> column.type().columnType.isChecked()))) {
      boolean hasDate = schema.stream().anyMatch(column -> column.type() == TalendType.DATE);
      input.warn(
          "Talend drops a bad row and goes on"
              + (hasDate
                  ? ", and rolls a date such as 31 February over; Tenon stops at either"
                  : "; Tenon stops")
              + ", unless the job has bad-rows=FILE");
    }
    input.warnOfColumns(
        Caveat.Concern.DETAILS,
        schema,
        column -> column.type() == TalendType.FLOAT || column.type() == TalendType.DOUBLE,
        "Talend reads NaN in %s; in Tenon it makes a bad row");
  }
}
