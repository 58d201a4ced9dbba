package io.tenon.job;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.FieldWriter;
import io.tenon.job.task.TaskCounts;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.output.sink.SegmentWriter;
import io.tenon.runtime.Totals;
import io.tenon.spec.BadInputException;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Writes the driver's own rows as the one segment of the result, so every format takes them. */
final class DriverRows {
  private DriverRows() {}

  /** Returns what a task would have reported. */
  static Totals write(
      List<List<@Nullable String>> rows, SegmentStyle style, Path folder, Configuration conf)
      throws IOException {
    TaskCounts counts = new TaskCounts();
    counts.of(0).add(RowCounter.RESULT, rows.size());
    Totals totals = new Totals();
    totals.add(counts);
    Path path = new Path(folder, OutputId.MAIN.name());
    FieldWriter fields = new FieldWriter(style.sink().rowDialect());
    OutputStream file = Locations.create(path, style.durable(), conf);
    try (SegmentWriter out =
        new SegmentWriter(new Segment(OutputId.MAIN, 0), style, path, file, conf, () -> {})) {
      for (List<@Nullable String> row : rows) {
        write(row, fields, out);
      }
      totals.add(out.finish());
    } catch (BadValueException e) {
      throw new BadInputException(e.problem());
    }
    return totals;
  }

  private static void write(List<@Nullable String> row, FieldWriter fields, SegmentWriter out)
      throws IOException {
    for (int field = 0; field < row.size(); field++) {
      if (field > 0) {
        fields.writeDelimiter(out.text());
      }
      String value = row.get(field);
      if (value == null) {
        fields.writeNull(out.text());
      } else {
        fields.write(Slice.of(value), value.isEmpty(), out.text());
      }
    }
    out.endRow();
  }
}
