package io.tenon.pig.load;

import io.tenon.bytes.Slice;
import io.tenon.format.Row;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.pig.relation.PackedRow;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Column;
import io.tenon.text.Messages;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/** Turns rows into tuples of the fields that the script uses. */
public final class TupleReader implements Closeable {
  /** The value of one field of the current row. */
  @FunctionalInterface
  private interface Field {
    @Nullable Object of(Row row);
  }

  private final TupleFactory tuples = TupleFactory.getInstance();
  private final SourceReader rows;
  private final Field[] fields;

  /** {@code projection} is null for all fields. */
  public TupleReader(SourceReader rows, int @Nullable [] projection) {
    this.rows = rows;
    Source source = rows.source();
    List<Field> all = new ArrayList<>();
    if (source.options().packed()) {
      all.add(new PackedRow()::pack);
    } else {
      IntStream.range(0, source.input().columns().size()).forEach(column -> all.add(text(column)));
    }
    if (source.options().keying().keyed()) {
      all.addAll(
          List.of(row -> rows.keys().key(), row -> rows.keys().order(), row -> rows.position()));
    }
    if (source.options().typed()) {
      Key checked = source.input().checked();
      for (Key.Part part : checked.parts()) {
        Column.Type type = source.input().columns().get(part.column()).type();
        all.set(part.column(), typed(part, type, checked.nulls()));
      }
    }
    fields =
        (projection == null ? all.stream() : IntStream.of(projection).mapToObj(all::get))
            .toArray(Field[]::new);
  }

  /** An empty field is null, and {@code ""} is the empty string. */
  private static Field text(int column) {
    return row -> {
      Slice value = row.value(column);
      return value.isEmpty() && !row.isQuoted(column) ? null : value.toString();
    };
  }

  /** The reader has checked the value, and the key's spelling is one that Java can parse. */
  private static Field typed(Key.Part part, Column.Type type, List<String> nulls) {
    KeyEncoder encoder = new KeyEncoder(new Key(List.of(part), nulls));
    return row -> {
      String canonical = encoder.canonicalText(row).toString();
      if (encoder.hasNull()) {
        return null;
      }
      return switch (type) {
        case BYTE, SHORT, INT -> Integer.valueOf(canonical);
        case LONG -> Long.valueOf(canonical);
        case FLOAT -> Float.valueOf(canonical);
        case DOUBLE -> Double.valueOf(canonical);
        case DECIMAL ->
            withWrittenScale(new BigDecimal(canonical), row.value(part.column()).trim().toString());
        case BOOLEAN -> Boolean.valueOf(canonical);
        case DATE -> toMillisecond(canonical, part);
        case UNTYPED, STRING, DYNAMIC -> canonical;
      };
    };
  }

  private static DateTime toMillisecond(String moment, Key.Part column) {
    if (moment.length() > "yyyy-MM-ddTHH:mm:ss.SSSZ".length()
        && moment.matches(".*\\.\\d{3}\\d*[1-9]\\d*Z")) {
      throw new BadInputException(
          "%s in column %s is finer than Pig's datetime, which has milliseconds; load that column as a string"
              .formatted(Messages.quote(moment), Messages.name(column.name())));
    }
    return new DateTime(moment, DateTimeZone.UTC);
  }

  /** Keeps the zero of {@code 1.50}. */
  private static BigDecimal withWrittenScale(BigDecimal value, String written) {
    boolean plain = written.endsWith("0") && written.matches("-?\\d+\\.\\d+");
    return plain && new BigDecimal(written).compareTo(value) == 0 ? new BigDecimal(written) : value;
  }

  public @Nullable Tuple next() throws IOException {
    if (!rows.nextKeyValue()) {
      return null;
    }
    Row row = rows.getCurrentValue();
    List<@Nullable Object> values = new ArrayList<>(fields.length);
    for (Field field : fields) {
      values.add(field.of(row));
    }
    return tuples.newTupleNoCopy(values);
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
