package io.tenon.talend;

import static java.util.Objects.requireNonNull;

import io.tenon.emit.Template;
import io.tenon.spec.Column;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.EmptyLines;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.RepeatedHeader;
import io.tenon.spec.TalendType;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts files in the place of what cannot be imported. */
final class StandIns {
  private StandIns() {}

  /**
   * Gives the rows of a file that the user supplies. Its columns are found by name, so one that is
   * missing or misplaced cannot go unnoticed.
   */
  static Rows rowsOf(Link link) {
    Component source = link.source();
    List<SchemaColumn> schema = source.schemas().ofLink(link);
    if (schema.isEmpty()) {
      return Sources.placeholder(source);
    }
    // Outside a file, a pattern only says how a date is shown. Talend compares its whole time.
    List<SchemaColumn> inFile =
        source.readsFile() ? schema : schema.stream().map(SchemaColumn::withIsoDates).toList();
    List<Column> columns = inFile.stream().map(column -> column.toColumn(column.name())).toList();
    ReadSpec.Builder reading =
        ReadSpec.builder()
            .header(1)
            .skip(0)
            .footer(0)
            .repeatedHeader(RepeatedHeader.KEEP)
            .emptyLines(schema.size() == 1 ? EmptyLines.KEEP : EmptyLines.SKIP)
            .decimal(DecimalMark.POINT);
    boolean isDynamic = schema.stream().anyMatch(column -> column.type() == TalendType.DYNAMIC);
    ReadSpec spec =
        isDynamic ? Sources.withSchema(source, reading, columns) : reading.types(columns).build();
    String parameter = link.outlet().identifier();
    String request =
        "%s: give its rows as --param %s=FILE, a UTF-8 table with a header and these columns%s: %s"
                .formatted(
                    source.name, parameter, isDynamic ? " in this order" : "", describe(columns))
            + rulesForValues(source, schema);
    List<Field> fields = new ArrayList<>();
    for (SchemaColumn column : schema) {
      Field.Empty empty =
          column.nullable() && !column.isPrimitive() ? Field.Empty.MOSTLY_NULL : Field.Empty.TEXT;
      Field.Origin origin =
          new Field.Origin("", column.name(), inFile.get(fields.size()), DecimalMark.POINT, false);
      fields.add(new Field(column, origin, empty));
    }
    InputFile file =
        new InputFile.StandIn(
            Template.parameter(parameter, null),
            List.of(new Caveat(Caveat.Concern.FILES, request)));
    return new Rows(Source.of(source, file, spec), fields, List.of(source));
  }

  private static String rulesForValues(Component source, List<SchemaColumn> schema) {
    StringBuilder rules = new StringBuilder();
    if (!source.readsFile()
        && schema.stream().anyMatch(column -> column.type() == TalendType.DATE)) {
      rules.append(". Write dates in ISO 8601 with their times, as in 2026-03-01T14:30:00");
    }
    List<String> trimmed =
        schema.stream()
            .filter(column -> column.isText() && InputCaveats.isTrimmed(source, column))
            .map(SchemaColumn::name)
            .toList();
    if (!trimmed.isEmpty()) {
      rules.append(
          ". Talend trims "
              + Messages.list(trimmed)
              + ", so the file must have those values trimmed");
    }
    return rules.toString();
  }

  private static String describe(List<Column> columns) {
    return columns.stream().map(Column::spec).collect(Collectors.joining(", "));
  }

  /**
   * Writes rows to a file for the user. Gives null if they are neither sorted nor joined, since
   * that would only be a copy.
   */
  static @Nullable Write handOver(
      Rows rows, Component taker, String name, String what, Staging staging) {
    Sink sink = staging.handover(taker, name);
    Write write = new Write(rows, sink);
    if (rows.fields().isEmpty() || !write.isSortedOrJoined()) {
      return null;
    }
    taker.explainFile(
        "%s go to %s, as UTF-8 CSV with a header"
            .formatted(what, Messages.quote(requireNonNull(sink.path()).text())));
    Sinks.warnOfValues(taker, rows.fields());
    return write;
  }
}
