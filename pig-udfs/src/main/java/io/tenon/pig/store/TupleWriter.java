package io.tenon.pig.store;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.OutputText;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.output.sink.SegmentWriter;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.sink.TableSink;
import io.tenon.pig.relation.PackedRow;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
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

  private final SegmentWriter out;
  private final TableSink sink;
  private final FieldWriter fields;
  private final @Nullable NullMatcher replacedNulls;
  private final @Nullable List<TupleLayout.StoredColumn> columns;
  private final int[] packedCounts;
  private final LongConsumer onWritten;

  /** The current tuple's fields, with the packed ones taken apart. */
  private final @Nullable Object[] values;

  private final Slice[] slices;
  private boolean hasRows;

  /** {@code onWritten} hears how many rows the part has, once it is complete. */
  public TupleWriter(
      Path file,
      TupleLayout layout,
      WriteSpec options,
      SinkFormat format,
      Configuration conf,
      LongConsumer onWritten)
      throws IOException {
    this.onWritten = onWritten;
    columns = layout.columns();
    packedCounts = layout.packedCounts().stream().mapToInt(Integer::intValue).toArray();
    values =
        new Object
            [IntStream.of(packedCounts).map(count -> count == TupleLayout.NONE ? 1 : count).sum()];
    slices = Stream.generate(Slice::new).limit(values.length).toArray(Slice[]::new);
    replacedNulls =
        options.nullText() == null ? null : new NullMatcher(Nulls.inText(layout.nulls()));
    OutputDialect dialect = format.dialect(layout.dialect(), options);
    fields = new FieldWriter(dialect);
    List<String> header =
        columns == null || !layout.named()
            ? null
            : columns.stream().map(TupleLayout.StoredColumn::name).toList();
    sink =
        format.sinkFor(
            new OutputText(dialect, dialect, header, Map.of(), "", List.of(), 0), options);
    SegmentStyle style = new SegmentStyle(sink, file.getParent().toUri(), 1, false, false);
    OutputStream stream = Locations.fileSystem(file, conf).create(file, false);
    out = new SegmentWriter(new Segment(OutputId.MAIN, 0), style, file, stream, conf, () -> {});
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
      write(columns == null ? tuple.get(i) : valueOf(columns.get(i)), batch);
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

  private @Nullable Object valueOf(TupleLayout.StoredColumn column) {
    boolean missing = column.presence() != TupleLayout.NONE && values[column.presence()] == null;
    int field = missing ? column.otherwise() : column.field();
    return field == TupleLayout.NONE ? null : values[field];
  }

  private void write(@Nullable Object field, ByteSink batch) {
    if (field == null) {
      fields.writeNull(batch);
      return;
    }
    Slice value =
        field instanceof Slice unpacked
            ? unpacked
            : field instanceof DataByteArray raw ? Slice.of(raw.get()) : Slice.of(text(field));
    boolean isText = field instanceof Slice || field instanceof String;
    if (replacedNulls != null && isText && replacedNulls.isNullField(value, value.isEmpty())) {
      fields.writeNull(batch);
    } else {
      fields.write(value, value.isEmpty(), batch);
    }
  }

  private static String text(Object field) {
    if (field instanceof DateTime moment
        && moment.getZone().equals(DateTimeZone.UTC)
        && moment.getMillisOfDay() == 0) {
      return moment.toLocalDate().toString();
    }
    return field.toString();
  }

  @Override
  public void close(TaskAttemptContext context) throws IOException {
    try (out) {
      onWritten.accept(out.finish().rows());
    }
  }
}
