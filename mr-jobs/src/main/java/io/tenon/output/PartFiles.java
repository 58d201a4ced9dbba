package io.tenon.output;

import io.tenon.storage.Locations;
import io.tenon.storage.codec.Compression;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;

/**
 * Names the files of a partitioning: {@code c_0.csv.gz} or {@code c_EU.csv.gz} for {@code
 * c.csv.gz}.
 */
record PartFiles(Path pattern) {
  private String extension() {
    String name = pattern.getName();
    return name.substring(
        name.length()
            - Compression.byExtension(name).extension.length()
            - Compression.innerExtension(name).length());
  }

  private String stem() {
    return pattern.getName().substring(0, pattern.getName().length() - extension().length());
  }

  private String prefix() {
    return stem() + "_";
  }

  /** What all its names have before the underscore. */
  Path stemPath() {
    return Locations.child(pattern.getParent(), stem());
  }

  Path path(String label) {
    return Locations.child(pattern.getParent(), prefix() + label + extension());
  }

  List<Path> paths(Parts parts) {
    if (parts instanceof Parts.Valued valued) {
      List<Path> paths =
          ValueNames.labels(valued, !extension().isEmpty()).stream().map(this::path).toList();
      paths.forEach(path -> ValueNames.requireShort(path.getName()));
      return paths;
    }
    return IntStream.range(0, parts.count()).mapToObj(Integer::toString).map(this::path).toList();
  }

  /** Empty if no part can have this name. */
  Optional<String> labelOf(String name) {
    int end = name.length() - extension().length();
    return name.startsWith(prefix()) && name.endsWith(extension()) && end >= prefix().length()
        ? Optional.of(name.substring(prefix().length(), end))
            .filter(label -> !extension().isEmpty() || !label.contains("."))
        : Optional.empty();
  }
}
