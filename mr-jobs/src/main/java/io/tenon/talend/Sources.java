package io.tenon.talend;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.spec.Column;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.EmptyLines;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.RepeatedHeader;
import io.tenon.spec.Schema;
import io.tenon.spec.TalendType;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Makes rows of the files that steps read. */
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

  static void endRowsAt(String separator, ReadSpec.Builder reading) {
    if (!separator.equals("\n")) {
      reading.recordSeparator(separator);
    }
  }

  static void warn(
      Component input,
      List<SchemaColumn> schema,
      Predicate<SchemaColumn> concerns,
      String difference) {
    List<String> names = schema.stream().filter(concerns).map(SchemaColumn::name).toList();
    if (!names.isEmpty()) {
      input.warn(difference.replace("%s", Messages.list(names)));
    }
  }

  static void warnOfEncoding(Component input, String encoding) {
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
            .repeatedHeader(RepeatedHeader.KEEP)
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

  static Source source(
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

  static Rows rows(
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
