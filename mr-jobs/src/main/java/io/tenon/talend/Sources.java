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

  /** Stands in for a component that cannot be imported, so that those after it are checked. */
  static Rows placeholder(Component component) {
    Template path = Template.of(Component.NO_PATH);
    return new Rows(new Source(component, path, ReadSpec.DEFAULTS, Map.of(), null), List.of());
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
        declared.stream().map(column -> column.as(typeInPig(column.type()))).toList();
    component.warnOfColumns(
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
    return rows(parameters, path, reading, schema, column -> false, false);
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
    return rows(parameters, path, reading, schema, column -> false, false);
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
    ReadSpec spec = build(file.component(), reading, columns);
    return new Rows(
        new Source(file.component(), requireNonNull(file.path()), spec, Map.of(), null), read);
  }

  /** {@code padsWithNull} says whether Talend takes the fields that a short row lacks for null. */
  static Rows rows(
      Parameters parameters,
      Template path,
      ReadSpec.Builder reading,
      List<SchemaColumn> schema,
      Predicate<SchemaColumn> isTrimmed,
      boolean padsWithNull) {
    List<Column> columns = schema.stream().map(column -> column.toColumn(column.name())).toList();
    ReadSpec spec = build(parameters.component, reading, columns);
    DecimalMark decimal = requireNonNullElse(spec.decimal(), DecimalMark.POINT);
    List<Field> fields = new ArrayList<>();
    for (SchemaColumn column : schema) {
      Field.Origin origin =
          new Field.Origin("", column.name(), column, decimal, isTrimmed.test(column));
      fields.add(new Field(column, origin, padsWithNull));
    }
    return new Rows(
        new Source(parameters.component, path, spec, parameters.byOption, null), fields);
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
}
