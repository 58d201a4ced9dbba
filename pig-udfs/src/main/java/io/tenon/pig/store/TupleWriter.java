package io.tenon.pig.store;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.key.codec.NullMatcher;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.OutputText;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.output.sink.SegmentWriter;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.sink.TableSink;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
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
  private boolean hasRows;

  public TupleWriter(
      Path file, TupleLayout layout, WriteSpec options, SinkFormat format, Configuration conf)
      throws IOException {
    columns = layout.columns();
    replacedNulls = options.nullText() == null ? null : new NullMatcher(layout.nulls());
    OutputDialect dialect = format.dialect(layout.dialect(), options);
    fields = new FieldWriter(dialect);
    List<String> header =
        columns == null || !layout.named()
            ? null
            : columns.stream().map(TupleLayout.StoredColumn::name).toList();
    sink = format.sinkFor(new OutputText(dialect, dialect, header, Map.of(), ""), options);
    SegmentStyle style = new SegmentStyle(sink, file.getParent().toUri(), 1, false, false);
    OutputStream stream = Locations.fileSystem(file, conf).create(file, false);
    out = new SegmentWriter(new Segment(OutputId.MAIN, 0), style, file, stream, conf, () -> {});
  }

  @Override
  public void write(NullWritable unused, Tuple tuple) throws IOException {
    ByteSink batch = out.text();
    int start = batch.length();
    int count = columns == null ? tuple.size() : columns.size();
    for (int i = 0; i < count; i++) {
      if (i > 0) {
        fields.writeDelimiter(batch);
      }
      Object field = columns == null ? tuple.get(i) : valueOf(columns.get(i), tuple);
      if (field == null
          || (replacedNulls != null
              && field instanceof String text
              && replacedNulls.isNullField(Slice.of(text), text.isEmpty()))) {
        fields.writeNull(batch);
      } else {
        Slice value =
            field instanceof DataByteArray raw ? Slice.of(raw.get()) : Slice.of(text(field));
        fields.write(value, value.isEmpty(), batch);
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

  private static @Nullable Object valueOf(TupleLayout.StoredColumn column, Tuple tuple)
      throws IOException {
    boolean missing = column.presence() != TupleLayout.NONE && tuple.get(column.presence()) == null;
    int field = missing ? column.otherwise() : column.field();
    return field == TupleLayout.NONE ? null : tuple.get(field);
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
      out.finish();
    }
  }
}
