package io.tenon.output.delimited;

import io.tenon.storage.Locations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * A segment's finished file. Its name carries its row count, so listing a folder is the receipt.
 */
public record WrittenSegment(Segment segment, long rows, Path path) {
  private static final String PREFIX = "segment";

  static String fileName(Segment segment, long rows) {
    return PREFIX + "." + segment.output().name() + "." + segment.number() + "." + rows;
  }

  /** The segments that a job has committed to its folder. */
  public static List<WrittenSegment> listIn(Path folder, Set<OutputId> outputs, Configuration conf)
      throws IOException {
    List<WrittenSegment> written = new ArrayList<>();
    for (FileStatus file : Locations.fileSystem(folder, conf).listStatus(folder)) {
      String[] fields = file.getPath().getName().split("\\.", -1);
      for (OutputId output : outputs) {
        if (fields[0].equals(PREFIX) && fields[1].equals(output.name())) {
          written.add(
              new WrittenSegment(
                  new Segment(output, Integer.parseInt(fields[2])),
                  Long.parseLong(fields[3]),
                  file.getPath()));
        }
      }
    }
    return written;
  }
}
