package io.tenon.spec;

import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names and types by position: {@code id:int,name,born:date(dd/MM/yyyy),rest:dynamic}.
 *
 * @param file the schema file that it came from, if any, which a printed job then names
 */
public record Schema(List<Column> columns, @Nullable String file) implements Serializable {
  public Schema {
    if (columns.isEmpty()) {
      throw new UsageException("--schema names no column; write it as id:int,name,born:date");
    }
    for (Column column : columns.subList(0, columns.size() - 1)) {
      if (column.type() == Column.Type.DYNAMIC) {
        throw new UsageException(
            "--schema: "
                + Messages.quote(column.name())
                + " is dynamic, which only the last column can be");
      }
    }
    columns = List.copyOf(columns);
  }

  public static Schema of(List<Column> columns) {
    return new Schema(columns, null);
  }

  /**
   * Columns are separated by commas or line breaks. A line that starts with # is a comment. The
   * text may also be the XML that Talend exports.
   */
  public static Schema parse(String text) {
    if (TalendSchema.isXml(text)) {
      return of(TalendSchema.columns(text));
    }
    List<Column> columns = new ArrayList<>();
    boolean manyLines = text.strip().contains("\n");
    for (String line : text.lines().toList()) {
      if (line.isBlank() || (manyLines && line.strip().startsWith("#"))) {
        continue;
      }
      List<String> pieces = ListSyntax.split(line, ",");
      boolean endsInComma = pieces.get(pieces.size() - 1).isEmpty();
      for (String piece : pieces.subList(0, pieces.size() - (endsInComma ? 1 : 0))) {
        columns.add(parseColumn(piece, "--schema"));
      }
    }
    return of(columns);
  }

  /** Types for some columns, by name: {@code day:date(dd/MM/yyyy),n:int}. */
  public static List<Column> parseTypes(String text, String option) {
    return ListSyntax.split(text, ",").stream().map(piece -> parseColumn(piece, option)).toList();
  }

  private static Column parseColumn(String text, String option) {
    List<String> parts = ListSyntax.split(text, ":");
    String name = ListSyntax.unquote(parts.get(0));
    if (name.isEmpty() || parts.size() > 2) {
      throw new UsageException(option + ": " + Messages.quote(text) + " is not NAME or NAME:TYPE");
    }
    if (parts.size() == 1) {
      return Column.untyped(name);
    }
    String word = ListSyntax.word(parts.get(1));
    String pattern = ListSyntax.argument(parts.get(1));
    Column.Type type = ListSyntax.constant(Column.Type.values(), word);
    TalendType talendType = type == null ? TalendType.named(word) : null;
    if (talendType != null && (talendType == TalendType.DATE || pattern.isEmpty())) {
      return talendType.column(name, pattern);
    }
    if (type == null
        || (type != Column.Type.DATE && type != Column.Type.DECIMAL && !pattern.isEmpty())) {
      throw new UsageException(
          "%s: %s is no type; use string, byte, short, int, long, float, double, decimal, decimal(18,2), boolean, date, date(PATTERN) or dynamic"
              .formatted(option, Messages.quote(parts.get(1))));
    }
    return new Column(name, type, pattern);
  }

  public boolean endsInDynamic() {
    return columns.get(columns.size() - 1).type() == Column.Type.DYNAMIC;
  }

  public boolean fits(int fieldCount) {
    return endsInDynamic() ? fieldCount >= columns.size() : fieldCount == columns.size();
  }
}
