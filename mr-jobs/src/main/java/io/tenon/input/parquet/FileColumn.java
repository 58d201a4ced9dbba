package io.tenon.input.parquet;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Row;
import io.tenon.parquet.FileRanges;
import io.tenon.parquet.ParquetTypes;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Column;
import io.tenon.text.Messages;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;

/**
 * A top-level column of one file.
 *
 * @param leaf its place among the chunks of a row group
 * @param width see {@link ParquetTypes#widthOf}
 * @param isJulian whether its days before October 1582 are those of the Julian calendar
 */
record FileColumn(
    String name,
    ValueType type,
    Type physical,
    int width,
    int leaf,
    boolean isOptional,
    boolean isJulian)
    implements Serializable {
  /** Stands for a column that a file of a union lacks. */
  static final FileColumn LACKING = withoutValues("", Kind.NULL);

  private static FileColumn withoutValues(String name, Kind kind) {
    return new FileColumn(name, ValueType.of(kind), Type.INT32, 0, -1, true, false);
  }

  static List<FileColumn> allOf(FileMetaData footer, FileRanges file) {
    List<FileColumn> columns = new ArrayList<>();
    Iterator<SchemaElement> elements = footer.schema.iterator();
    int count = elements.next().num_children;
    int leaves = 0;
    while (columns.size() < count && elements.hasNext()) {
      SchemaElement top = elements.next();
      boolean isFlat = isLeaf(top) && top.repetition_type != FieldRepetitionType.REPEATED;
      columns.add(isFlat ? flat(top, leaves, footer, file) : withoutValues(top.name, Kind.NESTED));
      leaves += isLeaf(top) ? 1 : 0;
      for (long open = top.num_children; open > 0 && elements.hasNext(); open--) {
        SchemaElement inner = elements.next();
        open += inner.num_children;
        leaves += isLeaf(inner) ? 1 : 0;
      }
    }
    if (columns.size() != count || elements.hasNext()) {
      throw file.damaged("its schema is malformed");
    }
    if (count > Row.MAX_FIELDS) {
      throw BadInputException.about(
          file.name(), "has more than " + Messages.count(Row.MAX_FIELDS, "column"));
    }
    return columns;
  }

  private static boolean isLeaf(SchemaElement element) {
    return element.num_children == 0 && element.isSetType();
  }

  private static FileColumn flat(
      SchemaElement leaf, int place, FileMetaData footer, FileRanges file) {
    ValueType type = ParquetTypes.typeOf(leaf);
    if (type == null) {
      throw file.damaged("the type of column " + Messages.name(leaf.name) + " contradicts itself");
    }
    return new FileColumn(
        leaf.name,
        type,
        leaf.type,
        ParquetTypes.widthOf(leaf),
        place,
        leaf.repetition_type != FieldRepetitionType.REQUIRED,
        type.columnType() == Column.Type.DATE && hasJulianDays(footer, type.kind()));
  }

  /**
   * Spark used the Julian calendar before 3.0, and for INT96 before 3.1. Later versions say in the
   * footer if they do.
   */
  private static boolean hasJulianDays(FileMetaData footer, Kind kind) {
    Map<String, String> notes = new HashMap<>();
    footer.key_value_metadata.forEach(
        note -> notes.put(note.key, requireNonNullElse(note.value, "")));
    boolean isInt96 = kind == Kind.INT96;
    return kind != Kind.TIMESTAMP
        && notes.containsKey("org.apache.spark.sql.parquet.row.metadata")
        && (notes.containsKey("org.apache.spark.legacy" + (isInt96 ? "INT96" : "DateTime"))
            || notes
                .getOrDefault("org.apache.spark.version", "2.")
                .matches(isInt96 ? "([12]|3\\.0)\\..*" : "[12]\\..*"));
  }

  FileColumn inHex() {
    return new FileColumn(name, type.inHex(), physical, width, leaf, isOptional, isJulian);
  }
}
