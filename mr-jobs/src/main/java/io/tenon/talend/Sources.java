package io.tenon.talend;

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
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Makes rows of the files that steps read. */
final class Sources {
  private Sources() {}

  /** Stands in for a component that cannot be imported, so that those after it are checked. */
  static Rows placeholder(Component component) {
    InputFile file = new InputFile.StandIn(Template.parameter(component.name, null), List.of());
    return new Rows(Source.of(component, file, ReadSpec.DEFAULTS), List.of(), List.of());
  }

  static void refuseLimit(Component input) {
    if (!List.of("", "-1").contains(input.constant("LIMIT", ""))) {
      input.refuse("LIMIT", "Tenon reads all rows of an input");
    }
  }

  static DecimalMark decimalMark(Component input) {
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

  static void endRowsAt(String separator, ReadSpec.Builder reading) {
    if (!separator.equals("\n")) {
      reading.recordSeparator(separator);
    }
  }

  /** PigStorage is the one loader and storer of Pig's that can be imported. */
  static void requirePigStorage(Component component, String setting) {
    String function = component.word(setting, "PigStorage");
    if (!function.equals("PigStorage")) {
      component.refuse(
          setting,
          "of Pig's functions, only PigStorage is imported, not " + Messages.quote(function));
    }
    if (!component.isOnOrAbsent("LOCAL")) {
      component.warn(
          "its paths are on the cluster of FS_DEFAULT_NAME; run the job with hadoop jar, or give"
              + " whole URLs");
    }
  }

  static void warnOfEncoding(Component input, String encoding) {
    input.remark(
        (encoding.startsWith("UTF")
                ? "Tenon drops a byte-order mark, which Talend takes for text"
                : "in Tenon, a byte-order mark overrules " + encoding)
            + (encoding.startsWith("ISO-8859") ? "" : ", and invalid bytes stop the job"));
  }

  static Rows tPigLoad(Component load) {
    requirePigStorage(load, "LOAD");
    return pig(load, "INPUT_FILENAME", "FIELD_SEPARATOR_CHAR", load.schema("FLOW", "PIGCOMBINE"));
  }

  /** A file that PigStorage loads. */
  static Rows pig(
      Component component,
      String pathSetting,
      String delimiterSetting,
      List<SchemaColumn> declared) {
    List<SchemaColumn> schema =
        declared.stream().map(column -> column.as(typeInPig(column.type()))).toList();
    component.warnOfColumns(
        Caveat.Concern.ROWS,
        schema,
        column -> !column.isText(),
        "Pig loads a %s that is no number as null; Tenon stops, unless the job has bad-rows=FILE");
    Parameters parameters = new Parameters(component);
    ReadSpec.Builder reading =
        ReadSpec.builder()
            .delimiter(parameters.pigDelimiter(Option.DELIMITER, delimiterSetting))
            .quote("")
            .header(0)
            .skip(0)
            .footer(0)
            .padShortRows(true)
            .cutLongRows(true)
            .emptyLines(EmptyLines.KEEP)
            .decimal(DecimalMark.POINT);
    Template path = component.path(pathSetting, component.name);
    return rows(parameters, path, reading, schema, column -> false, Field.Empty.TEXT);
  }

  private static TalendType typeInPig(TalendType type) {
    return switch (type) {
      case BIG_DECIMAL -> TalendType.DOUBLE;
      case BYTE, SHORT -> TalendType.INTEGER;
      default -> type.columnType.isNumber() ? type : TalendType.STRING;
    };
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
                    Option.DELIMITER, join.ownOrShared(side, "FIELD_SEPARATOR_CHAR"), ";"))
            .quote("")
            .encoding(encoding)
            .header(0)
            .skip(parameters.count(Option.SKIP, side + "_HEADER"))
            .footer(parameters.count(Option.FOOTER, side + "_FOOTER"))
            .emptyLines(EmptyLines.SKIP)
            .decimal(DecimalMark.POINT);
    endRowsAt(join.constant(join.ownOrShared(side, "RECORD_SEPARATOR_CHAR"), "\n"), reading);
    Template path = join.path(side + "_FILENAME", join.name + "_" + side.toLowerCase(Locale.ROOT));
    return rows(parameters, path, reading, schema, column -> false, Field.Empty.TEXT);
  }

  /** {@code empty} says what Talend has for an empty field, unless the column is primitive. */
  static Rows rows(
      Parameters parameters,
      Template path,
      ReadSpec.Builder reading,
      List<SchemaColumn> schema,
      Predicate<SchemaColumn> isTrimmed,
      Field.Empty empty) {
    List<Column> columns = schema.stream().map(column -> column.toColumn(column.name())).toList();
    ReadSpec spec = withSchema(parameters.component, reading, columns);
    DecimalMark decimal = requireNonNullElse(spec.decimal(), DecimalMark.POINT);
    List<Field> fields = new ArrayList<>();
    for (SchemaColumn column : schema) {
      Field.Origin origin =
          new Field.Origin("", column.name(), column, decimal, isTrimmed.test(column));
      fields.add(new Field(column, origin, column.isPrimitive() ? Field.Empty.TEXT : empty));
    }
    Component reader = parameters.component;
    List<InputFile> files = List.of(new InputFile.Named(reader, path));
    return new Rows(
        new Source(reader, files, spec, parameters.byOption, null), fields, List.of(reader));
  }

  static ReadSpec withSchema(Component component, ReadSpec.Builder reading, List<Column> columns) {
    try {
      return columns.isEmpty() ? ReadSpec.DEFAULTS : reading.schema(Schema.of(columns)).build();
    } catch (UsageException e) {
      component.refuse(String.valueOf(e.getMessage()));
      return ReadSpec.DEFAULTS;
    }
  }
}
