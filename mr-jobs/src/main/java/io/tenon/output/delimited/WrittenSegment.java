package io.tenon.output.delimited;

import io.tenon.storage.Locations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * A segment's finished file. Its name carries its row count, so listing a folder is the receipt.
 */
public record WrittenSegment(Segment segment, long rows, Path path) {
  private static final String PREFIX = "segment.";

  public static String fileName(Segment segment, long rows) {
    return PREFIX + segment.role().name() + "." + segment.number() + "." + rows;
  }

  /** The segments that a job has committed to its folder. */
  public static List<WrittenSegment> listIn(Path folder, Configuration conf) throws IOException {
    List<WrittenSegment> written = new ArrayList<>();
    for (FileStatus file : Locations.fileSystem(folder, conf).listStatus(folder)) {
      String name = file.getPath().getName();
      if (name.startsWith(PREFIX)) {
        String[] fields = name.split("\\.", -1);
        Segment segment = new Segment(OutputRole.valueOf(fields[1]), Integer.parseInt(fields[2]));
        written.add(new WrittenSegment(segment, Long.parseLong(fields[3]), file.getPath()));
      }
    }
    return written;
  }
}
