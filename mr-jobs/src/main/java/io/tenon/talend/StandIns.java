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
    List<Column> columns = schema.stream().map(column -> column.toColumn(column.name())).toList();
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
    source.explainFile(
        "give its rows as --param %s=FILE, a UTF-8 table with a header and these columns%s: %s"
            .formatted(parameter, isDynamic ? " in this order" : "", describe(columns)));
    List<Field> fields = new ArrayList<>();
    for (SchemaColumn column : schema) {
      Field.Empty empty =
          column.nullable() && !column.isPrimitive() ? Field.Empty.MOSTLY_NULL : Field.Empty.TEXT;
      fields.add(new Field(column, null, empty).stored());
    }
    InputFile file = new InputFile.StandIn(Template.parameter(parameter, null));
    return new Rows(Source.of(source, file, spec), fields, List.of(source));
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
