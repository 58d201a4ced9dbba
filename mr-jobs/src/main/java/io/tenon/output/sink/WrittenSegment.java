package io.tenon.output.sink;

import java.io.Serializable;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;

/**
 * A segment's finished file. {@code cannotStartFile} says that {@link TableSink#asFirstRow} changes
 * its first row. See {@link TableSink.Indexed} for the {@code indexes}.
 */
public record WrittenSegment(
    Segment segment, long rows, boolean cannotStartFile, URI file, List<Serializable> indexes)
    implements Serializable {
  /** Makes one of each run of segments that share a file. */
  public static List<WrittenSegment> byFile(List<WrittenSegment> inOrder) {
    List<WrittenSegment> files = new ArrayList<>();
    for (WrittenSegment next : inOrder) {
      WrittenSegment last = files.isEmpty() ? null : files.get(files.size() - 1);
      if (last != null && last.file.equals(next.file)) {
        boolean cannotStart = (last.rows > 0 ? last : next).cannotStartFile;
        files.set(
            files.size() - 1,
            new WrittenSegment(
                last.segment,
                last.rows + next.rows,
                cannotStart,
                last.file,
                Stream.concat(last.indexes.stream(), next.indexes.stream()).toList()));
      } else {
        files.add(next);
      }
    }
    return files;
  }

  public Path path() {
    return new Path(file);
  }
}
