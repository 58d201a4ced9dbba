package io.tenon.output;

import io.tenon.output.sink.OutputId;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where an output is to go.
 *
 * @param path as it was given; {@code -} is standard output
 * @param parts null if it is one whole
 */
public record OutputTarget(OutputId id, String path, @Nullable Parts parts) {

  /**
   * Whether such an output is this file, may have it as a part, or holds it.
   *
   * @param isLabel whether a part can have this after its stem
   */
  public static boolean covers(
      String output, Predicate<String> isLabel, Path file, Configuration conf) throws IOException {
    Path real = Locations.real(file, conf);
    Path path = Locations.parse(SinkFormats.fileOf(output), conf);
    boolean part =
        !path.isRoot()
            && Locations.real(path.getParent(), conf).equals(real.getParent())
            && new PartFiles(path).labelOf(real.getName()).filter(isLabel).isPresent();
    return (part || (real + "/").startsWith(Locations.real(path, conf) + "/"))
        && !output.equals("-");
  }
}
