package io.tenon.talend;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.spec.Column;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.EmptyLines;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Schema;
import io.tenon.spec.TalendType;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Reads files as Talend's components do. */
final class Sources {
  private Sources() {}

  /** For a component that cannot be imported, so that those after it can still be checked. */
  static Rows placeholder(Component component, List<SchemaColumn> schema) {
    return rows(
        new Source(component, Template.of(Component.NO_PATH), ReadSpec.DEFAULTS, Map.of(), null),
        schema,
        Set.of(),
        false);
  }

  /** tFileInputDelimited. */
  static Rows delimited(Component input) {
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
    boolean csv = input.isOn("CSV_OPTION", false);
    if (csv) {
      readAsCsv(input, parameters, reading);
    } else {
      reading.quote("").delimiter(parameters.separator(Option.DELIMITER, "FIELDSEPARATOR", ";"));
      endRowsAt(input.constant("ROWSEPARATOR", "\n"), reading);
    }
    String encoding = parameters.encoding(Option.ENCODING, "ISO-8859-15");
    warnOfEncoding(input, encoding);
    int footer = parameters.count(Option.FOOTER, "FOOTER");
    boolean checksWidth = input.isOn("CHECK_FIELDS_NUM", false);
    // Talend would drop an empty line as a bad row, but not before it has counted the footer.
    boolean refusesEmptyLines =
        (checksWidth && schema.size() > 1) || schema.stream().anyMatch(Sources::refusesEmptyField);
    boolean skips = input.isOn("REMOVE_EMPTY_ROW", true) || (refusesEmptyLines && footer == 0);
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
      reading.header(parameters.count(Option.HEADER, "HEADER")).skip(0);
      input.warn(
          "with a Dynamic column, Tenon skips a row that repeats the header, and a last column with"
              + " neither name nor values; Talend keeps them");
    } else {
      reading.header(0).skip(parameters.count(Option.SKIP, "HEADER"));
    }
    Set<String> trimmed = trimmedColumns(input, schema);
    warnOfValues(input, schema, trimmed);
    Template path = input.path("FILENAME", input.name);
    if (path.text().matches("(?s).*[*\\[{].*")) {
      input.warn("if no file has that very name, Tenon takes it for a glob");
    }
    return rows(
        source(input, path, reading, schema, parameters), schema, trimmed, csv && !checksWidth);
  }

  private static void readAsCsv(Component input, Parameters parameters, ReadSpec.Builder reading) {
    CsvOptions csv = CsvOptions.of(input, parameters, Option.DELIMITER);
    reading.delimiter(csv.delimiter()).quote(csv.quote()).escape(csv.escape());
    String ending = input.constant("CSVROWSEPARATOR", "\n");
    endRowsAt(CsvOptions.isLineEnd(ending) ? "\n" : ending, reading);
    if (!csv.escape().isEmpty()) {
      input.warn(
          "Tenon takes a backslash for an escape before a quote, a separator or itself, and for"
              + " text elsewhere; Talend may not");
    }
  }

  private static void endRowsAt(String separator, ReadSpec.Builder reading) {
    if (!separator.equals("\n")) {
      reading.recordSeparator(separator);
    }
  }

  private static DecimalMark decimalMark(Component input) {
    String mark =
        input.isOn("ADVANCED_SEPARATOR", false) ? input.constant("DECIMAL_SEPARATOR", ".") : ".";
    String thousands =
        input.isOn("ADVANCED_SEPARATOR", false) ? input.constant("THOUSANDS_SEPARATOR", ",") : "";
    if (!List.of(".", ",").contains(mark) || mark.equals(thousands)) {
      input.refuse(
          "DECIMAL_SEPARATOR", "it must be a point or a comma, and not the thousands separator");
    }
    return mark.equals(",") ? DecimalMark.COMMA : DecimalMark.POINT;
  }

  private static Set<String> trimmedColumns(Component input, List<SchemaColumn> schema) {
    Set<String> trimmed = new LinkedHashSet<>();
    for (SchemaColumn column : schema) {
      if (input.isOn("TRIMALL", false)
          || input.table("TRIMSELECT").stream()
              .anyMatch(
                  row ->
                      column.name().equals(row.get("SCHEMA_COLUMN"))
                          && "true".equals(row.get("TRIM")))) {
        trimmed.add(column.name());
      }
    }
    return trimmed;
  }

  private static boolean refusesEmptyField(SchemaColumn column) {
    return column.isPrimitive() && !column.hasDefault();
  }

  private static void warnOfValues(
      Component input, List<SchemaColumn> schema, Set<String> trimmed) {
    warn(
        input,
        schema,
        column -> trimmed.contains(column.name()),
        "Talend trims %s; Tenon writes them as they came, and compares them as :text, which also"
            + " ignores no-break spaces and Unicode composition, and takes \\N for empty");
    warn(
        input,
        schema,
        SchemaColumn::hasDefault,
        "Talend puts a default into an empty %s; in Tenon it stays empty, as a key too");
    warn(
        input,
        schema,
        Sources::refusesEmptyField,
        "Talend takes a row with an empty %s for a bad one; Tenon keeps it");
    warn(
        input,
        schema,
        column -> column.type().columnType.isNumber(),
        "Tenon reads more spellings of a number in %s, such as ' 7' or $7, which make a bad row in"
            + " Talend");
    if (!input.isOn("DIE_ON_ERROR", false)
        && (input.isOn("CHECK_FIELDS_NUM", false)
            || schema.stream().anyMatch(column -> column.type().columnType.isChecked()))) {
      input.warn(
          "Talend drops a bad row and goes on, and rolls a date such as 31 February over; Tenon"
              + " stops at either, unless the job has bad-rows=FILE");
    }
    warn(
        input,
        schema,
        column -> column.type() == TalendType.FLOAT || column.type() == TalendType.DOUBLE,
        "Talend reads NaN in %s; in Tenon it makes a bad row");
    if (input.isOn("CHECK_FIELDS_NUM", false)) {
      input.warn(
          "Tenon accepts a separator that ends most rows, and blank rows of any width; Talend"
              + " counts their fields");
    }
    if (input.isOn("UNCOMPRESS", false)) {
      input.warn(
          "Tenon reads a zip's members in the order of their names, and leaves out hidden ones");
    }
  }

  private static void warn(
      Component input,
      List<SchemaColumn> schema,
      Predicate<SchemaColumn> concerns,
      String difference) {
    List<String> names = schema.stream().filter(concerns).map(SchemaColumn::name).toList();
    if (!names.isEmpty()) {
      input.warn(difference.replace("%s", Messages.list(names)));
    }
  }

  private static void warnOfEncoding(Component input, String encoding) {
    input.warn(
        (encoding.startsWith("UTF")
                ? "Tenon drops a byte-order mark, which Talend takes for text"
                : "in Tenon, a byte-order mark overrules " + encoding)
            + (encoding.startsWith("ISO-8859") ? "" : ", and invalid bytes stop the job"));
  }

  /** A file that PigStorage loads. */
  static Rows pig(
      Component component,
      String pathSetting,
      String delimiterSetting,
      List<SchemaColumn> declared) {
    List<SchemaColumn> schema =
        declared.stream()
            .map(
                column ->
                    column.as(
                        column.type() == TalendType.BIG_DECIMAL
                            ? TalendType.DOUBLE
                            : column.type() == TalendType.BYTE || column.type() == TalendType.SHORT
                                ? TalendType.INTEGER
                                : column.type().columnType.isNumber()
                                    ? column.type()
                                    : TalendType.STRING))
            .toList();
    warn(
        component,
        schema,
        column -> !column.isText(),
        "Pig loads a %s that is no number as null; Tenon stops, unless the job has bad-rows=FILE");
    Parameters parameters = new Parameters(component);
    ReadSpec.Builder reading =
        ReadSpec.builder()
            .delimiter(
                PigStorage.delimiter(component, delimiterSetting, parameters, Option.DELIMITER))
            .quote("")
            .header(0)
            .skip(0)
            .footer(0)
            .padShortRows(true)
            .cutLongRows(true)
            .emptyLines(EmptyLines.KEEP)
            .decimal(DecimalMark.POINT);
    return rows(
        source(component, component.path(pathSetting, component.name), reading, schema, parameters),
        schema,
        Set.of(),
        false);
  }

  /**
   * A file of tFSJoin, which has no encoding: its bytes pass through. {@code side} is INPUT or
   * LOOKUP.
   */
  static Rows fileScale(Component join, String side, Set<String> keys) {
    List<SchemaColumn> schema =
        join.schema(side).stream()
            .map(column -> keys.contains(column.name()) ? column : column.as(TalendType.STRING))
            .toList();
    Parameters parameters = new Parameters(join);
    String encoding = parameters.encoding(Option.ENCODING, "ISO-8859-1");
    warnOfEncoding(join, encoding);
    ReadSpec.Builder reading =
        ReadSpec.builder()
            .delimiter(
                parameters.separator(
                    Option.DELIMITER, ownOrShared(join, side, "FIELD_SEPARATOR_CHAR"), ";"))
            .quote("")
            .encoding(encoding)
            .header(0)
            .skip(parameters.count(Option.SKIP, side + "_HEADER"))
            .footer(parameters.count(Option.FOOTER, side + "_FOOTER"))
            .emptyLines(EmptyLines.SKIP)
            .decimal(DecimalMark.POINT);
    endRowsAt(join.constant(ownOrShared(join, side, "RECORD_SEPARATOR_CHAR"), "\n"), reading);
    Template path = join.path(side + "_FILENAME", join.name + "_" + side.toLowerCase(Locale.ROOT));
    return rows(source(join, path, reading, schema, parameters), schema, Set.of(), false);
  }

  static String ownOrShared(Component join, String side, String setting) {
    return join.has(side + "_" + setting) ? side + "_" + setting : setting;
  }

  /** What an earlier step has written to a {@link Sinks#between}. */
  static Rows between(Sink file, List<Field> fields) {
    List<Field> read = new ArrayList<>();
    List<Column> columns = new ArrayList<>();
    Set<DecimalMark> marks = EnumSet.noneOf(DecimalMark.class);
    for (Field field : fields) {
      Field.Origin origin =
          requireNonNullElse(
              field.origin(), new Field.Origin("", "", field.column(), DecimalMark.POINT, false));
      read.add(new Field(field.column(), origin.at("", field.name()), field.canBeNull()));
      columns.add(origin.read().toColumn(field.name()));
      if (field.origin() != null && origin.read().type().columnType.isNumber()) {
        marks.add(origin.decimal());
      }
    }
    if (marks.size() > 1) {
      file.component()
          .refuse("schema", "its numbers have two decimal marks, so no later step can read them");
    }
    ReadSpec.Builder reading =
        ReadSpec.builder()
            .delimiter(",")
            .quote("\"")
            .header(file.writing().header() ? 1 : 0)
            .skip(0)
            .footer(0)
            .emptyLines(EmptyLines.KEEP)
            .decimal(marks.stream().findFirst().orElse(DecimalMark.POINT));
    return new Rows(
        new Source(
            file.component(),
            requireNonNull(file.path()),
            build(file.component(), reading, columns),
            Map.of(),
            null),
        read);
  }

  private static Source source(
      Component component,
      Template path,
      ReadSpec.Builder reading,
      List<SchemaColumn> schema,
      Parameters parameters) {
    return new Source(
        component,
        path,
        build(
            component,
            reading,
            schema.stream().map(column -> column.toColumn(column.name())).toList()),
        parameters.byOption,
        null);
  }

  private static ReadSpec build(
      Component component, ReadSpec.Builder reading, List<Column> columns) {
    try {
      return columns.isEmpty() ? ReadSpec.DEFAULTS : reading.schema(Schema.of(columns)).build();
    } catch (UsageException e) {
      component.refuse(String.valueOf(e.getMessage()));
      return ReadSpec.DEFAULTS;
    }
  }

  private static Rows rows(
      Source source, List<SchemaColumn> schema, Set<String> trimmed, boolean padsWithNull) {
    DecimalMark decimal = requireNonNullElse(source.reading().decimal(), DecimalMark.POINT);
    return new Rows(
        source,
        schema.stream()
            .map(
                column ->
                    new Field(
                        column,
                        new Field.Origin(
                            "", column.name(), column, decimal, trimmed.contains(column.name())),
                        padsWithNull))
            .toList());
  }
}
