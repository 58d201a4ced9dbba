package io.tenon.pig.store;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.FieldWriter;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.output.sink.SegmentWriter;
import io.tenon.output.sink.TableSink;
import io.tenon.pig.relation.FieldOrigin;
import io.tenon.pig.relation.PackedRow;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/**
 * Writes tuples to one part. Null becomes an empty field unless it is given a spelling, and the
 * empty string becomes {@code ""}.
 */
public final class TupleWriter extends RecordWriter<NullWritable, Tuple> {
  /**
   * What becomes of a field's texts that look like null.
   *
   * @param replaced those that are written as null; null for none
   * @param isDumped whether a {@code \N} that is not protected stands for null
   */
  private record FieldNulls(@Nullable NullMatcher replaced, boolean isDumped) {}

  private final SegmentWriter out;
  private final TableSink sink;
  private final FieldWriter fields;
  private final List<ValueFit> fits;
  private final FieldNulls[] nulls;
  private final FieldNulls unknownNulls;
  private final @Nullable List<TupleLayout.ColumnSource> columns;
  private final int[] packedCounts;
  private final LongConsumer onWritten;

  /** The current tuple's fields, with the packed ones taken apart. */
  private final @Nullable Object[] values;

  private final Slice[] slices;
  private boolean hasRows;

  /** {@code onWritten} hears how many rows the part has, once it is complete. */
  public TupleWriter(Path file, PartFormat format, Configuration conf, LongConsumer onWritten)
      throws IOException {
    this.onWritten = onWritten;
    TupleLayout layout = format.layout;
    columns = layout.columns();
    packedCounts = layout.packedCounts().stream().mapToInt(Integer::intValue).toArray();
    values =
        new Object
            [IntStream.of(packedCounts).map(count -> count == TupleLayout.NONE ? 1 : count).sum()];
    slices = Stream.generate(Slice::new).limit(values.length).toArray(Slice[]::new);
    fits = format.fits;
    nulls =
        layout.fields().stream()
            .map(field -> nullsOf(field.origin(), format))
            .toArray(FieldNulls[]::new);
    unknownNulls = nullsOf(null, format);
    fields = new FieldWriter(format.dialect);
    sink = format.sink;
    SegmentStyle style = new SegmentStyle(sink, file.getParent().toUri(), 1, false, false);
    OutputStream stream = Locations.fileSystem(file, conf).create(file, false);
    out = new SegmentWriter(new Segment(OutputId.MAIN, 0), style, file, stream, conf, () -> {});
  }

  private static FieldNulls nullsOf(@Nullable FieldOrigin origin, PartFormat format) {
    if (!format.fits.isEmpty()) {
      return origin == null
          ? new FieldNulls(null, false)
          : new FieldNulls(new NullMatcher(origin.nulls()), origin.nulls().isDumped());
    }
    return new FieldNulls(
        format.replacesNulls ? new NullMatcher(Nulls.inText(format.layout.nulls())) : null,
        origin == null || origin.nulls().isDumped());
  }

  @Override
  public void write(NullWritable unused, Tuple tuple) throws IOException {
    ByteSink batch = out.text();
    int start = batch.length();
    unpack(tuple);
    int count = columns == null ? tuple.size() : columns.size();
    for (int i = 0; i < count; i++) {
      if (i > 0) {
        fields.writeDelimiter(batch);
      }
      int field = columns == null ? TupleLayout.NONE : fieldOf(columns.get(i));
      if (field == TupleLayout.NONE) {
        write(columns == null ? tuple.get(i) : null, unknownNulls, null, batch);
      } else {
        write(values[field], nulls[field], fits.isEmpty() ? null : fits.get(i), batch);
      }
    }
    if (batch.length() == start) {
      fields.fillEmptyRow(batch);
    }
    if (!hasRows) {
      hasRows = true;
      String row = batch.slice().toString();
      String guarded = sink.asFirstRow(row);
      if (!guarded.equals(row)) {
        batch.clear().put(Slice.of(guarded));
      }
    }
    out.endRow();
  }

  private void unpack(Tuple tuple) throws IOException {
    int next = 0;
    for (int field = 0; field < packedCounts.length; field++) {
      if (packedCounts[field] == TupleLayout.NONE) {
        values[next++] = tuple.get(field);
      } else {
        PackedRow.unpack(
            (DataByteArray) tuple.get(field), next, packedCounts[field], slices, values);
        next += packedCounts[field];
      }
    }
  }

  private int fieldOf(TupleLayout.ColumnSource column) {
    boolean missing = column.presence() != TupleLayout.NONE && values[column.presence()] == null;
    return missing ? column.otherwise() : column.field();
  }

  @SuppressWarnings(
      "ReferenceEquality") // Only its identity tells a protected null from a bare one.
  private void write(
      @Nullable Object field, FieldNulls spelled, @Nullable ValueFit fit, ByteSink batch) {
    if (field == null) {
      fields.writeNull(batch);
      return;
    }
    boolean isText = field instanceof Slice || field instanceof String;
    boolean needsFit =
        fit != null && !fit.takesAnything() && !(field instanceof Slice && fit.trustsPacked());
    if (needsFit && !isText) {
      Slice value = Slice.of(requireNonNull(fit).spell(field));
      fields.write(value, value.isEmpty(), batch);
      return;
    }
    Slice value =
        field instanceof Slice unpacked
            ? unpacked
            : field instanceof DataByteArray raw ? Slice.of(raw.get()) : Slice.of(text(field));
    boolean isProtected =
        value.isEmpty()
            || value == PackedRow.PROTECTED_NULL
            || (!spelled.isDumped() && value.compare(PackedRow.PROTECTED_NULL) == 0);
    NullMatcher replaced = spelled.replaced();
    if (isText && replaced != null && replaced.isNullField(value, isProtected)) {
      fields.writeNull(batch);
    } else {
      fields.write(
          needsFit ? Slice.of(requireNonNull(fit).spell(field)) : value, isProtected, batch);
    }
  }

  private static String text(Object field) {
    if (field instanceof DateTime moment
        && moment.getZone().equals(DateTimeZone.UTC)
        && moment.getMillisOfDay() == 0) {
      return moment.toLocalDate().toString();
    }
    // Java would write a zero with many places as 0E-10.
    return field instanceof BigDecimal number && number.scale() > 0
        ? number.toPlainString()
        : field.toString();
  }

  @Override
  public void close(TaskAttemptContext context) throws IOException {
    try (out) {
      onWritten.accept(out.finish().rows());
    }
  }
}
