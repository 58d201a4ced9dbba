package io.tenon.output;

import io.tenon.output.delimited.OutputId;
import io.tenon.storage.Locations;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Where an output is to go.
 *
 * @param path as it was given; {@code -} is standard output
 * @param parts how many numbered files it has; 0 if it is one whole
 */
public record OutputTarget(OutputId id, String path, int parts) {
  /** Whether such an output is this file, may have it as a part, or holds it. */
  public static boolean covers(String output, int parts, Path file, Configuration conf)
      throws IOException {
    Path real = Locations.real(Locations.fileSystem(file, conf), file);
    Path path = Locations.parse(output, conf);
    FileSystem fs = Locations.fileSystem(path, conf);
    boolean taken = (real + "/").startsWith(Locations.real(fs, path) + "/");
    // The first numbers past the last part may be removed with an earlier partitioning.
    for (int part = 0; !taken && parts > 0 && !path.isRoot(); part++) {
      Path numbered = new NumberedFiles(path, parts).path(part);
      if (part >= parts && !fs.exists(numbered)) {
        break;
      }
      taken = Locations.real(fs, numbered).equals(real);
    }
    return taken && !output.equals("-");
  }
}
