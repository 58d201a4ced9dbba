package io.tenon.pig.load;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.format.Columns;
import io.tenon.format.Row;
import io.tenon.input.Input;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import io.tenon.key.codec.Zones;
import io.tenon.pig.relation.PackedRow;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Column;
import io.tenon.text.Messages;
import io.tenon.value.ValueType;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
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
      IntStream.range(0, source.input().columns().size())
          .forEach(
              column ->
                  all.add(
                      column < source.input().columns().storedSize()
                          ? text(column)
                          : derived(column)));
    }
    if (source.options().keying().keyed()) {
      all.addAll(
          List.of(
              row -> rows.keys().key(),
              row -> rows.keys().order(rows.position()),
              row -> rows.position()));
    }
    if (source.options().typed()) {
      Columns columns = source.input().columns();
      List<Key.Part> parts = new ArrayList<>(source.input().checked().parts());
      for (int column = columns.storedSize(); column < columns.size(); column++) {
        ValueFormat computed = source.input().shaping().computedFormatOf(column);
        if (computed != null) {
          parts.add(Key.Part.of(column, columns.get(column).name(), computed));
        }
      }
      for (Key.Part part : parts) {
        all.set(
            part.column(),
            typed(part, columns.get(part.column()).type(), source.input().source().nulls()));
      }
      for (int column = 0; column < columns.storedSize(); column++) {
        ValueType kept = source.input().source().keptTypeOf(column);
        if (kept != null && columns.get(column).type().isChecked()) {
          all.set(column, kept(column, kept, source.input()));
        }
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

  private Field derived(int column) {
    return row ->
        rows.values().value(column).isEmpty() ? null : rows.values().value(column).toString();
  }

  /** For a column that has the type which its files store it with. */
  private static Field kept(int column, ValueType stored, Input input) {
    NullMatcher nulls = new NullMatcher(input.source().nulls());
    Column.Type type = stored.columnType();
    if (type != Column.Type.DATE) {
      return row ->
          nulls.isNull(row.value(column))
              ? null
              : StoredValues.of(row.value(column).toString(), type);
    }
    ValueFormat format = stored.format().in(Zones.of(input.options().zone()));
    Key.Part part = Key.Part.of(column, input.columns().get(column).name(), format);
    DateCodec dates = format.newDateCodec();
    return row ->
        nulls.isNull(row.value(column))
            ? null
            : toMillisecond(
                StoredValues.momentOf(row.value(column), dates, format.zones().ofTimes()), part);
  }

  /** The reader has checked the value, and the key's spelling is one that Java can parse. */
  private Field typed(Key.Part part, Column.Type type, Nulls nulls) {
    KeyEncoder encoder = new KeyEncoder(new Key(List.of(part), nulls));
    DateCodec dates = type == Column.Type.DATE ? part.format().newDateCodec() : null;
    return row -> {
      String canonical = encoder.canonicalText(rows.values()).toString();
      if (encoder.hasNull()) {
        return null;
      }
      return switch (type) {
        case BYTE, SHORT, INT -> Integer.valueOf(canonical);
        case LONG -> Long.valueOf(canonical);
        case FLOAT -> Float.valueOf(canonical);
        case DOUBLE -> Double.valueOf(canonical);
        case DECIMAL ->
            withWrittenScale(
                new BigDecimal(canonical), rows.values().value(part.column()).trim().toString());
        case BOOLEAN -> Boolean.valueOf(canonical);
        case DATE ->
            toMillisecond(
                requireNonNull(
                    requireNonNull(dates).instantOf(rows.values().value(part.column()).trim())),
                part);
        case UNTYPED, STRING, DYNAMIC -> canonical;
      };
    };
  }

  private static DateTime toMillisecond(Instant moment, Key.Part column) {
    if (!moment.truncatedTo(ChronoUnit.MILLIS).equals(moment)) {
      throw new BadInputException(
          "%s in column %s is finer than Pig's datetime, which has milliseconds; load that column as a string, with --types %s"
              .formatted(
                  Messages.quote(moment.toString()),
                  Messages.name(column.name()),
                  Column.of(column.name(), Column.Type.STRING).spec()));
    }
    // With its zone's offset, Pig's GetDay and the like give the day that was written.
    String zone = column.format().zones().ofTimes();
    int offset =
        zone.isEmpty() ? 0 : ZoneId.of(zone).getRules().getOffset(moment).getTotalSeconds();
    return new DateTime(moment.toEpochMilli(), DateTimeZone.forOffsetMillis(1000 * offset));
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
