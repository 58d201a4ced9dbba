package io.tenon.output;

import static java.util.Objects.requireNonNull;

import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.Segment;
import io.tenon.output.delimited.SegmentStyle;
import io.tenon.output.delimited.WrittenSegment;
import io.tenon.storage.Locations;
import io.tenon.storage.Parcels;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Writes each segment to a file in the task attempt's folder, which only a commit makes visible.
 */
public final class SegmentOutputFormat extends FileOutputFormat<Segment, RowBatch> {
  /** The style of each output that was asked for. */
  public record Styles(Map<OutputId, SegmentStyle> byRole) implements Serializable {
    public SegmentStyle of(OutputId output) {
      return requireNonNull(byRole.get(output));
    }

    public boolean has(OutputId output) {
      return byRole.containsKey(output);
    }
  }

  @Override
  public SegmentWriter getRecordWriter(TaskAttemptContext context) throws IOException {
    Configuration conf = context.getConfiguration();
    Path folder = getDefaultWorkFile(context, "").getParent();
    return new SegmentWriter(folder, Parcels.receive(conf, Styles.class), conf);
  }

  /** Holds open only the few segments that are being written. */
  public static final class SegmentWriter extends RecordWriter<Segment, RowBatch> {
    private static final class Open {
      private final Segment segment;
      private final Path path;
      private final OutputStream out;
      private long rows;

      Open(Segment segment, Path path, OutputStream out) {
        this.segment = segment;
        this.path = path;
        this.out = out;
      }
    }

    private final Path folder;
    private final Styles styles;
    private final Configuration conf;
    private final FileSystem fs;
    private final List<Open> open = new ArrayList<>();

    SegmentWriter(Path folder, Styles styles, Configuration conf) throws IOException {
      this.folder = folder;
      this.styles = styles;
      this.conf = conf;
      fs = Locations.fileSystem(folder, conf);
    }

    @Override
    public void write(Segment segment, RowBatch batch) throws IOException {
      Open file = fileOf(segment);
      file.out.write(batch.text().bytes(), batch.text().from(), batch.text().length());
      file.rows += batch.rows();
      if (batch.last()) {
        open.remove(file);
        file.out.close();
        Locations.rename(
            fs, file.path, new Path(folder, WrittenSegment.fileName(segment, file.rows)));
      }
    }

    private Open fileOf(Segment segment) throws IOException {
      for (Open file : open) {
        if (file.segment.isSame(segment)) {
          return file;
        }
      }
      SegmentStyle style = styles.of(segment.output());
      Path path = new Path(folder, "open." + segment.output().name() + "." + segment.number());
      Open file =
          new Open(
              segment,
              path,
              style.open(
                  Locations.create(fs, path, style.durable()), style.startsFile(segment), conf));
      open.add(file);
      return file;
    }

    /** Only a failed attempt leaves any open, and they keep names that the driver ignores. */
    @Override
    public void close(TaskAttemptContext context) throws IOException {
      for (Open file : open) {
        file.out.close();
      }
    }
  }
}
