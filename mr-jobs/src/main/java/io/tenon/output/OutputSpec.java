package io.tenon.output;

import io.tenon.output.delimited.OutputRole;
import io.tenon.output.delimited.WriteOptions;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The outputs that the user asked for.
 *
 * @param names what was typed for each; {@code -} is standard output
 * @param parts how many numbered files the main output has; 0 if it is one whole
 * @param tableWidth the room for a table on standard output; 0 for delimited text
 */
public record OutputSpec(
    Map<OutputRole, String> names,
    WriteOptions options,
    int parts,
    boolean overwrite,
    boolean keepPreamble,
    @Nullable String sheet,
    int tableWidth) {
  /** The name of the output that is this file, may have it as a part, or holds it; else null. */
  public @Nullable String outputAt(Path file, Configuration conf) throws IOException {
    Path real = Locations.real(Locations.fileSystem(file, conf), file);
    for (Map.Entry<OutputRole, String> named : names.entrySet()) {
      Path path = Locations.parse(named.getValue(), conf);
      FileSystem fs = Locations.fileSystem(path, conf);
      boolean taken = (real + "/").startsWith(Locations.real(fs, path) + "/");
      // The first numbers past the last part may be removed with an earlier partitioning.
      for (int part = 0;
          !taken && named.getKey() == OutputRole.OUTPUT && parts > 0 && !path.isRoot();
          part++) {
        Path numbered = new NumberedFiles(path, parts).path(part);
        if (part >= parts && !fs.exists(numbered)) {
          break;
        }
        taken = Locations.real(fs, numbered).equals(real);
      }
      if (taken && !named.getValue().equals("-")) {
        return named.getValue();
      }
    }
    return null;
  }
}
